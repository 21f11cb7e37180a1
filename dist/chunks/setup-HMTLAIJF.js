import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{installAll}from"./chunk-ZALNPLDG.js";import{loadIfPresent}from"./chunk-2LPRIGIC.js";import"./chunk-XH3I73RU.js";import"./chunk-KEWKY2CX.js";import"./chunk-2AJPCS47.js";
import"./chunk-EC36WC33.js";import{openDeclaredForwards}from"./chunk-XHD4FCA6.js";import"./chunk-NRTXIDKP.js";import"./chunk-3OJB7AJT.js";import"./chunk-JSVW3NZU.js";import"./chunk-Q6YBEDXH.js";
import{openRun}from"./chunk-AGVUP2DK.js";import"./chunk-DJ2SWXB2.js";import"./chunk-UVG3TXCU.js";import"./chunk-YLUZ25CY.js";import"./chunk-LZZ547US.js";import"./chunk-6UBCJN72.js";
import"./chunk-ULHQJTPK.js";import"./chunk-RU3GX6LS.js";import"./chunk-JXLVK45T.js";import"./chunk-YJKQZUWI.js";import"./chunk-TGOXCX5I.js";import"./chunk-NAOE63HC.js";
import"./chunk-T2QJOEIA.js";import"./chunk-UJQMDK7E.js";import"./chunk-T46AXHHN.js";import"./chunk-6K3CNL25.js";import"./chunk-3XFW7OIV.js";import"./chunk-P3GUNLZU.js";
import"./chunk-JMX6CGOJ.js";import{ConfigError,diagnosticsOf}from"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";import"./chunk-VLIJUZSV.js";async function setUp(runner,settings){let{run,redactor,close}=openRun(runner,settings,{intent:"plan",root:runner.cwd});try{await loadIfPresent(run);for(let warning of run.project?.warnings??[])runner.
annotate(redactor.data(warning));for(let folder of await installAll(run))runner.addPath(folder);await openDeclaredForwards(run),runner.output("changed","false"),runner.output("result","unchanged")}catch(error){
throw new ConfigError(redactor.data(diagnosticsOf(error)))}finally{await close()}}export{setUp};
