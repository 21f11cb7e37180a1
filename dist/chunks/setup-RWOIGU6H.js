import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{installAll}from"./chunk-BRIUA2MO.js";import{loadIfPresent}from"./chunk-DIMEL7VM.js";import"./chunk-6PDZ37BD.js";import"./chunk-KEWKY2CX.js";import"./chunk-2AJPCS47.js";
import"./chunk-SKFR2TPB.js";import{openDeclaredForwards}from"./chunk-ZIYVSO4G.js";import"./chunk-DAGJQPMX.js";import"./chunk-3OJB7AJT.js";import"./chunk-JSVW3NZU.js";import"./chunk-Q6YBEDXH.js";
import{openRun}from"./chunk-EI42R54B.js";import"./chunk-DJ2SWXB2.js";import"./chunk-UVG3TXCU.js";import"./chunk-LPOCQT7I.js";import"./chunk-YLUZ25CY.js";import"./chunk-YAIZO6BY.js";
import"./chunk-MY7LUKCE.js";import"./chunk-ULHQJTPK.js";import"./chunk-RU3GX6LS.js";import"./chunk-JXLVK45T.js";import"./chunk-YJKQZUWI.js";import"./chunk-TGOXCX5I.js";
import"./chunk-NAOE63HC.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import"./chunk-6K3CNL25.js";import"./chunk-3XFW7OIV.js";import"./chunk-P3GUNLZU.js";
import"./chunk-JMX6CGOJ.js";import{ConfigError,diagnosticsOf}from"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";import"./chunk-VLIJUZSV.js";async function setUp(runner,settings){let{run,redactor,close}=openRun(runner,settings,{intent:"plan",root:runner.cwd});try{await loadIfPresent(run);for(let warning of run.project?.warnings??[])runner.
annotate(redactor.data(warning));for(let folder of await installAll(run))runner.addPath(folder);await openDeclaredForwards(run),runner.output("changed","false"),runner.output("result","unchanged")}catch(error){
throw new ConfigError(redactor.data(diagnosticsOf(error)))}finally{await close()}}export{setUp};
