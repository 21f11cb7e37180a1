import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{stripVTControlCharacters}from"node:util";var CONTROLS=/[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,printable=text=>stripVTControlCharacters(text.replace(/\r\n?/g,`
`)).replace(CONTROLS,""),oneLine=text=>printable(text).replace(/\s*[\n\u2028\u2029]\s*/g," "),longestRun=text=>(text.match(/`+/g)??[]).reduce((most,run)=>Math.max(most,run.length),0);function logText(text){
return printable(text).replace(/^(\s*):(?=:)/gm,"$1: ").replaceAll("##[","## [")}function code(text){let content=oneLine(text)||" ",ticks="`".repeat(longestRun(content)+1),padding=/^`|`$/.test(content)?
" ":"";return ticks+padding+content+padding+ticks}var cell=markdown=>markdown.replaceAll("|","\\|");function fence(text,language){let ticks="`".repeat(Math.max(3,longestRun(text)+1));return`${ticks}${language}\

${printable(text)}
${ticks}`}function prose(text){return oneLine(text).split(/(`[^`]+`|(?<![^\s])[^\s`]*(?:@\w|#\d|:\/\/|www\.)[^\s`]*)/).map((part,index)=>index%2===0?html(part):code(part.replace(/^`|`$/g,""))).join("").
replace(/``+/g,run=>[...run].join("&#8203;"))}function html(text){return oneLine(text).replace(/[&<>\\`*_[\]|~$#@]/g,char=>`&#${char.charCodeAt(0)};${"#@".includes(char)?"&#8203;":""}`)}export{logText,code,cell,fence,prose,html};
