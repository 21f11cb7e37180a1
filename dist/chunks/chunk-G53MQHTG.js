import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{proxyFor}from"./chunk-NC2U3XEO.js";import{require_agent}from"./chunk-DZOKA4IW.js";import{__toESM}from"./chunk-VLIJUZSV.js";var import_agent=__toESM(require_agent(),1);function dispatchers(env){let made=new Map,make=async proxy=>proxy?new(await import("./proxy-agent-A73FXN5A.js")).ProxyAgent(proxy):new import_agent.default;return url=>{let proxy=proxyFor(url,env),dispatcher=made.
get(proxy)??make(proxy);return made.set(proxy,dispatcher),dispatcher}}export{dispatchers};
