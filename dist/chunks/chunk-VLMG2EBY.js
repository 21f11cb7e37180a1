import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{tell}from"./chunk-2O4IXQOR.js";import{abortOnSignals,systemHost}from"./chunk-5C6BH27C.js";var terminalHost=()=>systemHost({cwd:process.cwd(),env:process.env,signal:abortOnSignals(),log:tell});export{terminalHost};
