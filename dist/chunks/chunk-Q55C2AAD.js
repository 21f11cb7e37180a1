import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{tell}from"./chunk-PHP7P3G7.js";import{abortOnSignals,systemHost}from"./chunk-ZAYIRKP2.js";var terminalHost=()=>systemHost({cwd:process.cwd(),env:process.env,signal:abortOnSignals(),log:tell});export{terminalHost};
