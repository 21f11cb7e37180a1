import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{MachinesApi}from"./chunks/chunk-7WZAYN3W.js";import{flyClient}from"./chunks/chunk-R7CAYLN7.js";import{githubRunner}from"./chunks/chunk-ODM743T7.js";import"./chunks/chunk-6IJEU2R7.js";import"./chunks/chunk-QIYEBDTW.js";
import"./chunks/chunk-BKNFSPRU.js";import{openRun}from"./chunks/chunk-Y54HRLMQ.js";import"./chunks/chunk-ZAYIRKP2.js";import"./chunks/chunk-UVG3TXCU.js";import"./chunks/chunk-P3GUNLZU.js";import{inParallel}from"./chunks/chunk-5S62OLV4.js";
import"./chunks/chunk-ZXBMF5LV.js";import"./chunks/chunk-YRBWXX64.js";import{isRecord,parseJson}from"./chunks/chunk-T46AXHHN.js";import"./chunks/chunk-JMX6CGOJ.js";import{messageOf}from"./chunks/chunk-NGAIEGE6.js";
import"./chunks/chunk-VLIJUZSV.js";var CLEANERS={async lease(run,{app,id,nonce}){await new MachinesApi(flyClient(run),String(app)).release(String(id),String(nonce),run.signal),run.log(`released the lease on machine ${String(id)}`)}};async function clearLeftovers(runner){
let leftovers=Object.entries(runner.env).flatMap(([name,value=""])=>/^STATE_leftover_/i.test(name)?[parseJson(value)]:[]).filter(isRecord),{run,close}=openRun(runner,{flyToken:runner.input("fly-token")},
{intent:"apply",root:runner.cwd});await inParallel(leftovers,16,async leftover=>{await CLEANERS[String(leftover.kind)]?.(run,leftover).catch(error=>runner.annotate({severity:"warning",message:`Could n\
ot clean up: ${messageOf(error)}`}))}),await close()}await clearLeftovers(githubRunner());
