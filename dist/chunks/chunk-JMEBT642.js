import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{isGone,poolKeyOf,recordOf}from"./chunk-B4YJJSB7.js";import{byText,groupBy}from"./chunk-T46AXHHN.js";var oldestFirst=(a,b)=>byText(a.created_at??"",b.created_at??"")||byText(a.id,b.id),leftover=(key,machine,note)=>({kind:"destroy",key,machine,fields:[],notes:[note],routine:!0});function sortMembers(pools,{
spec,machines}){let live=machines.filter(machine=>!isGone(machine)).sort(oldestFirst),removals=live.filter(machine=>recordOf(machine).key==="temporary").map(machine=>leftover("temporary/machine",machine,
"An interrupted run left it behind.")),successors=new Map,surplus=new Set;for(let machine of live){let{replaces}=recordOf(machine);replaces!==void 0&&(surplus.add(successors.has(replaces)?machine.id:replaces),
successors.has(replaces)||successors.set(replaces,machine.id))}let byKey=groupBy(live,machine=>poolKeyOf(machine,spec)),byPool=new Map(pools.map(({key})=>[key,[]]));for(let[key,found]of byKey)if(key!==
void 0)for(let machine of found){let mount=machine.config.mounts?.[0]?.name,hasRoom=({key:key2,single})=>!single||byPool.get(key2)?.length===0&&(single.region??machine.region)===machine.region,heir=pools.
find(pool=>mount&&pool.volume?.name===mount&&!byKey.has(pool.key)&&hasRoom(pool)),members=byPool.get(key)??(heir&&byPool.get(heir.key));if(surplus.has(machine.id))removals.push(leftover(key,machine,"I\
ts successor is already there."));else if(members)members.push(machine);else{let notes=["It is no longer in the config.",...mount?[`Its volume ${mount} is kept.`]:[]];removals.push({kind:"destroy",key,
machine,fields:[],notes})}}return{byPool,successors,removals}}export{oldestFirst,leftover,sortMembers};
