import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{persist}from"./chunk-DKGKNQA5.js";import{MachinesApi,isGone,isMoving,recordOf,recordPatch,withCrash}from"./chunk-YLZOIXRF.js";import{tolerate}from"./chunk-HMDENJVN.js";import{
inParallel}from"./chunk-UJQMDK7E.js";async function annotate({client,name},machines,addition){let{run}=client,api=new MachinesApi(client,name);await inParallel(machines,32,async({id})=>{let machine;await persist({run,log:message=>run.log(
`${name}: ${message}`)},async()=>{if(machine=await api.get(id),!machine?.reachable||isGone(machine))return;let record=recordOf(machine),patch=recordPatch(machine,withCrash(machine,{...record,id:record.
id&&id,...addition(machine)}));Object.keys(patch).length!==0&&await api.setMetadata(machine,patch).catch(tolerate("not-found"))},()=>Promise.resolve(machine&&isMoving(machine)?{moving:`machine ${id} i\
s ${machine.state}`}:{}))})}export{annotate};
