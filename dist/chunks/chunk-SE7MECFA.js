import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{codeOf,messageOf}from"./chunk-HSK4CNLB.js";function guardOutput(){let isLost=!1;process.stderr.on("error",()=>{}),process.stdout.on("error",error=>{isLost||codeOf(error)==="EPIPE"||(isLost=!0,process.stderr.write(`error: Could not write to std\
out: ${messageOf(error)}. The run goes on, but its output is lost.
`),process.once("exit",()=>process.exitCode=1))})}export{guardOutput};
