import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{httpTransport}from"./chunk-VXSCEXZJ.js";import{dispatchers}from"./chunk-HY7RKDXY.js";import{systemClock}from"./chunk-JMX6CGOJ.js";import{setMaxListeners}from"node:events";function systemHost(parts){return setMaxListeners(0,parts.signal),{...parts,clock:systemClock,transport:httpTransport(dispatchers(parts.env)),tools:()=>folderStoreOf(parts.env)}}var folderStoreOf=async env=>(await import("./folder-store-72YGMM6T.js")).
folderStore(env);function abortOnSignals(){let controller=new AbortController;for(let name of["SIGINT","SIGTERM"])process.on(name,()=>controller.signal.aborted?process.exit(1):controller.abort());return controller.
signal}export{systemHost,abortOnSignals};
