import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{holdForLaterSteps}from"./chunk-FLPZAAO6.js";import{listen}from"./chunk-KTTRJOTG.js";import{inParallel}from"./chunk-UJQMDK7E.js";var openForwards=(run,forwards)=>run.forwarder?holdForLaterSteps(run,run.forwarder,forwards):holdHere(run,forwards);async function holdHere(run,forwards){let tunnels=await run.tunnels(),connect=async(host,port)=>(await tunnels.
to(host)).connect(host,port),listeners=await inParallel(forwards,1,async forward=>{let listener=await listen(forward,connect,line=>run.log(`tunnel: ${line}`));return run.defer(listener.close),listener});
return await inParallel(forwards,8,({host})=>tunnels.to(host)),listeners.map(({forward})=>forward)}export{openForwards};
