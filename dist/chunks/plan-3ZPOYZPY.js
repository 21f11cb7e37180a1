import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{planText}from"./chunk-QKT3JX5A.js";import{terminalHost}from"./chunk-SY2ISDD3.js";import"./chunk-66OQPBGG.js";import{settingsOf}from"./chunk-5DJ6COTB.js";import"./chunk-RWYMTWAW.js";
import{hasColour,print,tellProblems}from"./chunk-4WFR7E5S.js";import"./chunk-CPO5PYS7.js";import{LAST_COMMIT,runPipeline}from"./chunk-XHD4FCA6.js";import"./chunk-NRTXIDKP.js";import"./chunk-3OJB7AJT.js";
import"./chunk-JSVW3NZU.js";import{succeeded,wholePlan}from"./chunk-ZU4EO7AS.js";import{hasWork,publicPlan}from"./chunk-Q6YBEDXH.js";import"./chunk-Q3TE6SSD.js";import"./chunk-AGVUP2DK.js";
import"./chunk-VXSCEXZJ.js";import"./chunk-HY7RKDXY.js";import"./chunk-NC2U3XEO.js";import"./chunk-DJ2SWXB2.js";import"./chunk-DZOKA4IW.js";import"./chunk-UVG3TXCU.js";
import"./chunk-YLUZ25CY.js";import"./chunk-LZZ547US.js";import"./chunk-6UBCJN72.js";import"./chunk-ULHQJTPK.js";import"./chunk-RU3GX6LS.js";import"./chunk-JXLVK45T.js";
import"./chunk-YJKQZUWI.js";import"./chunk-TGOXCX5I.js";import"./chunk-NAOE63HC.js";import"./chunk-T2QJOEIA.js";import"./chunk-UJQMDK7E.js";import"./chunk-T46AXHHN.js";
import"./chunk-6K3CNL25.js";import"./chunk-3XFW7OIV.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";
import"./chunk-VLIJUZSV.js";async function run(args){let outcome=await runPipeline(terminalHost(),{intent:"plan",settings:settingsOf(args),baseline:LAST_COMMIT}),plan=publicPlan(wholePlan(outcome));return tellProblems(outcome),succeeded(
outcome)?(print(args.has("json")?JSON.stringify(plan,null,2):planText(outcome,hasColour())),args.has("detailed-exitcode")&&hasWork(plan)?2:0):(!args.has("json")&&plan.changes.length>0&&print(planText(
outcome,hasColour())),1)}export{run};
