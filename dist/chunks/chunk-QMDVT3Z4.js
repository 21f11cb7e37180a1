import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{stripVTControlCharacters}from"node:util";var CONTROLS=/[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g,BREAK="&#8203;",entity=char=>`&#${char.charCodeAt(0)};`,printable=text=>stripVTControlCharacters(
text.replace(/\r\n?/g,`
`)).replace(CONTROLS,""),oneLine=text=>printable(text).replace(/\s+/g,space=>/[\n\u2028\u2029]/.test(space)?" ":space),longestRun=text=>(text.match(/`+/g)??[]).reduce((most,run)=>Math.max(most,run.length),
0);function logText(text){return printable(text).replace(/^([^\S\n\u2028\u2029]*):(?=:)/gm,"$1: ").replaceAll("##[","## [")}function code(text){let content=oneLine(text)||" ",ticks="`".repeat(longestRun(
content)+1),padding=/^`|`$/.test(content)?" ":"";return ticks+padding+content+padding+ticks}var cell=markdown=>markdown.replaceAll("|","\\|");function fence(text,language){let content=printable(text),
ticks="`".repeat(Math.max(3,longestRun(content)+1));return`${ticks}${language}
${content}
${ticks}`}function prose(text){return oneLine(text).trim().split(/(`[^`]+`|(?<![^\s])(?=[^\s`]{0,200}?(?:@\w|#\d|GH-\d|:\/\/|www\.))[^\s`]+)/i).map((part,index)=>index%2===0?html(part):code(part.replace(
/^`|`$/g,""))).join("").replace(/``+/g,run=>[...run].join(BREAK)).replace(/^[-+=]|(?<=^\d+)[.)]/,entity)}function html(text){return oneLine(text).replace(/[&<>\\`*_[\]|~$]|([#@]|:(?=\/\/)|(?<=www)\.|(?<=GH)-)/gi,
(char,links)=>links?entity(char)+BREAK:entity(char))}export{logText,code,cell,fence,prose,html};
