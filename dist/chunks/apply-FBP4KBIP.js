import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{planText,resultText}from"./chunk-MB2LRCH7.js";import{terminalHost}from"./chunk-VLMG2EBY.js";import{settingsOf}from"./chunk-RQBKAD3A.js";import"./chunk-G4X6PI3C.js";import{
hasColour,print,tell,warningsOf}from"./chunk-2O4IXQOR.js";import"./chunk-QMDVT3Z4.js";import{LAST_COMMIT,approveAll,runPipeline}from"./chunk-EQ4MZHNV.js";import"./chunk-6JO2CZTJ.js";
import"./chunk-5WQIK75N.js";import"./chunk-JFS7FYC7.js";import"./chunk-66OQPBGG.js";import{errorsOf,succeeded}from"./chunk-RPX5TZA3.js";import"./chunk-ZISLSZQZ.js";import"./chunk-DQ3HFACJ.js";
import"./chunk-5C6BH27C.js";import"./chunk-4BWGHCOH.js";import"./chunk-2RAY23L3.js";import"./chunk-DZOKA4IW.js";import"./chunk-RQU4VKVP.js";import"./chunk-SWGGKTZE.js";
import"./chunk-OEN5P64I.js";import"./chunk-JYKTPVAT.js";import"./chunk-W5SNHA7G.js";import"./chunk-5G37PENT.js";import"./chunk-XBRTNUUQ.js";import"./chunk-IHRJYVLN.js";
import"./chunk-CUDWH2EL.js";import"./chunk-KD2B5CEZ.js";import"./chunk-D5OSDMAD.js";import"./chunk-SKBXE3YN.js";import"./chunk-ZN6E4QWG.js";import"./chunk-UY736QXP.js";
import"./chunk-3RKFI5Z7.js";import"./chunk-UJQMDK7E.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";
import"./chunk-25MBUP4R.js";import"./chunk-PLAJBMFF.js";import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import{formatDiagnostic}from"./chunk-HSK4CNLB.js";
import"./chunk-VLIJUZSV.js";import{createInterface}from"node:readline";async function run(args){let told=new Set,tellOnce=outcome2=>{for(let line of[...warningsOf(outcome2),...errorsOf(outcome2)].map(formatDiagnostic))told.has(line)||tell(line),told.add(line)},reviewer=async(candidates,run2,preview)=>{
tellOnce(preview);let mayWrite=candidates.some(({plan})=>plan.changes.length>0||plan.mayRestart);mayWrite&&print(planText(preview,hasColour()));let reason=args.has("yes")||!mayWrite?void 0:await objection(
run2.signal);return reason?candidates.map(()=>({kind:"hold",reason})):approveAll(candidates,run2,preview)},outcome=await runPipeline(terminalHost(),{intent:"apply",settings:settingsOf(args),baseline:LAST_COMMIT,
reviewer});return tellOnce(outcome),outcome.units.length>0&&print(resultText(outcome,hasColour())),succeeded(outcome)?0:1}async function objection(signal){process.stderr.write(`
Apply these changes? [y/N] `);for await(let answer of createInterface({input:process.stdin,terminal:!1,signal}))return process.stdin.pause(),/^y(es)?$/i.test(answer.trim())?void 0:"The answer was no.";
return process.stderr.write(`
`),"Nobody answered. To apply without being asked, pass --yes."}export{run};
