import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{planText}from"./chunk-MB2LRCH7.js";import{terminalHost}from"./chunk-VLMG2EBY.js";import{abstractConfig,isOwnLabel}from"./chunk-CEY6O7EQ.js";import{lacking,typeOf}from"./chunk-3HW6SMAA.js";
import{TOKEN_NEEDED,answersTo,chosenVariables,coolifyClient,credentialsOf,destinationsOf,domainsOf,fileAt,locationOf,readLive,serverHolding,servicesOf}from"./chunk-OMLSOQTU.js";import"./chunk-K6VSXDX3.js";
import{AppReader,groupOf,mountedName,withoutDigest}from"./chunk-ACPZXJLW.js";import{graphql,lastDefinition}from"./chunk-JLC2J4K7.js";import{settingsOf}from"./chunk-RQBKAD3A.js";import"./chunk-G4X6PI3C.js";
import{hasColour,print,tell,tellProblems}from"./chunk-2O4IXQOR.js";import{isGone,isStandby,oldestFirst,recordOf,volumeOf}from"./chunk-YLZOIXRF.js";import"./chunk-7BPWO5FJ.js";import{
FlyError,flyClient,tolerate}from"./chunk-HMDENJVN.js";import"./chunk-IUKVOB3G.js";import"./chunk-QMDVT3Z4.js";import{runPipeline}from"./chunk-EQ4MZHNV.js";import"./chunk-6JO2CZTJ.js";
import"./chunk-5WQIK75N.js";import"./chunk-JFS7FYC7.js";import{pathTo}from"./chunk-66OQPBGG.js";import{succeeded,wholePlan}from"./chunk-RPX5TZA3.js";import{hasWork}from"./chunk-ZISLSZQZ.js";
import{openRun}from"./chunk-DQ3HFACJ.js";import"./chunk-5C6BH27C.js";import"./chunk-4BWGHCOH.js";import"./chunk-2RAY23L3.js";import"./chunk-DZOKA4IW.js";import"./chunk-RQU4VKVP.js";
import"./chunk-SWGGKTZE.js";import"./chunk-OEN5P64I.js";import{flyTokenOf}from"./chunk-JYKTPVAT.js";import"./chunk-M7FYN5FT.js";import{require_dist}from"./chunk-MYMOQWT7.js";
import"./chunk-5C57ZAL4.js";import{breaksDotEnv,describeLocation,mountsOf}from"./chunk-KM2YPTYS.js";import"./chunk-EI7EJY2D.js";import{APP_NAME}from"./chunk-W5SNHA7G.js";import"./chunk-5G37PENT.js";
import"./chunk-XBRTNUUQ.js";import{resolveInside}from"./chunk-IHRJYVLN.js";import"./chunk-CUDWH2EL.js";import"./chunk-KD2B5CEZ.js";import"./chunk-D5OSDMAD.js";import"./chunk-SKBXE3YN.js";
import"./chunk-ZN6E4QWG.js";import"./chunk-UY736QXP.js";import{RESTART_POLICIES}from"./chunk-3RKFI5Z7.js";import"./chunk-UJQMDK7E.js";import{encodeConfig,machineConfig}from"./chunk-LVJ232UD.js";
import"./chunk-LPQT54D4.js";import{listOf,plural}from"./chunk-T2QJOEIA.js";import{byText,canonical,filterKeys,groupBy,isRecord,mapValues,sameData}from"./chunk-T46AXHHN.js";import"./chunk-25MBUP4R.js";
import"./chunk-PLAJBMFF.js";import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import{Failure,messageOf}from"./chunk-HSK4CNLB.js";import{
__toESM}from"./chunk-VLIJUZSV.js";import{lstat,mkdir,stat,writeFile}from"node:fs/promises";import path from"node:path";var import_yaml=__toESM(require_dist(),1);var SECRET_NAME=/KEY|TOKEN|SECRET|PASS|PWD|SALT|CREDENTIAL|PRIVATE|AUTH|DSN|WEBHOOK/i,SECRET_VALUE=/\/\/[^/]*:[^/]*@|\n|[\w+/=-]{24}/;async function importService(run2,name){let{url,token}=credentialsOf(
run2);if(!url&&!token)return;let client=coolifyClient(run2);await client.version();let matches=(await servicesOf(client)).filter(each=>answersTo(each,name)),places=await Promise.all(matches.map(each=>locationOf(
client,each))),[service,at]=[matches[0],places[0]];if(!service||!at)return;if(matches.length>1){let listed=places.map((place,index)=>`${describeLocation(place)} (${matches[index]?.uuid})`);throw new Failure(
`More than one Coolify service is named ${name}: ${listOf(listed)}.`,"Import one by its UUID.")}let[live,server]=await Promise.all([readLive(client,service),serverHolding(client,service)]),{compose,service:details}=live;
if(!compose)throw new Failure(`Without read:sensitive, Coolify hides the compose file of ${name}.`,TOKEN_NEEDED);let destination=(await destinationsOf(client,server))?.length===1?void 0:details.destination?.
uuid??live.record?.destination,chosen=chosenVariables(live),secrets=chosen.filter(each=>isSecret(live,each)),plain=chosen.filter(each=>!secrets.includes(each)&&!breaksDotEnv(each.value??"")),domains=domainsOf(
details),key=at.name.replace(/[^\w-]+/g,"-").replace(/^-+/,"")||"service",file=`${key}/compose.yml`,entry={compose:file,name:at.name===name&&key===name?void 0:at.name,server:server.name,destination,project:at.
project,environment:at.environment,description:details.description||void 0,domains:filterKeys(domains,each=>each in compose.services&&!!domains[each]?.some(url2=>!url2.includes(service.uuid))),env:Object.
fromEntries(plain.map(({key:key2,value})=>[key2,value])),secrets:secrets.map(({key:key2})=>key2).filter(key2=>!key2.includes(".")),connect_to_docker_network:details.connect_to_docker_network||void 0},
isSaid=value=>typeof value=="object"&&value!==null?Object.keys(value).length>0:value!==void 0;return{name:key,entry:Object.fromEntries(Object.entries(entry).filter(([,value])=>isSaid(value))),files:{[file]:(0,import_yaml.stringify)(
withContent(compose,live),{compat:"yaml-1.1",lineWidth:0})}}}function isSecret({record},{key,value}){return value===void 0||pathTo("secrets",key)in{...record?.saved}?!0:!(pathTo("env",key)in{...record?.
saved})&&(SECRET_NAME.test(key)||SECRET_VALUE.test(value??""))}function withContent(compose,live){let services=mapValues(compose.services,(each,container)=>{let volumes=mountsOf(each).map(({entry,target})=>{
let content=fileAt(live,{container,target})?.content;return isRecord(entry)&&entry.type==="bind"&&content?{...entry,content}:entry});return volumes.length>0?{...each,volumes}:each});return{...compose,
services}}import{isUtf8}from"node:buffer";var quoted=word=>/^[\w@%+=:,./-]+$/.test(word)?word:`'${word.replaceAll("'","'\\''")}'`,gigabytes=size=>size?`${size}gb`:void 0;function flyTomlOf(groups,volumes,keepFile){let[{config:first}]=groups,hasProcesses=groups.
some(({name,config})=>name!=="app"||config.init?.cmd?.length),section=entriesOf=>{let all=groups.flatMap(group=>(entriesOf(group)??[]).flatMap(entry=>entry?{entry,group}:[]));return[...groupBy(all,({entry})=>canonical(
entry)).values()].map(same=>({...same[0]?.entry,processes:hasProcesses?same.map(({group})=>group.name):void 0}))},web=groups.map(({config})=>httpServiceOf(config.services?.[0])).find(Boolean),isWeb=({
config})=>web!==void 0&&sameData(httpServiceOf(config.services?.[0]),web),checks=section(({config})=>Object.entries(config.checks??{}).map(([name,each])=>({name,...checkOf(each)})));return{primary_region:first.
env?.PRIMARY_REGION,kill_signal:first.stop_config?.signal,kill_timeout:first.stop_config?.timeout,swap_size_mb:first.init?.swap_size_mb,env:filterKeys(first.env??{},name=>!["PRIMARY_REGION","FLY_PROCE\
SS_GROUP","FLY_STANDBY_FOR"].includes(name)),experimental:{entrypoint:first.init?.entrypoint,exec:first.init?.exec},processes:hasProcesses?Object.fromEntries(groups.map(({name,config})=>[name,(config.
init?.cmd??[]).map(quoted).join(" ")])):void 0,http_service:section(group=>isWeb(group)?[web]:[])[0],services:groups.flatMap(group=>(group.config.services??[]).slice(isWeb(group)?1:0).map(service=>({...serviceOf(
service),processes:hasProcesses?[group.name]:void 0}))),checks:Object.fromEntries(checks.map(({name,...check})=>[String(name),check])),mounts:section(({config})=>config.mounts?.map(mount=>({source:mount.
name,destination:mount.path,initial_size:gigabytes(volumes.find(({id})=>id===mount.volume)?.size_gb),auto_extend_size_threshold:mount.extend_threshold_percent,auto_extend_size_increment:gigabytes(mount.
add_size_gb),auto_extend_size_limit:gigabytes(mount.size_gb_limit)}))),vm:section(({guest})=>[guest]),restart:section(({config:{restart}})=>{let policy=[...RESTART_POLICIES].find(([,inApi])=>inApi===restart?.
policy)?.[0];return policy?[{policy,retries:restart?.max_retries}]:[]}),metrics:section(({config})=>[config.metrics]),statics:first.statics?.map(entry=>filterKeys(entry,key=>!!entry[key])),files:first.
files?.toSorted((a,b)=>byText(a.guest_path??"",b.guest_path??"")).map(each=>fileOf(each,keepFile))}}function fileOf({guest_path,secret_name,raw_value},keepFile){if(secret_name)return{guest_path,secret_name};
let content=Buffer.from(raw_value??"","base64");return content.length>0&&content.length<=200&&isUtf8(content)&&!content.includes(`
`)?{guest_path,raw_value:content.toString()}:{guest_path,local_path:keepFile(content)}}function checkOf({headers,kind:_,...check}){return{...check,headers:Object.fromEntries((headers??[]).map(({name,values})=>[
name??"",values?.[0]??""]))}}function sharedOf({internal_port,autostop,autostart,min_machines_running,concurrency}){return{internal_port,auto_stop_machines:typeof autostop=="boolean"?autostop?"stop":"\
off":autostop,auto_start_machines:autostart,min_machines_running,concurrency}}var checksOf=({checks=[]},wanted)=>checks.filter(({type})=>type===wanted).map(({type:_,...check})=>checkOf(check));function serviceOf(service){
let{protocol,ports}=service;return{protocol,...sharedOf(service),ports,tcp_checks:checksOf(service,"tcp"),http_checks:checksOf(service,"http")}}function httpServiceOf(service){if(service?.protocol!=="\
tcp"||!service.internal_port||checksOf(service,"tcp").length>0)return;let ports=(service.ports??[]).map(port=>({...port,handlers:port.handlers?.toSorted(byText)})),[{force_https,http_options}={},{tls_options}={}]=ports;
if(sameData(ports,[{port:80,handlers:["http"],force_https,http_options},{port:443,handlers:["http","tls"],http_options,tls_options}]))return{...sharedOf(service),force_https,http_options,tls_options,checks:checksOf(
service,"http")}}var keyText=key=>/^[\w-]+$/.test(key)?key:valueText(key);function valueText(value){return Array.isArray(value)?`[${value.map(valueText).join(", ")}]`:isRecord(value)?`{ ${pairs(Object.entries(value)).
join(", ")} }`:JSON.stringify(value).replaceAll("\x7F","\\u007F")}var pairs=entries=>entries.filter(([,value])=>value!=null).map(([key,value])=>`${keyText(key)} = ${valueText(value)}`),isTables=value=>Array.
isArray(value)&&value.every(isRecord);function tomlText(table,path2=[]){let entries=Object.entries(table),sections=entries.flatMap(([key,value])=>{let inner=[...path2,keyText(key)];if(isTables(value))
return value.map(each=>`
[[${inner.join(".")}]]
${tomlText(each,inner)}`);let body=isRecord(value)?tomlText(value,inner):"";return body===""||body.startsWith(`
`)?body:`
[${inner.join(".")}]
${body}`});return[...pairs(entries.filter(([,value])=>!isRecord(value)&&!isTables(value))).map(line=>`${line}
`),...sections].join("")}var DEFINITION="query LastDefinition($app: String!) { app(name: $app) { releasesUnprocessed(first: 1) { nodes { configDefinition } } } }";async function importApp(live){let app=await live.app();if(!app)
return;let{machines:listed,volumes,ips,certificates,secrets}=await live.everything(),imported={org:app.organization?.slug,entry:{},optional:[],files:{},notes:[]},machines=listed.filter(machine=>isLasting(
machine,imported.notes)).sort(oldestFirst),isInGroup=({config})=>config.metadata?.fly_platform_version==="v2",[members,singles]=[machines.filter(isInGroup),machines.filter(machine=>!isInGroup(machine))];
members.length>0&&await addGroups(imported,live,members,volumes);let types=[...new Set(ips.map(typeOf))].filter(type=>!lacking(type,ips));return Object.assign(imported.entry,withoutEmpty({volumes:volumeEntries(
volumes,members,singles),machines:machineEntries(singles)}),{ips:types.map(type=>type.includes(":")?{egress:type.split(":")[1]}:type)},withoutEmpty({certificates:certificates.map(({hostname})=>hostname).
sort(byText)})),secrets.length>0&&imported.optional.push({why:"Fly never returns values. Once declared, each is overwritten from the variable of its name.",keys:{secrets:secrets.map(({name})=>name).sort(
byText)}}),imported}function isLasting(machine,notes){let{id,config,reachable}=machine,isPassing=["temporary","release"].includes(recordOf(machine).key??"")||config.metadata?.fly_canary==="true";return isGone(
machine)||isPassing||groupOf(machine)?.startsWith("fly_app_")?!1:(reachable?config.auto_destroy&&notes.push(`Machine ${id} destroys itself when it ends, so it is left out.`):notes.push(`Machine ${id} \
is on a host that cannot be reached, so its config is unknown and left out.`),reachable&&!config.auto_destroy)}function imageOf({config:{image=""}}){return/:[^/]+$/.test(withoutDigest(image))?withoutDigest(
image):image}async function addGroups(imported,live,members,volumes){let{name}=live,byGroup=[...groupBy(members,machine=>groupOf(machine)??"app")].sort(([a],[b])=>byText(a,b)),[first,...rest]=byGroup.
flatMap(([group,all])=>{let model=all.find(machine=>!isStandby(machine))??all[0];if(!model)return[];let config=encodeConfig(model.config),isEven=all.every(machine=>sameData(machine.config.guest,model.
config.guest));return[{name:group,config,guest:isEven?config.guest:void 0}]}),[newest]=members.slice(-1);if(!first||!newest)return;let keepFile=content=>{let file=`files/${Object.keys(imported.files).
length+1}`;return imported.files[`${name}/${file}`]=content,file},{primary_region,...toml}=flyTomlOf([first,...rest],volumes,keepFile),head={app:name,primary_region,build:{image:imageOf(newest)},deploy:await deploySection(
live)};imported.files[`${name}/fly.toml`]=tomlText({...head,...toml}),imported.entry.config=`${name}/fly.toml`;let counts=byGroup.map(([group,all])=>{let byRegion=Object.fromEntries(groupBy(all,({region})=>region));
return[group,mapValues(byRegion,({length})=>length)]});imported.optional.push({why:"Counts are left as they are live until you declare them.",keys:{scale:Object.fromEntries(counts)}}),imageOf(newest).
startsWith("registry.fly.io/")&&imported.notes.push(`${name}/fly.toml names the image that is live. To build from source, replace that with \`build\` in the manifest.`),members.some(({config})=>config.
containers?.length)&&imported.notes.push("Its containers are kept on live machines, but a new group needs them in `machine_config`.")}async function deploySection({client,name}){let operation={doing:`\
read the last release of ${name}`,query:DEFINITION,variables:{app:name}},definition=(await graphql(client,operation,lastDefinition).catch(tolerate("denied","not-found","permanent")))?.app.releasesUnprocessed.
nodes[0]?.configDefinition;return isRecord(definition)?definition.deploy:void 0}function machineEntries(singles){let entries=new Map;for(let machine of singles){let{name,region,id}=machine,{image:_,size:_size,
guest,mounts,metadata,services,restart,...rest}=encodeConfig(abstractConfig(machine)),wanted=recordOf(machine).key?.replace(/^machine\//,"")??name.replace(/[^\w.-]/g,"-"),entry={name,region,image:imageOf(
machine),guest,mounts:mounts?.map(({name:volume,volume:_id,size_gb:_gb,encrypted:_encrypted,...mount})=>({volume,...mount})),...filterKeys(rest,field=>field in machineConfig.fields),services:services?.
map(({force_instance_key:key,...service})=>({...service,force_instance_key:key??void 0})),restart,metadata:filterKeys(metadata??{},isOwnLabel)};entries.set(entries.has(wanted)?id:wanted,withoutEmpty(entry))}
return Object.fromEntries(entries)}function volumeEntries(volumes,members,singles){let entries=[...groupBy(volumes,({name})=>name)].map(([name,all])=>{let holders=[...members,...singles].filter(machine=>mountedName(
machine)===name),used=holders.length>0?all.filter(({id})=>holders.some(machine=>volumeOf(machine)===id)):all,region=holders.length>0?void 0:all[0]?.region,covered=used.filter(volume=>(region??volume.region)===
volume.region),agreed=key=>covered.every(volume=>volume[key]===covered[0]?.[key])?covered[0]?.[key]:void 0,[size_gb,encrypted]=[agreed("size_gb"),agreed("encrypted")],snapshots={snapshot_retention:agreed(
"snapshot_retention")||void 0,auto_backup_enabled:agreed("auto_backup_enabled")};return[name,{region,size_gb,encrypted,...snapshots}]});return Object.fromEntries(entries)}function withoutEmpty(record){
let isEmpty=value=>value===void 0||sameData(value,{})||sameData(value,[]);return filterKeys(record,key=>!isEmpty(record[key]))}var import_yaml2=__toESM(require_dist(),1);function yamlText(data,margin=""){let document=new import_yaml2.Document(data,{aliasDuplicateObjects:!1});return(0,import_yaml2.visit)(document,{Collection(_,node,ancestors){
let isPlain=Object.values(node.toJSON()).every(value=>typeof value!="object"&&!String(value).includes(`
`));node.flow=ancestors.length>1&&isPlain&&JSON.stringify(node).length<=80}}),document.toString({lineWidth:0}).replace(/(?=\$\{vars\.)/g,"$$").replace(/^(?=.)/gm,margin)}function manifestText(apps,services){
let[org,another]=new Set([...apps.values()].map(app=>app.org)),entries=[...apps].flatMap(([name,{entry,optional}])=>[yamlText({[name]:null},"  ").replace(/ null\n$/,`
`),yamlText(entry,"    "),...optional.map(({why,keys})=>`    # ${why}
${yamlText(keys,"    # ")}`)]);return[yamlText({version:1,org:another===void 0?org:void 0}),...apps.size>0?[`
apps:
`,...entries]:[],...Object.keys(services).length>0?[`
`,yamlText({coolify:services})]:[]].join("")}async function run(args){let names=[...new Set(args.positionals)];if(names.length===0)throw new Failure("There is nothing to import.","Name an app, as in `flyplan import shop`.");let manifest=await manifestPath(
args.text("config")??"."),host=terminalHost(),settings=settingsOf(args),{run:run2,close}=openRun(host,settings,{intent:"plan",root:host.cwd}),{text,files}=await gather(run2,names).finally(close),beside=Object.
entries(files).map(([file,content])=>[path.join(path.dirname(manifest),resolveInside(".",file)),content]);await writeNew([...beside,[manifest,text]]);let outcome=await runPipeline(host,{intent:"plan",
settings:{...settings,config:manifest}});if(tellProblems(outcome),!succeeded(outcome))return 1;if(!hasWork(wholePlan(outcome)))print("The plan is empty. Env values and files are written as they are li\
ve, so read them before you commit.");else{let{changes,unknown}=wholePlan(outcome),lead=unknown.length===0&&changes.every(({routine})=>routine)?"The files match what is live.":"What is live cannot all\
 be written down.";print(`${lead} As it stands, an apply would do this:

${planText(outcome,hasColour())}`)}return 0}async function manifestPath(given){if((await stat(given).catch(()=>{}))?.isDirectory())return path.join(given,"flyplan.yml");if(given.endsWith(".yml"))return given;
throw new Failure(`${given} is not a folder, or a name for a manifest.`,"Give a name that ends in .yml.")}async function gather(run2,names){let apps=new Map,services={},files={},hasToken=!!flyTokenOf(
run2.settings,run2.env);for(let name of names){let absence=hasToken?`Fly has no app ${name}`:"There is no Fly token",foreign=error=>{if(!(error instanceof FlyError)||error.status!==403)throw error;absence=
`This token cannot read all of the Fly app ${name}`},app=hasToken&&APP_NAME.test(name)?await importApp(new AppReader(flyClient(run2),name)).catch(foreign):void 0,service=app?void 0:await importService(
run2,name),found=app??service;if(!found){let remedy="Check the name, and FLY_API_TOKEN or COOLIFY_URL and COOLIFY_TOKEN. Nothing was written.";throw new Failure(`${absence}, and no Coolify service ${name}\
 was found.`,remedy)}app&&apps.set(name,app),service&&(services[service.name]=service.entry),Object.assign(files,found.files);for(let note of app?.notes??[])tell(`${name}: ${note}`)}return{text:manifestText(
apps,services),files}}async function writeNew(files){let taken=[];for(let[file]of files)await lstat(file).catch(()=>{})&&taken.push(file);if(taken.length>0)throw new Failure(`Importing would overwrite\
 ${plural(taken.length,"file")}: ${listOf(taken)}. Nothing was written.`,"Import into another folder, as with `-c imported/flyplan.yml`, and copy over what you need.");for(let[file,content]of files){try{
await mkdir(path.dirname(file),{recursive:!0}),await writeFile(file,content,{flag:"wx"})}catch(error){throw new Failure(`Cannot write ${file}: ${messageOf(error)}.`,"Choose another folder with -c.")}print(
`Wrote ${file}`)}}export{run};
