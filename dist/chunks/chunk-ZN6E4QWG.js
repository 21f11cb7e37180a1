import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var known=new WeakMap,Problems=class _Problems{constructor(file,all=[]){this.file=file;this.all=all}file;all;error(line,message,remedy){return this.add({severity:"error",file:this.file,line,message,remedy})}warn(line,message,remedy){
return this.add({severity:"warning",file:this.file,line,message,remedy})}in(file){return new _Problems(file,this.all)}add(next){let keys=known.get(this.all)??new Set;known.set(this.all,keys);let key=JSON.
stringify([next.file,next.line,next.message]);keys.has(key)||this.all.push(next),keys.add(key)}};export{Problems};
