import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{Failure}from"./chunk-HSK4CNLB.js";var DEEPEST=64,MOST_TOKENS=5e5,MOST_ALIASED_VALUES=2e5,MOST_ALIASED_CHARACTERS=1e7,tooDeep=()=>new Failure(`The file is nested more than ${DEEPEST} deep.`,"Flatten it."),tooManyTokens=()=>new Failure(
`The file holds more than ${MOST_TOKENS.toLocaleString("en")} keys, values and punctuation marks.`,"Make it smaller.");var SLIPS=[[/^[^#"']*\u00a0/,"holds a no-break space. Use an ordinary one."],[/^[^#"']*[=:]\s*[“”‘’]/,"has curly quotes. Use straight ones."],[/^```/,"is a Markdown code fence. Remove it."],[/^(<{7}|>{7}) /,
"is left over from a merge conflict. Resolve it."],[/\r(?!$)/,"ends in a lone carriage return. Save the file with LF or CRLF."]];function slipIn(text,...ofThisFormat){let slips=[...ofThisFormat,...SLIPS];
for(let[index,line]of text.split(`
`).entries()){let slip=slips.find(([pattern])=>pattern.test(line));if(slip)return`Line ${index+1} ${slip[1]}`}}export{DEEPEST,MOST_TOKENS,MOST_ALIASED_VALUES,MOST_ALIASED_CHARACTERS,tooDeep,tooManyTokens,slipIn};
