import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{addPath,core_exports,getInput,info,saveState,setOutput,setSecret,summary}from"./chunk-JV6RZ4RD.js";import{logText}from"./chunk-QMDVT3Z4.js";import{abortOnSignals,systemHost}from"./chunk-5C6BH27C.js";
import{Failure,formatDiagnostic,messageOf}from"./chunk-HSK4CNLB.js";import path from"node:path";var MOST_ANNOTATIONS=10;function writing(variable,write){try{write()}catch(error){throw new Failure(`Could not write ${variable}: ${messageOf(error)}.`,"Check the runner's disk.")}}function githubRunner(){
let{env}=process,log=line=>info(logText(line)),annotated={error:0,warning:0},leftovers=new Map,canSaveState=!!env.GITHUB_STATE;return{...systemHost({cwd:env.GITHUB_WORKSPACE||process.cwd(),env,signal:abortOnSignals(),
log}),tools:async()=>(await import("./tool-cache-6HE3JF3V.js")).runnerToolStore,forwarder:path.join(path.dirname(process.argv[1]??""),"forwarder.js"),mask:secret=>setSecret(secret),noteLeftover(key,leftover){
if(!(leftover===void 0?!leftovers.delete(key):!leftovers.set(key,leftover)))try{canSaveState&&saveState(`leftover_${key.replace(/\W/g,"_")}`,leftover??"")}catch(error){canSaveState=!1,log(`Could not w\
rite GITHUB_STATE, so the post step cannot tidy up after a kill: ${messageOf(error)}.`)}},input:name=>getInput(name),output:(name,value)=>writing("GITHUB_OUTPUT",()=>setOutput(name,value)),addPath:folder=>writing(
"GITHUB_PATH",()=>addPath(folder)),annotate(diagnostic){let{severity,message,remedy,file,line}=diagnostic;if(++annotated[severity]>MOST_ANNOTATIONS)return log(formatDiagnostic(diagnostic));let where=file?
`${file}${line?`:${line}`:""}: `:"";core_exports[severity](logText(where+[message,remedy].filter(Boolean).join(" ")),{file,startLine:line,title:"flyplan"})},async summary(markdown){env.GITHUB_STEP_SUMMARY&&
await summary.addRaw(markdown).write()}}}export{githubRunner};
