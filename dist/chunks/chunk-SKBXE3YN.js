import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{tableNode}from"./chunk-N47SXCXH.js";import{messageOf}from"./chunk-HSK4CNLB.js";async function parseDocument(content,format,problems){let text=decodeText(content,problems);if(text===void 0)return;let node=format==="toml"?(await import("./toml-3JDHCKSO.js")).parseToml(text,
problems):(await import("./yaml-T3H64CCY.js")).parseYaml(text,format,problems);if(!(!node||format==="json"&&!isStrictJson(text,problems)))return node.kind==="null"?tableNode(1):node.kind==="tab\
le"?node:problems.error(node.line,"The file holds a single value or a list.","Write keys and their values.")}function decodeText(content,problems){let mark=content.toString("hex",0,2),encoding=mark===
"fffe"?"utf-16le":mark==="feff"?"utf-16be":"utf-8",text=new TextDecoder(encoding).decode(content);try{return new TextDecoder(encoding,{fatal:!0}).decode(content),text}catch{let line=text.slice(0,text.
indexOf("\uFFFD")).split(`
`).length;return problems.error(line,`The file is not valid ${encoding.toUpperCase()}.`,"Save it as UTF-8.")}}function isStrictJson(text,problems){try{return JSON.parse(text),!0}catch(error){let position=/position (\d+)/.
exec(messageOf(error))?.[1],line=position?text.slice(0,Number(position)).split(`
`).length:void 0;return problems.error(line,"This is not valid JSON.","JSON has no comments, trailing commas or single quotes."),!1}}export{parseDocument};
