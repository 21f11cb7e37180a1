import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function once(make){let made;return()=>(made??={value:make()}).value}async function inParallel(items,width,work){let results=[],failures=[],queue=items.entries(),worker=async()=>{for(let[index,item]of queue){
if(failures.length>0)return;try{results[index]=await work(item)}catch(error){failures.push(error)}}};if(await Promise.all(Array.from({length:Math.min(width,items.length)},worker)),failures.length>0)throw failures[0];
return results}export{once,inParallel};
