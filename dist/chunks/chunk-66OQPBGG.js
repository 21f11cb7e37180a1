import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{byText,isRecord,sameData,shortHash}from"./chunk-T46AXHHN.js";function flatten(value,path="",leaves=new Map){if(Array.isArray(value)&&value.some(item=>typeof item=="object"))value.forEach((item,index)=>flatten(item,`${path}[${index}]`,leaves));else if(isRecord(value))
for(let[key,item]of Object.entries(value))flatten(item,pathTo(path,key),leaves);else value!=null&&!(Array.isArray(value)&&value.length===0)&&leaves.set(path,value);return leaves}function pathTo(parent,key){
return/^[\w-]+$/.test(key)?parent?`${parent}.${key}`:key:`${parent}[${JSON.stringify(key)}]`}function diffFields(before,after){let[old,next]=[flatten(before),flatten(after)];return[...new Set([...old.
keys(),...next.keys()])].filter(path=>!sameData(old.get(path),next.get(path))).sort(byText).map(path=>({path,before:old.get(path),after:next.get(path)}))}function withhold(field,...sides){return sides.
reduce((result,side)=>result[side]===void 0?result:{...result,[side]:void 0,hidden:!0,digests:{...result.digests,[side]:shortHash(result[side],16)}},field)}var valuePrint=(field,side)=>field.digests?.[side]??
shortHash(field[side],16),isWithheld=(field,side)=>field[side]===void 0&&!!(field.digests?field.digests[side]:field.hidden),isSetOutside=({path,digests,perRun})=>!!digests?.before&&!perRun&&!/(raw_value|\]\.content|\.configs\..+\.content)$|^secrets\./.
test(path);export{flatten,pathTo,diffFields,withhold,valuePrint,isWithheld,isSetOutside};
