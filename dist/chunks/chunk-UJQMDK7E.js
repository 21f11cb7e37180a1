import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
function once(make){let made;return()=>(made??={value:make()}).value}async function inParallel(items,width,work){let results=[],failures=[],queue=items.entries(),worker=async()=>{for(let[index,item]of queue){
if(failures.length>0)return;try{results[index]=await work(item)}catch(error){failures.push(error)}}};if(await Promise.all(Array.from({length:Math.min(width,items.length)},worker)),failures.length>0)throw failures[0];
return results}function turnstile(width){let waiting=[],free=width;return async work=>{free>0?free--:await new Promise(enter=>waiting.push(enter));try{return await work()}finally{let next=waiting.shift();
next?next():free++}}}function memo(ask){let answers=new Map;return(...question)=>{let key=JSON.stringify(question),answer=answers.get(key)??ask(...question);return answers.set(key,answer),answer}}export{once,inParallel,turnstile,memo};
