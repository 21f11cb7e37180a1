import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var SLIPS=[[/^[^#"']*\u00a0/,"holds a no-break space. Use an ordinary one."],[/^[^#"']*[=:]\s*[“”‘’]/,"has curly quotes. Use straight ones."],[/^```/,"is a Markdown code fence. Remove it."],[/^(<{7}|>{7}) /,
"is left over from a merge conflict. Resolve it."],[/\r(?!$)/,"ends in a lone carriage return. Save the file with LF or CRLF."]];function slipIn(text,...ofThisFormat){let slips=[...ofThisFormat,...SLIPS];
for(let[index,line]of text.split(`
`).entries()){let slip=slips.find(([pattern])=>pattern.test(line));if(slip)return`Line ${index+1} ${slip[1]}`}}export{slipIn};
