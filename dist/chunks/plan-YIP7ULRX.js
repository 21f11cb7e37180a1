import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{terminalHost}from"./chunk-Q55C2AAD.js";import{settingsOf}from"./chunk-5MMXJRBD.js";import{hasColour,print,tellProblems}from"./chunk-PHP7P3G7.js";import{planText}from"./chunk-5L6XDDJA.js";
import"./chunk-DY2IRGB4.js";import"./chunk-BKNFSPRU.js";import{LAST_COMMIT,runPipeline}from"./chunk-MXKTEU6C.js";import"./chunk-JSVW3NZU.js";import"./chunk-AXXLC6V2.js";import"./chunk-K5N2E5FF.js";
import{succeeded,wholePlan}from"./chunk-G4T4HPSD.js";import{hasWork,publicPlan}from"./chunk-PRSZNTBQ.js";import"./chunk-Q23VQO4F.js";import"./chunk-Y54HRLMQ.js";import"./chunk-ZAYIRKP2.js";
import"./chunk-UVG3TXCU.js";import"./chunk-P3GUNLZU.js";import"./chunk-5S62OLV4.js";import"./chunk-ZXBMF5LV.js";import"./chunk-YRBWXX64.js";import"./chunk-T46AXHHN.js";
import"./chunk-MEF2YCMN.js";import"./chunk-YC6VT5ET.js";import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";import"./chunk-VLIJUZSV.js";async function run(args){let outcome=await runPipeline(terminalHost(),{intent:"plan",settings:settingsOf(args),baseline:LAST_COMMIT}),plan=publicPlan(wholePlan(outcome));return tellProblems(outcome),succeeded(
outcome)?(print(args.has("json")?JSON.stringify(plan,null,2):planText(outcome,hasColour())),args.has("detailed-exitcode")&&hasWork(plan)?2:0):(!args.has("json")&&plan.changes.length>0&&print(planText(
outcome,hasColour())),1)}export{run};
