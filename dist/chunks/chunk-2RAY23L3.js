import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{require_agent}from"./chunk-DZOKA4IW.js";import{proxyFor}from"./chunk-RQU4VKVP.js";import{memo}from"./chunk-UJQMDK7E.js";import{__toESM}from"./chunk-VLIJUZSV.js";var import_agent=__toESM(require_agent(),1);function dispatchers(env,signal){let through=memo(async proxy=>proxy?(await import("./proxy-agent-Q7UMQE4Z.js")).proxyAgent(proxy,signal):new import_agent.default);return url=>through(proxyFor(url,env)??
"")}export{dispatchers};
