import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{planText,resultText}from"./chunk-QKT3JX5A.js";import{terminalHost}from"./chunk-SY2ISDD3.js";import"./chunk-66OQPBGG.js";import{settingsOf}from"./chunk-5DJ6COTB.js";import"./chunk-RWYMTWAW.js";
import{hasColour,print,tell,warningsOf}from"./chunk-4WFR7E5S.js";import"./chunk-CPO5PYS7.js";import{LAST_COMMIT,approveAll,runPipeline}from"./chunk-XHD4FCA6.js";import"./chunk-NRTXIDKP.js";
import"./chunk-3OJB7AJT.js";import"./chunk-JSVW3NZU.js";import{errorsOf,succeeded}from"./chunk-ZU4EO7AS.js";import"./chunk-Q6YBEDXH.js";import"./chunk-Q3TE6SSD.js";import"./chunk-AGVUP2DK.js";
import"./chunk-VXSCEXZJ.js";import"./chunk-HY7RKDXY.js";import"./chunk-NC2U3XEO.js";import"./chunk-DJ2SWXB2.js";import"./chunk-DZOKA4IW.js";import"./chunk-UVG3TXCU.js";
import"./chunk-YLUZ25CY.js";import"./chunk-LZZ547US.js";import"./chunk-6UBCJN72.js";import"./chunk-ULHQJTPK.js";import"./chunk-RU3GX6LS.js";import"./chunk-JXLVK45T.js";
import"./chunk-YJKQZUWI.js";import"./chunk-TGOXCX5I.js";import"./chunk-NAOE63HC.js";import"./chunk-T2QJOEIA.js";import"./chunk-UJQMDK7E.js";import"./chunk-T46AXHHN.js";
import"./chunk-6K3CNL25.js";import"./chunk-3XFW7OIV.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";import{formatDiagnostic}from"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";
import"./chunk-VLIJUZSV.js";import{createInterface}from"node:readline";async function run(args){let told=new Set,tellOnce=outcome2=>{for(let line of[...warningsOf(outcome2),...errorsOf(outcome2)].map(formatDiagnostic))told.has(line)||tell(line),told.add(line)},reviewer=async(candidates,run2,preview)=>{
tellOnce(preview);let mayWrite=candidates.some(({plan})=>plan.changes.length>0||plan.mayRestart);mayWrite&&print(planText(preview,hasColour()));let reason=args.has("yes")||!mayWrite?void 0:await objection(
run2.signal);return reason?candidates.map(()=>({kind:"hold",reason})):approveAll(candidates,run2,preview)},outcome=await runPipeline(terminalHost(),{intent:"apply",settings:settingsOf(args),baseline:LAST_COMMIT,
reviewer});return tellOnce(outcome),outcome.units.length>0&&print(resultText(outcome,hasColour())),succeeded(outcome)?0:1}async function objection(signal){process.stderr.write(`
Apply these changes? [y/N] `);for await(let answer of createInterface({input:process.stdin,terminal:!1,signal}))return process.stdin.pause(),/^y(es)?$/i.test(answer.trim())?void 0:"The answer was no.";
return process.stderr.write(`
`),"Nobody answered. To apply without being asked, pass --yes."}export{run};
