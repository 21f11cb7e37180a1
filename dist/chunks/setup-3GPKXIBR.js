import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{toolPath}from"./chunk-6NUZ37NX.js";import{openRun}from"./chunk-Y54HRLMQ.js";import"./chunk-UVG3TXCU.js";import"./chunk-5S62OLV4.js";import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";
import"./chunk-VLIJUZSV.js";import path from"node:path";async function setUp(runner,settings){let{run,close}=openRun(runner,settings,{intent:"plan",root:runner.cwd});try{runner.addPath(path.dirname(await toolPath(run,"flyctl")))}finally{await close()}}export{setUp};
