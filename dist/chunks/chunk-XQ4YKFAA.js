import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{readBack}from"./chunk-GBJHJCP7.js";import{persist}from"./chunk-X4GBYQJE.js";import{isGone,isMoving,recordOf,recordPatch}from"./chunk-B4YJJSB7.js";import{MachinesApi}from"./chunk-OO6IEYVB.js";
import{tolerate}from"./chunk-DSSWGUUR.js";import{inParallel}from"./chunk-UJQMDK7E.js";async function annotate({client,name},machines,addition){let{run}=client,api=new MachinesApi(client,name),patches=new Map;await inParallel(machines,32,async({id})=>{let machine;await persist({run,log:message=>run.
log(`${name}: ${message}`)},async()=>{if(machine=await api.get(id),!machine?.reachable||isGone(machine))return;let record=recordOf(machine),patch=recordPatch(machine,{...record,id:record.id&&id,...addition(
machine)});Object.keys(patch).length!==0&&(await api.setMetadata(machine,patch).catch(tolerate("not-found")),patches.set(id,patch))},()=>Promise.resolve(machine&&isMoving(machine)?{moving:`machine ${id}\
 is ${machine.state}`}:{}))});let isShown=machine=>isGone(machine)||!machine.reachable||Object.entries(patches.get(machine.id)??{}).every(([key,value])=>(machine.config.metadata?.[key]??"")===value);patches.
size>0&&await readBack(run,"the machines hold their labels",async()=>(await api.list()).every(isShown))}export{annotate};
