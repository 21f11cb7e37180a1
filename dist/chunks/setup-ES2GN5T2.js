import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{installAll}from"./chunk-DVPQKFU5.js";import{loadIfPresent}from"./chunk-5SC56PY5.js";import"./chunk-VP2VUPXR.js";import"./chunk-G52BMC3R.js";import"./chunk-HUGONORU.js";
import"./chunk-3Z3NX4YP.js";import"./chunk-K6VSXDX3.js";import{openDeclaredForwards,redactDiagnostic}from"./chunk-EQ4MZHNV.js";import"./chunk-6JO2CZTJ.js";import"./chunk-5WQIK75N.js";
import"./chunk-JFS7FYC7.js";import"./chunk-66OQPBGG.js";import"./chunk-ZISLSZQZ.js";import{openRun}from"./chunk-DQ3HFACJ.js";import"./chunk-SWGGKTZE.js";import"./chunk-OEN5P64I.js";
import"./chunk-JYKTPVAT.js";import"./chunk-W5SNHA7G.js";import"./chunk-5G37PENT.js";import"./chunk-XBRTNUUQ.js";import"./chunk-IHRJYVLN.js";import"./chunk-CUDWH2EL.js";
import"./chunk-KD2B5CEZ.js";import"./chunk-D5OSDMAD.js";import"./chunk-SKBXE3YN.js";import"./chunk-ZN6E4QWG.js";import"./chunk-UY736QXP.js";import"./chunk-3RKFI5Z7.js";
import"./chunk-UJQMDK7E.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import"./chunk-25MBUP4R.js";
import"./chunk-PLAJBMFF.js";import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import{ConfigError,diagnosticsOf}from"./chunk-HSK4CNLB.js";
import"./chunk-VLIJUZSV.js";async function setUp(runner,settings){let{run,close}=openRun(runner,settings,{intent:"plan",root:runner.cwd});try{await loadIfPresent(run);for(let warning of run.project?.warnings??[])runner.annotate(
redactDiagnostic(warning,run.redact));for(let folder of await installAll(run))runner.addPath(folder);await openDeclaredForwards(run),runner.output("changed","false"),runner.output("result","unchanged")}catch(error){
throw new ConfigError(diagnosticsOf(error).map(each=>redactDiagnostic(each,run.redact)))}finally{await close()}}export{setUp};
