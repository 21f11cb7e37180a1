import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{createHash}from"node:crypto";function isRecord(value){return typeof value=="object"&&value!==null&&!Array.isArray(value)}var byText=(a,b)=>a<b?-1:a>b?1:0;function canonical(value){return JSON.stringify(
value??null,(_,item)=>isRecord(item)?Object.fromEntries(Object.entries(item).sort(([a],[b])=>byText(a,b))):item)}var sameData=(a,b)=>a===b||canonical(a)===canonical(b);function shortHash(value,length=8){
return createHash("sha256").update(canonical(value)).digest("hex").slice(0,length)}function parseJson(text){try{return JSON.parse(text)}catch{return}}function mapValues(record,change){return Object.fromEntries(
Object.entries(record).map(([key,value])=>[key,change(value,key)]))}function filterKeys(record,keep){return Object.fromEntries(Object.entries(record).filter(([key])=>keep(key)))}function groupBy(items,keyOf){
let groups=new Map;for(let item of items){let key=keyOf(item),group=groups.get(key);group?group.push(item):groups.set(key,[item])}return groups}export{isRecord,byText,canonical,sameData,shortHash,parseJson,mapValues,filterKeys,groupBy};
