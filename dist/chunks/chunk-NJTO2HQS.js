import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{require_dist}from"./chunk-MYMOQWT7.js";import{slipIn}from"./chunk-XZYGCW4Z.js";import{Failure}from"./chunk-NGAIEGE6.js";import{listNode,scalarText,stringNode,tableNode}from"./chunk-MEF2YCMN.js";
import{__toESM}from"./chunk-VLIJUZSV.js";var import_yaml=__toESM(require_dist(),1);var MOST_ALIASED_VALUES=2e5;function syntaxRemedy(text,dialect){let slip=dialect==="json"?slipIn(text,[/^\s*(\/\/|\/\*)/,"is a comment, which JSON does not have."]):slipIn(text,[/^ *\t/,"is indented w\
ith a tab. Use spaces."]);return slip?`Correct the syntax. ${slip}`:"Correct the syntax."}function parseYaml(source,dialect,problems){let text=source.replace(/\r(?!\n)/g,`
`),lines=new import_yaml.LineCounter,lineAt=offset=>lines.linePos(offset).line,name=dialect==="json"?"JSON":"YAML";try{refuseDeepBrackets(text);let document=(0,import_yaml.parseDocument)(text,{lineCounter:lines,
intAsBigInt:dialect!=="json",prettyErrors:!1,merge:!1,schema:dialect==="json"?"json":"core",uniqueKeys:!1}),faults=[...document.errors,...document.warnings.filter(({code})=>code==="TAG_RESOLVE_FAILED")];
for(let fault of faults.slice(0,5)){if(fault.code==="RESOURCE_EXHAUSTION")throw tooDeep();problems.error(lineAt(fault.pos[0]),`This is not valid ${name}: ${fault.message}.`,dialect==="json"?"Correct t\
he syntax.":syntaxRemedy(text,dialect))}return faults.length>0?void 0:convertDocument(document,dialect,lineAt,problems)}catch(error){let failure=error instanceof RangeError?tooDeep():error;if(!(failure instanceof
Failure))throw error;return problems.error(void 0,failure.message,failure.remedy??"")}}var tooDeep=()=>new Failure(`The file is nested more than ${64} deep.`,"Flatten it.");function refuseDeepBrackets(text){
if(new RegExp(`(?:[[{]\\s{0,8}(?:"?\\w{1,20}"?:\\s{0,8})?|- ){${256}}`).test(text))throw tooDeep()}function convertDocument(document,dialect,lineAt,problems){let anchors=new Map,targets=new Map,aliased=0,
convert=(value,line,depth,inAlias)=>{if(depth>64)throw tooDeep();if(inAlias&&++aliased>MOST_ALIASED_VALUES)throw new Failure("The aliases in this file expand to too many values.","Use fewer aliases of\
 aliases.");if((0,import_yaml.isAlias)(value)){targets.has(value)||targets.set(value,anchors.get(value.source));let target=targets.get(value);return target||problems.error(line,`The alias *${value.source}\
 has no anchor.`,`Put &${value.source} before it.`),convert(target,line,depth+1,!0)}!inAlias&&(0,import_yaml.isNode)(value)&&value.anchor&&anchors.set(value.anchor,value);let lineOf=item=>(0,import_yaml.isNode)(
item)&&item.range?lineAt(item.range[0]):line;if((0,import_yaml.isSeq)(value))return listNode(line,value.items.map(item=>convert(item,lineOf(item),depth+1,inAlias)));let special=dialect==="go-yaml"&&(0,import_yaml.isScalar)(
value)&&value.type==="PLAIN"&&!value.tag?goScalar(value.source??"",line):void 0;if(special)return special;if(!(0,import_yaml.isMap)(value))return(0,import_yaml.isScalar)(value)?scalar(value.value,value.
source,line):{kind:"null",line};let own=new Map,merged=new Map;for(let pair of value.items){let at=lineOf(pair.key),key=scalarText(convert(pair.key,at,depth+1,inAlias))??"null",item=convert(pair.value,
at,depth+1,inAlias);if(key==="<<"&&dialect!=="json"){for(let source of item.kind==="list"?item.items:[item])if(source.kind!=="table")problems.error(at,"Only a map can be merged with <<.","Name a map.");else
for(let[name,entry]of source.entries)merged.has(name)||merged.set(name,entry);continue}own.has(key)&&problems[dialect==="json"?"warn":"error"](at,`The key ${key} appears twice, so the first would be l\
ost.`,"Keep one of them."),own.set(key,item)}return tableNode(line,[...merged,...own])};return convert(document.contents,1,0,!1)}function scalar(value,source,line){return value===null?{kind:"null",line}:
typeof value=="bigint"?{kind:"integer",line,value,source}:typeof value=="number"?{kind:"float",line,value,source}:typeof value=="boolean"?{kind:"boolean",line,value,source}:stringNode(line,typeof value==
"string"?value:source??"")}function goScalar(source,line){if(/^\d{4}-\d\d-\d\d$/.test(source))return{kind:"date",line,value:`${source}T00:00:00Z`};if(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/.test(
source))return{kind:"date",line,value:source};let digits=/^\d[\d_]*$/.test(source)?source.replaceAll("_",""):void 0;return digits?{kind:"integer",line,source,value:BigInt(digits.replace(/^0([0-7]+)$/,
"0o$1"))}:void 0}export{parseYaml};
