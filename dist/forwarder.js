import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{Tunnel}from"./chunks/chunk-XZCA2VQ6.js";import{listen}from"./chunks/chunk-KTTRJOTG.js";import"./chunks/chunk-VKCLU5YE.js";import"./chunks/chunk-25MBUP4R.js";import"./chunks/chunk-PLAJBMFF.js";import"./chunks/chunk-AGRWKI7W.js";
import"./chunks/chunk-K3R2MXF5.js";import{diagnosticsOf}from"./chunks/chunk-HSK4CNLB.js";import"./chunks/chunk-VLIJUZSV.js";import{once}from"node:events";import{existsSync}from"node:fs";import path from"node:path";var said=new Set;function log(line){said.has(line)||process.stderr.write(`${line}
`),said.add(line)}async function hold({link,networks}){for(let{peer,forwards}of networks){let tunnel=await Tunnel.open(peer,{link,env:process.env});for(let forward of forwards)await listen(forward,(host,port)=>tunnel.
connect(host,port),log)}return{}}var[order]=await once(process,"message");setInterval(()=>existsSync(path.join(order.folder,"log"))||process.exit(),100);var receipt=await hold(order).catch(error=>({...diagnosticsOf(
error)[0]}));process.send?.(receipt,()=>{});
