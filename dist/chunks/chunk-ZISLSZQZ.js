import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function joinPlans(parts){let costs=parts.flatMap(({cost})=>cost??[]);return{changes:parts.flatMap(({changes=[]})=>changes),unmanaged:parts.flatMap(({unmanaged=[]})=>unmanaged),unknown:parts.flatMap(({
unknown=[]})=>unknown),warnings:parts.flatMap(({warnings=[]})=>warnings),facts:parts.flatMap(({facts=[]})=>facts),tools:Object.fromEntries(parts.flatMap(({tools={}})=>Object.entries(tools))),mayRestart:parts.
some(({mayRestart})=>mayRestart),history:parts.find(({history})=>history)?.history,cost:costs[0]&&{...costs[0],monthly:costs.reduce((sum,{monthly})=>sum+monthly,0)}}}function noticeOf({message,remedy,
file,line}){return{message:[message,remedy].filter(Boolean).join(" "),file,line}}function publicPlan({changes,unmanaged,unknown,warnings}){return{format:1,changes:changes.map(({routine:_routine,removal:_removal,
...change})=>({...change,fields:change.fields.map(({digests:_digests,perRun:_perRun,routine:_routine2,keep:_keep,...field})=>field)})),unmanaged,unknown,warnings}}var hasWork=plan=>plan.changes.length+
plan.unknown.length>0;export{joinPlans,noticeOf,publicPlan,hasWork};
