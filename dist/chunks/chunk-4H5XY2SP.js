import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{addPath,core_exports,getInput,info,saveState,setOutput,setSecret,summary}from"./chunk-JV6RZ4RD.js";import{logText}from"./chunk-CPO5PYS7.js";import{abortOnSignals,systemHost}from"./chunk-Q3TE6SSD.js";
import{formatDiagnostic}from"./chunk-NGAIEGE6.js";import path from"node:path";var MOST_ANNOTATIONS=10;function githubRunner(){let{env}=process,log=line=>info(logText(line)),annotated={error:0,warning:0},leftovers=new Map;return{...systemHost({cwd:env.GITHUB_WORKSPACE||process.cwd(),
env,signal:abortOnSignals(),log}),tools:async()=>(await import("./tool-cache-OOIBUSQR.js")).runnerToolStore,forwarder:path.join(path.dirname(process.argv[1]??""),"forwarder.js"),mask:secret=>setSecret(
secret),noteLeftover(key,leftover){(leftover===void 0?!leftovers.delete(key):!leftovers.set(key,leftover))||env.GITHUB_STATE&&saveState(`leftover_${key.replace(/\W/g,"_")}`,leftover??"")},input:name=>getInput(
name),output:(name,value)=>setOutput(name,value),addPath:folder=>addPath(folder),annotate(diagnostic){let{severity,message,remedy,file,line}=diagnostic;if(++annotated[severity]>MOST_ANNOTATIONS)return log(
formatDiagnostic(diagnostic));let where=file?`${file}${line?`:${line}`:""}: `:"";core_exports[severity](logText(where+[message,remedy].filter(Boolean).join(" ")),{file,startLine:line,title:"flyplan"})},
async summary(markdown){env.GITHUB_STEP_SUMMARY&&await summary.addRaw(markdown).write()}}}export{githubRunner};
