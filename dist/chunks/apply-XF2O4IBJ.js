import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{terminalHost}from"./chunk-Q55C2AAD.js";import{settingsOf}from"./chunk-5MMXJRBD.js";import{hasColour,print,tell,warningsOf}from"./chunk-PHP7P3G7.js";import{planText,resultText}from"./chunk-5L6XDDJA.js";
import"./chunk-DY2IRGB4.js";import"./chunk-BKNFSPRU.js";import{LAST_COMMIT,approveAll,runPipeline}from"./chunk-MXKTEU6C.js";import"./chunk-JSVW3NZU.js";import"./chunk-AXXLC6V2.js";
import"./chunk-K5N2E5FF.js";import{errorsOf,succeeded}from"./chunk-G4T4HPSD.js";import"./chunk-PRSZNTBQ.js";import"./chunk-Q23VQO4F.js";import"./chunk-Y54HRLMQ.js";import"./chunk-ZAYIRKP2.js";
import"./chunk-UVG3TXCU.js";import"./chunk-P3GUNLZU.js";import"./chunk-5S62OLV4.js";import"./chunk-ZXBMF5LV.js";import"./chunk-YRBWXX64.js";import"./chunk-T46AXHHN.js";
import"./chunk-MEF2YCMN.js";import"./chunk-YC6VT5ET.js";import"./chunk-JMX6CGOJ.js";import{formatDiagnostic}from"./chunk-NGAIEGE6.js";import"./chunk-VLIJUZSV.js";import{createInterface}from"node:readline";async function run(args){let told=new Set,tellOnce=outcome2=>{for(let line of[...warningsOf(outcome2),...errorsOf(outcome2)].map(formatDiagnostic))told.has(line)||tell(line),told.add(line)},reviewer=async(candidates,run2,preview)=>{
tellOnce(preview);let mayWrite=candidates.some(({plan})=>plan.changes.length>0||plan.mayRestart);mayWrite&&print(planText(preview,hasColour()));let reason=args.has("yes")||!mayWrite?void 0:await objection(
run2.signal);return reason?candidates.map(()=>({kind:"hold",reason})):approveAll(candidates,run2,preview)},outcome=await runPipeline(terminalHost(),{intent:"apply",settings:settingsOf(args),baseline:LAST_COMMIT,
reviewer});return tellOnce(outcome),outcome.units.length>0&&print(resultText(outcome,hasColour())),succeeded(outcome)?0:1}async function objection(signal){process.stderr.write(`
Apply these changes? [y/N] `);for await(let answer of createInterface({input:process.stdin,terminal:!1,signal}))return process.stdin.pause(),/^y(es)?$/i.test(answer.trim())?void 0:"The answer was no.";
return process.stderr.write(`
`),"Nobody answered. To apply without being asked, pass --yes."}export{run};
