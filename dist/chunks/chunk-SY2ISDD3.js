import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{tell}from"./chunk-4WFR7E5S.js";import{abortOnSignals,systemHost}from"./chunk-Q3TE6SSD.js";var terminalHost=()=>systemHost({cwd:process.cwd(),env:process.env,signal:abortOnSignals(),log:tell});export{terminalHost};
