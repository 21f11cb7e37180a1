import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{terminalHost}from"./chunk-VLMG2EBY.js";import{typeOf}from"./chunk-3HW6SMAA.js";import{listOrganizations}from"./chunk-ZCEMIXE4.js";import{AppReader,groupOf,readRegions,withoutDigest}from"./chunk-ACPZXJLW.js";
import"./chunk-JLC2J4K7.js";import{print}from"./chunk-2O4IXQOR.js";import{isGone,volumeOf}from"./chunk-YLZOIXRF.js";import"./chunk-7BPWO5FJ.js";import{flyClient}from"./chunk-HMDENJVN.js";
import"./chunk-IUKVOB3G.js";import{logText}from"./chunk-QMDVT3Z4.js";import"./chunk-66OQPBGG.js";import"./chunk-RPX5TZA3.js";import"./chunk-ZISLSZQZ.js";import{openRun}from"./chunk-DQ3HFACJ.js";
import"./chunk-5C6BH27C.js";import"./chunk-4BWGHCOH.js";import"./chunk-2RAY23L3.js";import"./chunk-DZOKA4IW.js";import"./chunk-RQU4VKVP.js";import"./chunk-SWGGKTZE.js";
import"./chunk-OEN5P64I.js";import"./chunk-JYKTPVAT.js";import"./chunk-EI7EJY2D.js";import{APP_NAME}from"./chunk-W5SNHA7G.js";import"./chunk-UY736QXP.js";import"./chunk-3RKFI5Z7.js";
import"./chunk-UJQMDK7E.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";import"./chunk-T2QJOEIA.js";import{byText}from"./chunk-T46AXHHN.js";import"./chunk-PLAJBMFF.js";
import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import{Failure}from"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";async function run(args){let host=terminalHost(),{run:run2,close}=openRun(host,{},{intent:"plan",root:host.cwd}),found=await lookUp(run2,args.positionals).finally(close);return print(args.has("json")?
JSON.stringify(found,null,2):logText(textOf(found))),0}async function lookUp(run2,[what,name,...extra]){if(what==="app"&&name!==void 0&&extra.length===0)return app(run2,name);if(what==="orgs"&&name===
void 0)return(await listOrganizations(run2)).map(({slug,name:name2})=>({slug,name:name2}));if(what!=="regions"||name!==void 0)throw new Failure("That is nothing that `show` can look up.","Use `show re\
gions`, `show orgs` or `show app NAME`.");let{regions,nearest}=await readRegions(run2);return regions.toSorted((a,b)=>byText(a.code,b.code)).map(({code,name:name2,deprecated,gateway_available})=>({code,
name:name2,deprecated:!!deprecated,gateway:!!gateway_available,nearest:code===nearest}))}async function app(run2,name){let live=new AppReader(flyClient(run2),name),found=APP_NAME.test(name)?await live.
app():void 0;if(!found)throw new Failure(`Fly has no app "${name}".`,"Check the name; `fly apps list` shows yours.");let{machines,volumes,ips,certificates,secrets}=await live.everything();return{name,
org:found.organization?.slug,network:found.network,machines:machines.filter(machine=>!isGone(machine)).map(machine=>{let{id,name:name2,region,state,config,private_ip}=machine,{cpu_kind,cpus,memory_mb}=config.
guest??{},image=config.image&&withoutDigest(config.image);return{id,name:name2,group:groupOf(machine),region,state,image,cpu_kind,cpus,memory_mb,private_ip,volume:volumeOf(machine)}}),volumes:volumes.
map(({id,name:name2,region,size_gb,encrypted,attached_machine_id:machine})=>({id,name:name2,region,size_gb,encrypted,machine})),ips:ips.map(each=>({ip:each.ip,type:typeOf(each)})),certificates:certificates.
map(({hostname,configured})=>({hostname,configured:!!configured})),secrets:secrets.map(({name:name2,updated_at})=>({name:name2,updated_at}))}}function table(rows){if(rows.length===0)return"none";let columns=Object.
keys(rows[0]??{}),cell=value=>value===!0?"yes":value===!1?"":String(value??""),lines=[columns.map(column=>column.toUpperCase()),...rows.map(row=>columns.map(column=>cell(row[column])))],widths=columns.
map((_,index)=>Math.max(...lines.map(line=>line[index]?.length??0)));return lines.map(line=>line.map((text,index)=>text.padEnd(widths[index]??0)).join("  ").trimEnd()).join(`
`)}function textOf(found){return Array.isArray(found)?table(found):Object.entries(found).map(([key,value])=>Array.isArray(value)?`
${key}:
${table(value).replace(/^/gm,"  ")}`:`${key}: ${value??""}`).join(`
`)}export{run};
