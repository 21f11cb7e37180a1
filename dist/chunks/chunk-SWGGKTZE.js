import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var Redactor=class{forms=[];add(secret){let forms=[secret,...secret.split(/\r?\n/)].flatMap(part=>[part.trim(),JSON.stringify(part).slice(1,-1),encodeURIComponent(Buffer.from(part).toString()),Buffer.
from(part).toString("base64")]),usable=secret.trim().length<4?[]:forms.filter(form=>form.length>=4);this.forms=[...new Set([...this.forms,...usable])].sort((a,b)=>b.length-a.length)}text(text){return this.
forms.reduce((result,form)=>result.replaceAll(form,"***"),text)}};export{Redactor};
