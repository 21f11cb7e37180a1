import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{PUBLISHERS,TOOL_NAMES,isToolName}from"./chunk-ULHQJTPK.js";import{Problems}from"./chunk-RU3GX6LS.js";import{allows,exactVersion,isVersion,parseConstraint}from"./chunk-JXLVK45T.js";
import{Failure,messageOf}from"./chunk-NGAIEGE6.js";import{child,scalarText,tableNode}from"./chunk-MEF2YCMN.js";async function parseDocument(content,format,problems){let text=decodeText(content,problems);if(text===void 0)return;let node=format==="toml"?(await import("./toml-H6VNRBRF.js")).parseToml(text,
problems):(await import("./yaml-62FTAIXA.js")).parseYaml(text,format,problems);if(!(!node||format==="json"&&!isStrictJson(text,problems)))return node.kind==="null"?tableNode(1):node.kind==="tab\
le"?node:problems.error(node.line,"The file holds a single value or a list.","Write keys and their values.")}function decodeText(content,problems){let mark=content.toString("hex",0,2),encoding=mark===
"fffe"?"utf-16le":mark==="feff"?"utf-16be":"utf-8",text=new TextDecoder(encoding).decode(content);try{return new TextDecoder(encoding,{fatal:!0}).decode(content),text}catch{let line=text.slice(0,text.
indexOf("\uFFFD")).split(`
`).length;return problems.error(line,`The file is not valid ${encoding.toUpperCase()}.`,"Save it as UTF-8.")}}function isStrictJson(text,problems){try{return JSON.parse(text),!0}catch(error){let position=/position (\d+)/.
exec(messageOf(error))?.[1],line=position?text.slice(0,Number(position)).split(`
`).length:void 0;return problems.error(line,"This is not valid JSON.","JSON has no comments, trailing commas or single quotes."),!1}}import path from"node:path";var LOCK_FORMAT=1,WRITE_AGAIN="Run `flyplan lock` to write it again.",lockBeside=config=>path.posix.join(path.posix.dirname(config),"flyplan.lock");async function parseLock(content,problems){let syntax=new Problems(
problems.file),root=await parseDocument(content,"json",syntax);if(!root){let what=/^<{7}/m.test(content.toString())?"has a merge conflict":"is not a valid JSON object";return problems.error(syntax.all[0]?.
line,`The lock file ${what}.`,WRITE_AGAIN),{}}let[format,tools]=[child(root,"format"),child(root,"tools")],number=Number(scalarText(format));if(number>LOCK_FORMAT){let message=`The lock file has forma\
t ${number}, which is newer than this flyplan.`;return problems.error(format?.line,message,"Upgrade flyplan."),"newer"}if(number!==LOCK_FORMAT||tools?.kind!=="table")return problems.error(root.line,`T\
he lock file needs "format": ${LOCK_FORMAT} and "tools".`,WRITE_AGAIN),{};let lock={};for(let[tool,node]of tools.entries)isToolName(tool)?lock[tool]=entryIn(node,tool,problems):problems.error(node.line,
`The lock file names ${tool}, which is not a tool.`,WRITE_AGAIN);return lock}function entryIn(node,tool,problems){let[version="",sums]=[scalarText(child(node,"version")),child(node,"sha256")];if(!isVersion(
version)||sums?.kind!=="table")return problems.error(node.line,`The entry of ${tool} needs an exact "version" and "sha256".`,WRITE_AGAIN);let sha256={};for(let[platform,sum]of sums.entries){let text=scalarText(
sum)?.toLowerCase()??"";/^[0-9a-f]{64}$/.test(text)?sha256[platform]=text:problems.error(sum.line,`The checksum of ${tool} for ${platform} is not a SHA-256.`,WRITE_AGAIN)}return{file:problems.file,line:child(
node,"version")?.line,version,sha256}}function formatLock(lock){let tools=TOOL_NAMES.map(tool=>[tool,lock[tool]&&{version:lock[tool].version,sha256:lock[tool].sha256}]);return`${JSON.stringify({format:LOCK_FORMAT,
tools:Object.fromEntries(tools)},null,2)}
`}var requirementOf=(text,origin)=>({constraint:parseConstraint(text.replace(/^v(?=\d)/,"")),text,origin});function inputPins({flyctlVersion}){try{return flyctlVersion?{flyctl:{wanted:[requirementOf(flyctlVersion,
"flyctl-version")]}}:{}}catch(error){throw error instanceof Failure?new Failure(`flyctl-version: ${error.message}`,error.remedy):error}}function fixedVersion({wanted,locked}){return locked?{version:locked.
version,origin:locked.file}:wanted.flatMap(({constraint,origin})=>{let version=exactVersion(constraint);return version?{version,origin}:[]})[0]}function disagreement(tool,pin){let fixed=fixedVersion(pin);
if(!fixed)return;let claim=`${fixed.origin} pins ${tool} to ${fixed.version}`,other=pin.wanted.find(({constraint})=>!allows(constraint,fixed.version));if(other){let remedy=pin.locked?"Run `flyplan loc\
k` and commit the result.":"Make them agree, or remove one.";return new Failure(`${claim}, but ${other.origin} is "${other.text}".`,remedy)}let{oldest}=PUBLISHERS[tool];if(!allows(parseConstraint(`>= ${oldest}`),
fixed.version))return new Failure(`${claim}, which is too old.`,`Use ${oldest} or later.`)}async function loadToolPins(source,declared){let{files,file,settings,diagnostics}=source;if(settings.withoutPins)
return{};let lockFile=lockBeside(file),content=await files.read(lockFile),parsed=content&&await parseLock(content,new Problems(lockFile,diagnostics)),lock=typeof parsed=="object"?parsed:{},given=inputPins(
settings),pins={};for(let tool of TOOL_NAMES){let wanted=[declared.tools,given].flatMap(each=>each?.[tool]?.wanted??[]),pin=pins[tool]={wanted,locked:lock[tool]},conflict=disagreement(tool,pin);if(!conflict)
continue;let{file:file2,line}=pin.locked??wanted[0]??{};diagnostics.push({severity:"error",file:file2,line,message:conflict.message,remedy:conflict.remedy})}return pins}export{parseDocument,lockBeside,parseLock,formatLock,requirementOf,inputPins,fixedVersion,disagreement,loadToolPins};
