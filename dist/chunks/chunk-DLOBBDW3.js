import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{NetworkError}from"./chunk-P3GUNLZU.js";import{Cancelled,messageOf}from"./chunk-NGAIEGE6.js";function httpTransport(dispatcherFor){return({method,url,headers,body,timeoutMs,signal})=>new Promise((resolve,reject)=>{if(signal?.aborted)throw new Cancelled;let target=new URL(url),dispatcher=dispatcherFor(
target),reply={status:0,headers:{},body:""},chunks=[],abort,isOver=!1,end=error=>{if(!isOver){if(isOver=!0,clearTimeout(timer),signal?.removeEventListener("abort",cancel),!error)return resolve({...reply,
body:Buffer.concat(chunks).toString()});reject(error),abort?.()}},cancel=()=>end(new Cancelled),timer=setTimeout(()=>end(new NetworkError(target.host,`no reply in ${timeoutMs/1e3}s`)),timeoutMs);signal?.
addEventListener("abort",cancel);let request={method,headers:{"user-agent":"flyplan",...headers},body};dispatcher.dispatch({...request,origin:target.origin,path:target.pathname+target.search},{onConnect:stop=>isOver?
stop():void(abort=stop),onHeaders(status,raw){return Object.assign(reply,{status,headers:headersIn(raw)}),!0},onData:chunk=>chunks.push(chunk)>0,onComplete:()=>end(),onError:error=>end(new NetworkError(
target.host,messageOf(error)))})})}function headersIn(raw){let headers=new Map;for(let index=0;index<raw.length;index+=2){let[name,value]=[String(raw[index]).toLowerCase(),raw[index+1]?.toString("lati\
n1")??""];headers.set(name,headers.has(name)?`${headers.get(name)}, ${value}`:value)}return Object.fromEntries(headers)}export{httpTransport};
