import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var Problems=class _Problems{constructor(file,all=[]){this.file=file;this.all=all}file;all;error(line,message,remedy){return this.add({severity:"error",file:this.file,line,message,remedy})}warn(line,message,remedy){
return this.add({severity:"warning",file:this.file,line,message,remedy})}in(file){return new _Problems(file,this.all)}add(next){this.all.some(d=>d.line===next.line&&d.message===next.message&&d.file===
next.file)||this.all.push(next)}};export{Problems};
