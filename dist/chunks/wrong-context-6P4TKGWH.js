import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{matcherOf}from"./chunk-F3DZOZZA.js";import{isManifest}from"./chunk-JFS7FYC7.js";import"./chunk-W5SNHA7G.js";import"./chunk-5G37PENT.js";import"./chunk-XBRTNUUQ.js";
import"./chunk-IHRJYVLN.js";import"./chunk-CUDWH2EL.js";import"./chunk-KD2B5CEZ.js";import"./chunk-D5OSDMAD.js";import"./chunk-SKBXE3YN.js";import"./chunk-ZN6E4QWG.js";
import"./chunk-UY736QXP.js";import"./chunk-3RKFI5Z7.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";import{listOf}from"./chunk-T2QJOEIA.js";import{parseJson}from"./chunk-T46AXHHN.js";
import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";import{existsSync,readdirSync}from"node:fs";import path from"node:path";function copiesIn(dockerfile){return instructionsIn(dockerfile).flatMap(({text,line})=>{let[,flags="",rest]=/^(?:COPY|ADD)\s+((?:--\S+\s+)*)(.*)/is.exec(text)??[];if(rest===void 0||flags.includes("--f\
rom="))return[];let list=parseJson(rest),words=Array.isArray(list)&&list.every(word=>typeof word=="string")?list:rest.split(/\s+/).map(word=>word.replace(/["']/g,"")),isInContext=source=>!/^<<|^git@|:\/\//.
test(source);return{sources:words.slice(0,-1).filter(isInContext),line}})}function instructionsIn(dockerfile){let escape=/^#\s?escape\s?=\s?`/im.test(dockerfile)?"`":"\\",instructions=[],unfinished,terminators=[];
for(let[index,raw]of dockerfile.split(`
`).entries()){let text=raw.trim();terminators.length>0?text===terminators[0]&&terminators.shift():text!==""&&!text.startsWith("#")&&(unfinished??={text:"",line:index+1},text.endsWith(escape)?unfinished.
text+=`${text.slice(0,-1)} `:(unfinished.text+=text,instructions.push(unfinished),terminators=unfinished.text.match(/(?<=\s<<-?["']?)\w+/g)??[],unfinished=void 0))}return instructions}var MOST_NAMED=5,WILDCARD=/[*?[]/;function wrongContext(root,app,build,dockerfile){if(!dockerfile||build.context==="."||build.recipe.builder)return[];let missing=copiesIn(dockerfile.content.toString()).
flatMap(({sources:sources2,line})=>{let lacking=sources2.filter(source=>!holds(path.join(root,build.context),partsOf(source)));return(lacking.length<sources2.length?lacking.filter(source=>!WILDCARD.test(
source)):lacking).filter(source=>holds(root,partsOf(source))).map(source=>({source,line}))});if(!missing[0])return[];let sources=[...new Set(missing.map(({source})=>`\`${source}\``))],named=sources.length>
MOST_NAMED?[...sources.slice(0,MOST_NAMED),"more"]:sources,message=`The Dockerfile copies ${listOf(named)}, which the repository's root has and the build context ${build.context} does not. To build fr\
om the root, ${remedy(app,build,dockerfile.file)}`;return[{file:dockerfile.file,line:missing[0].line,message}]}var partsOf=source=>path.posix.join("/",source).split("/").filter(Boolean);function holds(folder,[
part,...rest]){return part===void 0?existsSync(folder):(WILDCARD.test(part)?namesIn(folder).filter(name=>matcherOf(part)?.(name)):[part]).some(name=>holds(path.join(folder,name),rest))}function namesIn(folder){
try{return readdirSync(folder)}catch{return[]}}var inYaml=file=>/^[\w./-]+$/.test(file)?file:JSON.stringify(file);function remedy({name,place},build,dockerfile){let manifest=place.file!==void 0&&isManifest(
place.file)?place.file:void 0,folder=path.posix.dirname(manifest??"."),from=file=>inYaml(path.posix.relative(`/${folder}`,`/${file}`)||"."),keys=`build: { context: ${from(".")}, dockerfile: ${from(dockerfile)}\
 }`;return manifest?`set \`${keys}\` for ${name} in ${manifest}.`:`put \`${`apps: { ${name}: { config: ${from(build.config)}, ${keys} } }`}\` in a flyplan.yml at the root, and use that file as \`config\`\
 (-c).`}export{wrongContext};
