import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{F}from"./chunk-J5TTHUOU.js";import{GraphQLError,buildSchema,graphql}from"./chunk-HL6SBMVR.js";import{require_dist}from"./chunk-MYMOQWT7.js";import{once}from"./chunk-UJQMDK7E.js";
import{isRecord,mapValues,parseJson,shortHash}from"./chunk-T46AXHHN.js";import{systemClock}from"./chunk-K3R2MXF5.js";import{Cancelled,Failure,messageOf}from"./chunk-HSK4CNLB.js";import{
__toESM}from"./chunk-VLIJUZSV.js";var Refusal=class extends Error{constructor(reply){super(`refused with ${reply.status}`);this.reply=reply}reply},Reset=class extends Error{},ok=(body,status=200)=>({status,body});function findRoute(routes,method,path3){
let segments=path3.split("/");for(let[verb,pattern,handle]of routes){if(verb!==method)continue;let parts=pattern.split("/"),params={};if(parts.every((part,index)=>{let segment=segments[index];if(!segment)
return part===segment;if(part==="*")params.rest=decodeURIComponent(segments.slice(index).join("/"));else if(part.startsWith(":"))params[part.slice(1)]=decodeURIComponent(segment);else return part===segment;
return!0})&&(parts.length===segments.length||"rest"in params))return{pattern,handle,params}}}function encodeBody({body}){return body instanceof Uint8Array?{bytes:Buffer.from(body),type:"application/oc\
tet-stream"}:typeof body=="string"||body===void 0?{bytes:Buffer.from(body??""),type:"text/plain; charset=utf-8"}:{bytes:Buffer.from(JSON.stringify(body)),type:"application/json; charset=utf-8"}}var import_yaml=__toESM(require_dist(),1);import{createHash}from"node:crypto";var refuse=(status,message,more={})=>new Refusal({status,body:{message,...more}}),invalid=errors=>refuse(422,"Validation failed.",{errors}),unknownRoute=()=>refuse(404,"Not found.",{docs:"https://cool\
ify.io/docs"}),CoolifyWorld=class{constructor(timeline,bootMs){this.timeline=timeline;this.bootMs=bootMs;this.queueMs=bootMs,this.addServer("localhost")}timeline;bootMs;version="4.3.11";apiEnabled=!0;queueMs;staleStatus=!1;servers=[];projects=[];services=[];tokens=new Map;sentinelToken="\
sentinel-7f3a9c41d2e8b6051f9a";count=0;named(name){let id=++this.count;return{id,name,uuid:`c${createHash("sha256").update(`coolify ${id}`).digest("hex").slice(0,23)}`}}token(abilities,{isMember=!1}={}){
let{id,uuid}=this.named("token");return this.tokens.set(`${id}|${uuid}`,{abilities,isMember}),`${id}|${uuid}`}addServer(name,destinations=["coolify"]){let server={...this.named(name),destinations:destinations.
map(each=>this.named(each)),isBuildServer:!1,isReachable:!0,volumes:new Set,disk:new Map,prunes:0};return this.servers.push(server),server}addProject(name){let project={...this.named(name),environments:[
this.named("production")]};return this.projects.push(project),project}since(minor){if(Number(this.version.split(".")[1])<minor)throw unknownRoute()}service(uuid){return byUuid(this.services,uuid,"Serv\
ice")}};function byUuid(rows,uuid,kind){let row=rows.find(each=>each.uuid===uuid);if(!row)throw refuse(404,`${kind} not found.`);return row}function validate(body,rules,required=[]){let errors={};for(let[
key,value]of Object.entries(body)){let rule=rules[key],type=Array.isArray(value)?"array":typeof value;rule===void 0?errors[key]=["This field is not allowed."]:(value===null?!rule.endsWith("?"):!rule.startsWith(
type))&&(errors[key]=[`The ${key.replaceAll("_"," ")} field must be a ${rule.replace("?","")}.`])}for(let key of required)body[key]||(errors[key]=[`The ${key.replaceAll("_"," ")} field is required.`]);
if(Object.keys(errors).length>0)throw invalid(errors)}function parseLikeSymfony(text2){let document=(0,import_yaml.parseDocument)(text2,{merge:!0});if(document.errors.length+document.warnings.length>0)throw refuse(500,"Server Error");return(0,import_yaml.visit)(
document,{Scalar(key,node){let source=node.type==="PLAIN"&&key!=="key"?node.source??"":"";/^\d{4}-\d\d-\d\d$/.test(source)?node.value=Date.parse(source)/1e3:/^0\d+$/.test(source)?node.value=source:/^\d+(_\d+)+$/.
test(source)&&(node.value=Number(source.replaceAll("_","")))}}),asPhpArrays(document.toJS({maxAliasCount:-1}))}function asPhpArrays(value){if(typeof value=="string")return value.replace(/\n$/,"");if(Array.
isArray(value))return value.length===0?{}:value.map(asPhpArrays);if(!isRecord(value))return value;let keys=Object.keys(value);return keys.length>0&&keys.every((key,index)=>key===String(index))?Object.
values(value).map(asPhpArrays):mapValues(value,asPhpArrays)}var dumpLikeSymfony=data=>(0,import_yaml.stringify)(data,{aliasDuplicateObjects:!1,blockQuote:!1,compat:"yaml-1.1",doubleQuotedAsJSON:!0,lineWidth:0,
singleQuote:null});function setVariable(world,{variables},item){let known=variables.find(({key})=>key===item.key);if(known)return Object.assign(known,item);let flags={is_literal:!1,is_multiline:!1,is_shown_once:!1},made={
uuid:world.named("variable").uuid,key:"",value:null,comment:null,...flags,...item};return variables.push(made),made}function realValue({value,is_literal,is_multiline}){return is_literal||is_multiline?
`'${value??""}'`:(value??"").replace(/[\\"']/g,"\\$&")}function view(variable,sensitive){let{value,...rest}=variable;return sensitive&&!variable.is_shown_once?{...rest,value,real_value:realValue(variable)}:
rest}function accept(item){if(!isRecord(item)||typeof item.key!="string"||!/^[A-Za-z_][\w.]*$/.test(item.key))throw invalid({key:["The key field format is invalid."]});if(typeof(item.value??"")!="stri\
ng")throw invalid({value:["The value field must be a string."]});if(typeof item.comment=="string"&&item.comment.length>256)throw invalid({comment:["The comment field must not be greater than 256 chara\
cters."]});return item}var VARIABLE_ROUTES=[["GET","/services/:uuid/envs",({world,params,sensitive})=>ok(world.service(params.uuid).variables.map(each=>view(each,sensitive)))],["PATCH","/services/:uui\
d/envs/bulk",({world,params,body:{data},sensitive})=>{let service=world.service(params.uuid);if(!Array.isArray(data)||data.length===0)throw refuse(400,"Bulk data is required.");let written=data.map(item=>view(
setVariable(world,service,accept(item)),sensitive));return ok(written,201)}],["DELETE","/services/:uuid/envs/:variable",({world,params})=>{let{variables}=world.service(params.uuid);return variables.splice(
variables.indexOf(byUuid(variables,params.variable,"Environment variable")),1),ok({message:"Environment variable deleted."})}]];var DATABASE=/^(postgres|mysql|mariadb|mongo|redis|memcached|couchdb|neo4j|influxdb)(:|$)/,GENERATED=/^SERVICE_(PASSWORD(WITHSYMBOLS)?|(LOWERCASE)?USER|(REAL)?BASE64|HEX)(_\d+)?_[^_]+$/,SHELL=/[`;|&<>\n]|\$\(/,
listIn=value=>Array.isArray(value)?value:[],textOf=value=>(typeof value=="string"?value:JSON.stringify(value??void 0))??"";function definitionsIn(compose){let services=isRecord(compose)?compose.services:
void 0;if(!isRecord(services))throw invalid({docker_compose_raw:'Docker Compose file must contain a "services" section'});return Object.entries(services).map(([name,definition])=>[name,isRecord(definition)?
definition:{}])}function mountsIn({volumes}){return listIn(volumes).map(volume=>{if(isRecord(volume)){let content=typeof volume.content=="string"?volume.content:null,[source2,target2]=[textOf(volume.source),
textOf(volume.target)];return{source:source2,target:target2,content,isBind:volume.type==="bind",isReadOnly:volume.read_only===!0}}let[source="",target=source,mode]=textOf(volume).split(/:(?![^{]*\})/);
return{source,target,content:null,isBind:/^[.~/]/.test(source),isReadOnly:mode==="ro"}})}function acceptCompose(encoded){let bytes=Buffer.from(encoded,"base64");if(bytes.toString("base64")!==encoded||
!Buffer.from(bytes.toString()).equals(bytes))throw invalid({docker_compose_raw:"The docker_compose_raw should be base64 encoded."});let compose=parseLikeSymfony(bytes.toString());for(let[name,definition]of definitionsIn(
compose))if([name,...mountsIn(definition).flatMap(({source,target})=>[source,target])].some(t=>SHELL.test(t)))throw invalid({docker_compose_raw:"Invalid Docker volume definition: contains a forbidden \
character."});return dumpLikeSymfony(compose)}function parseService(world,service){let compose=parseLikeSymfony(service.raw);for(let[name,definition]of definitionsIn(compose)){let part=partFor(world,service,
name,textOf(definition.image));part.excluded||=definition.restart==="no"||definition.exclude_from_hc===!0,parseEnvironment(world,service,part,definition.environment),parseMounts(world,service,part,definition);
for(let volume of listIn(definition.volumes).filter(isRecord))for(let key of["content","isDirectory","is_directory"])delete volume[key]}service.raw=dumpLikeSymfony(compose)}function partFor(world,{parts},name,image){
let known=parts.find(part2=>part2.name===name);if(known)return Object.assign(known,{image});let blank={fqdn:null,status:"exited",excluded:!1,files:[],volumes:new Set},part={...world.named(name),...blank,
image,isDatabase:DATABASE.test(image)};return parts.push(part),part}function parseEnvironment(world,service,part,environment){let pairs=isRecord(environment)?Object.entries(environment).map(([key,value])=>[
key,textOf(value)]):listIn(environment).map(entry=>textOf(entry).split(/=(.*)/s)),offer=(key,value)=>{service.variables.some(each=>each.key===key)||setVariable(world,service,{key,value})};for(let[key="",
value=""]of pairs){let[,id,port]=/^SERVICE_(?:FQDN|URL)_(.+?)(?:_(\d+))?$/.exec(key)??[];if(id){let generated=`http://${id.toLowerCase()}-${service.uuid}.127.0.0.1.sslip.io`;part.isDatabase||(part.fqdn??=
port?`${generated}:${port}`:generated);let url=(part.fqdn?.split(",")[0]??generated).replace(/:\d+$/,"");setVariable(world,service,{key:`SERVICE_URL_${id}`,value:url}),setVariable(world,service,{key:`\
SERVICE_FQDN_${id}`,value:url.replace(/^\w+:\/\//,"")})}for(let[name2]of value.matchAll(/(?<=\$\{?)SERVICE_\w+/g))offer(name2,GENERATED.test(name2)?world.named(name2).uuid:null);let[,name,fallback]=/^\$\{?(\w+)(?::?[-?]([^}]*))?/.
exec(value)??[];name&&offer(name,fallback?.trim()||null)}}function parseMounts(world,service,part,definition){let{disk}=service.server;for(let{source,target,content,isBind}of mountsIn(definition)){if(isBind||
part.volumes.add(`${service.uuid}_${source.toLowerCase().replace(/[^a-z0-9]+/g,"-")}`),!isBind||source==="/var/run/docker.sock")continue;let path3=source.replace(/^\./,`/data/coolify/services/${service.
uuid}`),stored=part.files.find(file2=>file2.mount_path===target),{uuid}=world.named(target),file=stored??{uuid,fs_path:path3,mount_path:target,content,is_directory:content===null};file.fs_path=path3,stored||
part.files.push(file),(!disk.has(path3)||!stored&&content!==null)&&disk.set(path3,file.content),file.is_directory=disk.get(path3)===null}}function statusOf({activity,parts}){if(activity!==void 0)return"starting:unhealthy";let counted=parts.filter(({excluded})=>!excluded).map(({status})=>status);return counted.length===0?"unknown:unknown\
:excluded":counted.every(status=>status==="exited")?"exited":counted.some(status=>!status.startsWith("running"))?"degraded:unhealthy":["running:unhealthy","running:unknown"].find(status=>counted.includes(
status))??"running:healthy"}function checkLater(world,service){let period=Math.max(1,world.bootMs*12);world.timeline.after(period-world.timeline.now()%period,()=>{for(let part of service.parts)part.status=
service.containers.get(part.name)?.status??"exited"})}function stop(world,service){if(service.activity=void 0,service.containers.clear(),world.staleStatus)checkLater(world,service);else for(let part of service.
parts)part.status="exited"}var fromDotEnv=text2=>/^'(.*)'$/s.exec(text2)?.[1]??text2.replace(/\$\w+/g,"");function containerFor(service,part,definition){let health=part.image.includes("broken")?"unhea\
lthy":"healthy",plain=health==="healthy"?"running:unknown":"restarting:unknown",mounted2=part.files.filter(file=>mountsIn(definition).some(({target})=>target===file.mount_path));return{status:definition.
restart==="no"?"exited":definition.healthcheck?`running:${health}`:plain,definition,env:Object.fromEntries(service.variables.map(each=>[each.key,fromDotEnv(realValue(each))])),files:Object.fromEntries(
mounted2.map(file=>[file.mount_path,service.server.disk.get(file.fs_path)??null])),fqdn:part.fqdn}}function queueStart(world,service,{stopFirst=!1}={}){world.timeline.after(world.queueMs,()=>{if(!service.
server.isReachable||!world.services.includes(service))return;parseService(world,service),stopFirst&&stop(world,service);let{parts,variables,server}=service;service.configHash=shortHash([parts.map(part=>[
part.image,part.fqdn]),variables.map(v=>v.value)],32);let definitions=new Map(definitionsIn(parseLikeSymfony(service.raw))),wanted=parts.filter(({name})=>definitions.has(name)),containers=wanted.map(part=>[
part.name,containerFor(service,part,definitions.get(part.name)??{})]),start2=++service.starts;world.staleStatus||(service.activity=start2),world.timeline.after(world.bootMs,()=>{if(service.starts===start2){
if(service.activity=void 0,!wanted.some(({image})=>image.includes("missing"))){service.containers=new Map(containers);for(let volume of wanted.flatMap(({volumes})=>[...volumes]))server.volumes.add(volume)}
checkLater(world,service)}})})}function queueDelete(world,service,wants){let{server,uuid}=service;world.timeline.after(world.queueMs+2*world.bootMs,()=>{if(!world.services.includes(service)||(world.services.
splice(world.services.indexOf(service),1),!server.isReachable))return;stop(world,service);let isOwn=name=>name.includes(uuid);if(wants("delete_volumes"))for(let name of[...server.volumes].filter(isOwn))
server.volumes.delete(name);if(wants("delete_configurations"))for(let path3 of[...server.disk.keys()].filter(isOwn))server.disk.delete(path3);wants("docker_cleanup")&&server.prunes++})}function serverView({uuid,name,isReachable,isBuildServer},{world,sensitive}){let state={is_reachable:isReachable,is_usable:isReachable},settings={...state,is_build_server:isBuildServer,...sensitive&&{
sentinel_token:world.sentinelToken}};return{uuid,name,ip:"host.docker.internal",...state,settings}}function partView({uuid,name,image,status,excluded,isDatabase,fqdn}){return{uuid,name,image,status,exclude_from_status:excluded,
...!isDatabase&&{fqdn}}}function serviceView(service,call){let resolved=service.variables.map(({key,value})=>`# ${key}=${value}
`).join("");return{uuid:service.uuid,name:service.name,description:service.description,environment_id:service.environment.id,server_id:service.server.id,destination_id:service.destination.id,connect_to_docker_network:service.
connected,config_hash:service.configHash,service_type:null,status:statusOf(service),server_status:service.server.isReachable,server:serverView(service.server,call),...call.sensitive&&{docker_compose_raw:service.
raw,docker_compose:service.raw+resolved}}}var serviceDetails=(service,call)=>({...serviceView(service,call),applications:service.parts.filter(({isDatabase})=>!isDatabase).map(partView),databases:service.
parts.filter(({isDatabase})=>isDatabase).map(partView)});function nameIn(body,rules){validate(body,{name:"string",...rules},["name"]);let name=body.name;if(name.length<3)throw invalid({name:["The name must be at least 3 characters."]});return name}var PLACE_ROUTES=[
["GET","/servers",call=>ok(call.world.servers.map(server=>serverView(server,call)))],["GET","/servers/:uuid/resources",({world,params})=>{let server=byUuid(world.servers,params.uuid,"Server"),held=world.
services.filter(service=>service.server===server);return ok(held.map(each=>({uuid:each.uuid,name:each.name,type:"service",status:statusOf(each)})))}],["GET","/servers/:uuid/destinations",({world,params})=>{
world.since(2);let{destinations}=byUuid(world.servers,params.uuid,"Server"),common={type:"standalone",server_uuid:params.uuid};return ok(destinations.map(({uuid,name})=>({uuid,name,network:name,...common})))}],
["GET","/projects",({world})=>ok(world.projects.map(({id,uuid,name})=>({id,uuid,name})))],["POST","/projects",({world,body})=>ok({uuid:world.addProject(nameIn(body,{description:"string?"})).uuid},201)],
["GET","/projects/:uuid/environments",({world,params})=>ok(byUuid(world.projects,params.uuid,"Project").environments)],["POST","/projects/:uuid/environments",({world,params,body})=>{let{environments}=byUuid(
world.projects,params.uuid,"Project"),environment=world.named(nameIn(body,{}));if(environments.some(({name})=>name===environment.name))throw refuse(409,"Environment with this name already exists.");return environments.
push(environment),ok({uuid:environment.uuid},201)}]];var COMMON={name:"string",description:"string?",docker_compose_raw:"string?",instant_deploy:"boolean",urls:"array?",force_domain_override:"boolean",is_container_label_escape_enabled:"boolean"},PLACEMENT={
project_uuid:"string",server_uuid:"string",environment_name:"string?",environment_uuid:"string?",destination_uuid:"string"},stripTags=text2=>typeof text2=="string"?text2.replace(/<\S[^>]*>?/g,""):"";function saved(world,service,{
instant_deploy},status){return instant_deploy&&queueStart(world,service),ok({uuid:service.uuid,domains:service.parts.flatMap(({fqdn})=>fqdn??[])},status)}function applyUrls(world,service,{urls,force_domain_override}){
let conflicts=[];for(let item of Array.isArray(urls)?urls.filter(isRecord):[]){validate(item,{name:"string",url:"string?"},["name"]);let part=service.parts.find(({name,isDatabase})=>name===item.name&&
!isDatabase);if(!part)throw invalid([`Service container with '${item.name}' not found.`]);let wanted=(typeof item.url=="string"?item.url.split(","):[]).map(url=>url.trim().replace(/^\w+:\/\/[^/]+/,origin=>origin.
toLowerCase()));if(wanted.some(url=>!/^https?:\/\//.test(url)))throw invalid(["Invalid URL: only http and https are supported."]);let clashes=world.services.flatMap(({name,parts})=>parts.filter(other=>other!==
part).flatMap(({fqdn})=>wanted.filter(url=>fqdn?.split(",").includes(url))).map(domain=>({domain,resource_name:name,resource_type:"service"})));clashes.length>0&&!force_domain_override?conflicts.push(
...clashes):part.fqdn=wanted.join()||null}if(conflicts.length>0)throw refuse(409,"Domain conflicts detected. Use force_domain_override=true to proceed.",{conflicts,warning:"Using the same domain for m\
ultiple resources can cause routing conflicts."})}function create({world,body}){if(validate(body,{...COMMON,...PLACEMENT},["project_uuid","server_uuid","docker_compose_raw"]),!body.environment_name&&!body.
environment_uuid)throw refuse(422,"You need to provide at least one of environment_name or environment_uuid.");let{environments}=byUuid(world.projects,body.project_uuid,"Project"),environment=environments.
find(({name})=>name===body.environment_name)??byUuid(environments,body.environment_uuid,"Environment"),server=byUuid(world.servers,body.server_uuid,"Server");if(server.isBuildServer)throw invalid({server_uuid:[
"The specified server is configured as a build server."]});let{destinations}=server,destination=destinations.find(({uuid})=>destinations.length===1||uuid===body.destination_uuid);if(!destination)throw refuse(
400,"Server has multiple destinations and you do not set destination_uuid.");let service={...world.named(stripTags(body.name)||"service"),description:stripTags(body.description),server,destination,environment,
raw:acceptCompose(body.docker_compose_raw),connected:!1,configHash:null,parts:[],variables:[],containers:new Map,starts:0};return parseService(world,service),applyUrls(world,service,body),world.services.
push(service),saved(world,service,body,201)}function update({world,params,body}){let service=world.service(params.uuid);return validate(body,{...COMMON,connect_to_docker_network:"boolean"}),typeof body.
docker_compose_raw=="string"&&(service.raw=acceptCompose(body.docker_compose_raw)),"name"in body&&(service.name=stripTags(body.name)),"description"in body&&(service.description=stripTags(body.description)),
"connect_to_docker_network"in body&&(service.connected=body.connect_to_docker_network===!0),parseService(world,service),applyUrls(world,service,body),saved(world,service,body,200)}function move({world,
params,body}){world.since(2);let service=world.service(params.uuid);validate(body,{environment_uuid:"string"},["environment_uuid"]);let environments=world.projects.flatMap(project=>project.environments),
environment=byUuid(environments,body.environment_uuid,"Target environment");if(environment===service.environment)throw refuse(400,"Service is already in this environment.");return service.environment=
environment,ok({message:"Service moved successfully.",uuid:service.uuid})}var flagsOf=({request})=>name=>!["0","false"].includes(request.query.get(name)??"");function queued(what,job){return call=>(job(
call,call.world.service(call.params.uuid)),ok({message:`Service ${what} request queued.`}))}var SERVICE_ROUTES=[["GET","/services",call=>ok(call.world.services.map(service=>serviceView(service,call)))],
["POST","/services",create],["GET","/services/:uuid",call=>ok(serviceDetails(call.world.service(call.params.uuid),call))],["PATCH","/services/:uuid",update],["POST","/services/:uuid/move",move],["DELE\
TE","/services/:uuid",queued("deletion",(call,service)=>queueDelete(call.world,service,flagsOf(call)))],["POST","/services/:uuid/start",queued("starting",({world},service)=>{if(statusOf(service).includes(
"running"))throw refuse(400,"Service is already running.");queueStart(world,service)})],["POST","/services/:uuid/restart",queued("restarting",({world},service)=>queueStart(world,service,{stopFirst:!0}))],
["POST","/services/:uuid/stop",queued("stopping",(call,service)=>{if(statusOf(service)==="exited")throw refuse(400,"Service is already stopped.");flagsOf(call)("docker_cleanup")&&service.server.prunes++,
call.world.timeline.after(call.world.queueMs,()=>stop(call.world,service))})]];function writable(service,uuid){let part=service.parts.find(({files})=>files.some(file2=>file2.uuid===uuid)),file=part?.files.find(each=>each.uuid===uuid);if(!part||!file)throw refuse(404,"Storage not\
 found.");let definition=new Map(definitionsIn(parseLikeSymfony(service.raw))).get(part.name)??{};if(mountsIn(definition).some(({target,isReadOnly})=>target===file.mount_path&&isReadOnly))throw refuse(
422,"This storage is read-only (managed by docker-compose or service definition).");return{part,file}}var STORAGE_ROUTES=[["GET","/services/:uuid/storages",({world,params,sensitive})=>{let{parts}=world.
service(params.uuid);return ok({persistent_storages:parts.flatMap(({uuid,volumes})=>[...volumes].map(name=>({name,resource_uuid:uuid}))),file_storages:parts.flatMap(({uuid,files})=>files.map(({content,
...file})=>({...file,...sensitive&&{content},resource_uuid:uuid})))})}],["PATCH","/services/:uuid/storages",({world,params,body})=>{validate(body,{uuid:"string",type:"string",content:"string?"},["uuid",
"type"]);let{file}=writable(world.service(params.uuid),body.uuid);return"content"in body&&(file.content=body.content),ok({uuid:file.uuid})}],["DELETE","/services/:uuid/storages/:storage",({world,params})=>{
let service=world.service(params.uuid),{part,file}=writable(service,params.storage);return service.server.disk.delete(file.fs_path),part.files.splice(part.files.indexOf(file),1),ok({message:"Storage d\
eleted."})}]];var ROUTES=[["GET","/version",({world})=>ok(world.version)],...PLACE_ROUTES,...SERVICE_ROUTES,...VARIABLE_ROUTES,...STORAGE_ROUTES],ACTION=/\/(start|stop|restart)$/,REQUESTS_A_MINUTE=200,CoolifyService=class extends CoolifyWorld{usualToken=this.
token(["read","read:sensitive","write","deploy"]);rateLimit;window={endsAt:0,requests:0};constructor(timeline,options){super(timeline,options.bootMs),this.rateLimit=options.rateLimit}env(origin){return{
COOLIFY_URL:origin,COOLIFY_TOKEN:this.usualToken}}handle(request){let path3=/^\/api\/v1(\/(?!apps\/).*)/.exec(request.path)?.[1];return path3===void 0?void 0:this.answer(request,path3)}async answer(request,path3){
let{method,headers}=request;if(path3==="/health")return ok("OK");let route=findRoute(ROUTES,method,path3);if(!route)throw unknownRoute();let token=this.tokens.get(headers.authorization?.replace(/^Bearer /,
"")??"");if(!token&&!headers.accept?.includes("json"))return{status:302,headers:{location:"/login"}};if(!token)throw refuse(401,"Unauthenticated.");if(this.limit(),!this.apiEnabled)throw refuse(403,"A\
PI is disabled.",{success:!0});let can=ability=>token.abilities.includes(ability)||token.abilities.includes("root"),needed=method==="GET"?"read":ACTION.test(path3)?"deploy":"write";if(!can(needed))throw refuse(
403,`Missing required permissions: ${needed}`);if(token.isMember&&(needed!=="read"||path3.endsWith("/envs")))throw refuse(403,"This action is unauthorized.");let body=needed==="write"&&method!=="DELET\
E"?bodyOf(request):{},sensitive=can("read:sensitive")&&!token.isMember;return route.handle({world:this,request,params:route.params,body,sensitive})}limit(){let now=this.timeline.now();if(now>=this.window.
endsAt&&(this.window={endsAt:now+6e4,requests:0}),!this.rateLimit||++this.window.requests<=REQUESTS_A_MINUTE)return;let headers={"retry-after":String(Math.ceil((this.window.endsAt-now)/1e3))};throw new Refusal(
{status:429,headers,body:{message:"Too Many Attempts."}})}};function bodyOf({headers,body}){let data=headers["content-type"]?.includes("application/json")?parseJson(body):void 0;if(!isRecord(data)||Object.
keys(data).length===0)throw refuse(400,"Invalid request.",{error:"Invalid JSON."});return mapValues(data,trimmed)}function trimmed(value){return typeof value=="string"?value.trim()||null:Array.isArray(
value)?value.map(trimmed):isRecord(value)?mapValues(value,trimmed):value}var textIn=(body,key)=>typeof body[key]=="string"?body[key]:"",numberIn=(body,key)=>typeof body[key]=="number"?body[key]:void 0;function holdList({timeline,lagMs},app,kind){let now=timeline.now();app.staleLists=app.staleLists.filter(({until})=>until>now),app.staleLists.push({kind,until:now+lagMs,items:app[kind].map(item=>({...item}))})}
function laggingList({timeline},app,kind){return app.staleLists.find(list5=>list5.kind===kind&&list5.until>timeline.now())?.items??app[kind].map(item=>({...item}))}import{createHash as createHash3}from"node:crypto";import{createHash as createHash2}from"node:crypto";var REFERENCE=/^(?:([^/]+[.:][^/]*|localhost)\/)?([a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@(sha256:[0-9a-f]{64}))?$/,HUB=["docker.io","index.\
docker.io","registry-1.docker.io","docker-hub-mirror.fly.io"],Registry=class{constructor(world){this.world=world}world;builds=[];pushes=new Map;contents=new Map;push(ref,content=ref){let{timeline,lagMs}=this.
world,name=nameOf(parse(ref)),count=(this.pushes.get(name)?.count??0)+1;this.pushes.set(name,{count,visibleAt:count===1&&name.startsWith("registry.fly.io/")?timeline.now()+lagMs:0}),this.contents.set(
digestOf(name,count),content)}resolve(ref){let parsed=parse(ref);if(!parsed)return"invalid";let name=nameOf(parsed),pushed=this.pushes.get(name),needsPush=name.includes("missing")||/^registry\.fly\.io\/.*:flyplan-/.
test(name);if(pushed?pushed.visibleAt>this.world.timeline.now():needsPush)return"missing";let digest=parsed.digest??digestOf(name,pushed?.count??0);return this.contents.has(digest)||this.contents.set(
digest,name),{...parsed,tag:parsed.tag??(parsed.digest?void 0:"latest"),digest,labels:{}}}says(digest,word){return this.contents.get(digest)?.includes(word)??!1}};function parse(ref){let[,host="docker\
.io",path3,tag,digest]=REFERENCE.exec(ref)??[];if(path3===void 0)return;let onHub=HUB.includes(host);return{registry:onHub?"docker-hub-mirror.fly.io":host,repository:onHub&&!path3.includes("/")?`libra\
ry/${path3}`:path3,tag,digest}}var nameOf=ref=>`${ref?.registry}/${ref?.repository}:${ref?.tag??"latest"}`,digestOf=(name,count)=>`sha256:${createHash2("sha256").update(`${name} ${count}`).digest("hex")}`;var refuse2=(status,error,code)=>new Refusal({status,body:{error,...code&&{status:code}}}),OPEN_REGIONS="ams arn bom cdg dfw ewr fra gru iad jnb lax lhr nrt ord sin sjc syd yyz".split(" "),RETIRED_REGIONS="\
atl bog bos den eze gdl gig hkg mad mia otp phx qro scl sea waw yul".split(" "),NEAREST_REGION="iad",ULID_DIGITS="0123456789ABCDEFGHJKMNPQRSTVWXYZ",World=class{constructor(timeline,bootMs,quirks,seed=0){
this.timeline=timeline;this.bootMs=bootMs;this.quirks=quirks;this.seed=seed;this.lagMs=Math.min(quirks.promptLists?500:5e3,bootMs*.6),this.addApp("taken","strangers")}timeline;bootMs;quirks;seed;orgs=[
"personal","acme"];apps=new Map;registry=new Registry(this);moments=[];lagMs;gateway;organizations=new Map;tokens=new Map;occasions=new Map;counter=0;id(length){return createHash3("sha256").update(String(
++this.counter)).digest("hex").slice(0,length)}ulid(){return Math.floor(this.timeline.now()).toString(32).padStart(10,"0").replace(/./g,digit=>ULID_DIGITS.charAt(parseInt(digit,32)))+this.id(16).toUpperCase()}sometimes(what,oneIn){
let count=(this.occasions.get(what)??this.seed)+1;return this.occasions.set(what,count),count%oneIn===0}requestId(){return`${this.ulid()}-${NEAREST_REGION}`}token(scope){let macaroon=`fm2_${this.id(40)}`;
return this.tokens.set(macaroon,scope),`FlyV1 ${macaroon},fm2_${this.id(40)}`}authenticate(header){let[macaroon="",discharge]=/^(?:Bearer FlyV1|Bearer|FlyV1) (\S+)$/.exec(header??"")?.[1]?.split(",")??
[];return discharge?this.tokens.get(macaroon):void 0}org(slug){let org=this.organizations.get(slug)??{id:`org_${btoa(slug).replaceAll("=","")}`,slug,rawSlug:slug==="personal"?"owner-123":slug,members:[
{id:"user_owner",email:"owner@example.com",role:"ADMIN"}],invitations:[],peers:[]};return this.organizations.set(slug,org),org}addApp(name,org="personal"){let app={name,org,network:"default",number:1e3+
++this.counter,visibleAt:0,machines:new Map,volumes:[],snapshots:[],ips:[],certificates:[],secrets:new Map,secretsVersion:0,staleSecrets:[],staleLists:[],releases:[]};return this.apps.set(name,app),app}machinesOf(app){
return this.timeline.catchUp(),[...this.apps.get(app)?.machines.values()??[]].filter(({state})=>state!=="destroyed")}},maySee=(token,app)=>token.orgs.includes(app.org)&&(token.app??app.name)===app.name;var TYPES=["v4","v6","shared_v4","private_v6","egress_v4","egress_v6","egress_pair"];function allocate({world,app,body}){let[type,region]=[textIn(body,"type"),textIn(body,"region")];if(!TYPES.includes(
type))throw refuse2(400,"invalid ip address type");let egress=type.startsWith("egress");if(region===""||region==="global"?egress:!OPEN_REGIONS.includes(region)||["shared_v4","private_v6"].includes(type))
throw refuse2(400,`invalid region for an address of type ${type}`);let shared=type==="shared_v4";if(shared&&app.ips.some(each=>each.shared))throw refuse2(409,"app already has a shared IPv4 address");holdList(
world,app,"ips");let add=family=>{let serial=world.id(4),ip=family==="v4"?`198.18.${parseInt(serial.slice(2),16)}.${parseInt(serial.slice(0,2),16)}`:`${type==="private_v6"?"fdaa:0:1:0:1":"2001:db8"}::${parseInt(
serial,16).toString(16)}`,network=type==="private_v6"?{name:textIn(body,"network").replace(/^default$/,""),org_slug:app.org}:null,made={ip,region:shared?"":region||"global",shared,egress,service_name:"",
network,created_at:shared?null:world.timeline.iso()};return app.ips.push(made),made};if(type!=="egress_pair")return ok(add(type.slice(-2)));let[v4,v6]=[add("v4"),add("v6")];return ok({...v4,ip:null,ip_pair:{
v4:v4.ip,v6:v6.ip}})}function release({world,app,params}){if(!app.ips.some(({ip})=>ip===params.ip))throw refuse2(404,"ip assignment not found");return holdList(world,app,"ips"),app.ips=app.ips.filter(
({ip})=>ip!==params.ip),{status:204}}var ADDRESS_ROUTES=[["GET","/apps/:app/ip_assignments",({world,app})=>ok({ips:laggingList(world,app,"ips")})],["POST","/apps/:app/ip_assignments",allocate],["DELET\
E","/apps/:app/ip_assignments/:ip",release]];var appNodeId=({number})=>`app_${number}`;function view2(app){let machines=[...app.machines.values()].filter(({state})=>state!=="destroyed"),idle=app.hasRun?"suspended":"pending";return{id:appNodeId(app),
name:app.name,internal_numeric_id:app.number,organization:{slug:app.org,name:app.org},network:app.network,status:machines.some(({state})=>state==="started")?"deployed":idle,machine_count:machines.length,
volume_count:app.volumes.length}}var affinity=app=>({"fly-flaps-affinity":String(app.number)});function create2({world,token,body}){let[name,org,key]=[textIn(body,"name"),textIn(body,"org_slug"),textIn(
body,"idempotency_key")];if(token.app)throw refuse2(403,"unauthorized");if(!token.orgs.includes(org))throw refuse2(404,"organization not found");if(!/^[a-z0-9-]{1,62}$/.test(name))throw refuse2(422,"V\
alidation failed: Name under 63 chars using numbers, lowercase letters and dashes");let existing=world.apps.get(name);if(existing&&(!key||existing.idempotencyKey!==key))throw refuse2(422,"Validation f\
ailed: Name has already been taken","name_taken");let now=world.timeline.now(),app=existing??Object.assign(world.addApp(name,org),{idempotencyKey:key,network:textIn(body,"network")||"default",visibleAt:now+
world.lagMs});return{status:201,body:{id:name,created_at:Math.floor(now)},headers:affinity(app)}}function list({world,token,request}){let org=request.query.get("org_slug");if(!org)return ok(`404 page \
not found
`,404);if(!token.orgs.includes(org))throw refuse2(404,"organization not found");let apps=[...world.apps.values()].filter(app=>app.org===org&&maySee(token,app)).map(view2);return ok({total_apps:apps.length,
apps})}function listRegions({quirks}){let regions=[...OPEN_REGIONS,...RETIRED_REGIONS].sort().map(code=>({code,name:code.toUpperCase(),deprecated:RETIRED_REGIONS.includes(code),gateway_available:OPEN_REGIONS.
includes(code),requires_paid_plan:!1}));return ok({[quirks.olderReplies?"regions":"Regions"]:regions,nearest:NEAREST_REGION})}var APP_ROUTES=[["GET","/apps",list],["POST","/apps",create2],["GET","/app\
s/:app",({app})=>({status:200,body:view2(app),headers:affinity(app)})],["DELETE","/apps/:app",({world,app})=>(world.apps.delete(app.name),{status:202})],["GET","/tokens/current",({token})=>ok({tokens:token.
orgs.map(org=>({org_slug:org,organization:org,token_id:`token-${org}`,apps:token.app&&[token.app]}))})]];var statusOf2=({configured})=>configured?"Ready":"Awaiting configuration";function detail(app,certificate){let{hostname,configured}=certificate,base=hostname.replace(/^\*\./,""),addresses=app.ips.filter(
({egress,ip})=>!egress&&!ip.startsWith("fdaa:")).map(({ip})=>ip);return{hostname,configured,acme_requested:!0,status:statusOf2(certificate),certificates:[{source:"fly",status:configured?"active":"pend\
ing_validation"}],dns_requirements:{a:addresses.filter(ip=>!ip.includes(":")),aaaa:addresses.filter(ip=>ip.includes(":")),cname:`${app.number}.${app.name}.fly.dev`,acme_challenge:{name:`_acme-challeng\
e.${base}`,target:`${base}.${app.number}.flydns.net`},ownership:{name:`_fly-ownership.${base}`,app_value:`app-${app.number}`,org_value:`org-${app.org}`}}}}function list2({world,app,request:{query}}){let all=laggingList(
world,app,"certificates"),start2=Number(atob(query.get("cursor")??"")),end=start2+Math.min(500,Number(query.get("limit")??25));return ok({certificates:all.slice(start2,end).map(each=>({...each,status:statusOf2(
each)})),total_count:all.length,next_cursor:end<all.length?btoa(`${end}`):void 0})}function create3({world,app,body}){let hostname=textIn(body,"hostname").toLowerCase();if(!/^(\*\.)?([a-z0-9-]+\.)+[a-z0-9-]+$/.
test(hostname))throw refuse2(422,"Validation failed: Hostname is invalid");if(app.certificates.some(each=>each.hostname===hostname))throw refuse2(422,"Hostname already exists on app");let certificate={
hostname,configured:!1};return holdList(world,app,"certificates"),app.certificates.push(certificate),ok(detail(app,certificate),201)}function find({app,params,request}){let certificate=app.certificates.
find(({hostname})=>hostname===params.hostname);if(!certificate||request.path.includes("*"))throw refuse2(404,"certificate not found");return certificate}function destroy(call){return holdList(call.world,
call.app,"certificates"),call.app.certificates.splice(call.app.certificates.indexOf(find(call)),1),{status:204}}var ALL="/apps/:app/certificates",CERTIFICATE_ROUTES=[["GET",ALL,list2],["POST",`${ALL}/\
acme`,create3],["GET",`${ALL}/:hostname`,call=>ok(detail(call.app,find(call)))],["DELETE",`${ALL}/:hostname`,destroy]];var graphqlError=(message,code)=>new GraphQLError(message,{extensions:{code}}),notFound=type=>graphqlError(`Could not find ${type}`,"NOT_FOUND"),notAuthorized=type=>graphqlError(`Not authorized to acc\
ess this ${type}`,"UNAUTHORIZED"),LONGEST_PAGE=25;function connection(items,{first,after},field="nodes"){let start2=Number(atob(after??"")),end=start2+Math.min(first??LONGEST_PAGE,LONGEST_PAGE);return{
[field]:items.slice(start2,end),pageInfo:{hasNextPage:end<items.length,endCursor:btoa(`${end}`)}}}var types=`
  extend type Queries {
    organization(id: ID, slug: String): Organization
    organizations(first: Int, after: String): OrganizationConnection!
    nearestRegion(wireguardGateway: Boolean): Region!
  }
  extend type Mutations {
    createOrganizationInvitation(input: CreateOrganizationInvitationInput!): CreateOrganizationInvitationPayload
    deleteOrganizationInvitation(input: DeleteOrganizationInvitationInput!): DeleteOrganizationInvitationPayload
    updateOrganizationMembership(input: UpdateOrganizationMembershipInput!): UpdateOrganizationMembershipPayload
    deleteOrganizationMembership(input: DeleteOrganizationMembershipInput!): DeleteOrganizationMembershipPayload
  }
  extend type App { organization: Organization! }
  type Region { code: String!, gatewayAvailable: Boolean! }
  type PageInfo { hasNextPage: Boolean!, endCursor: String }
  type Organization {
    id: ID!, slug: String!, rawSlug: String!, name: String!, type: OrganizationType!, viewerRole: String!
    members(first: Int, after: String): OrganizationMembershipsConnection!
    invitations(first: Int, after: String): OrganizationInvitationConnection!
    wireGuardPeers(first: Int, after: String): WireGuardPeerConnection!
  }
  enum OrganizationType { PERSONAL SHARED }
  enum OrganizationMemberRole { ADMIN MEMBER }
  type User { id: ID!, email: String!, name: String }
  type OrganizationConnection { nodes: [Organization], pageInfo: PageInfo! }
  type OrganizationMembershipsConnection { edges: [OrganizationMembershipsEdge], pageInfo: PageInfo! }
  type OrganizationMembershipsEdge { role: OrganizationMemberRole!, node: User }
  type OrganizationInvitationConnection { nodes: [OrganizationInvitation], pageInfo: PageInfo! }
  type OrganizationInvitation { id: ID!, email: String!, redeemed: Boolean! }
  input CreateOrganizationInvitationInput { organizationId: ID!, email: String! }
  input DeleteOrganizationInvitationInput { invitationId: ID! }
  input UpdateOrganizationMembershipInput { organizationId: ID!, userId: ID!, role: OrganizationMemberRole! }
  input DeleteOrganizationMembershipInput { organizationId: ID!, userId: ID! }
  type CreateOrganizationInvitationPayload { invitation: OrganizationInvitation! }
  type DeleteOrganizationInvitationPayload { organization: Organization! }
  type UpdateOrganizationMembershipPayload { organization: Organization!, user: User! }
  type DeleteOrganizationMembershipPayload { organization: Organization!, user: User! }
`;function findOrg(world,token,matches){let org=token.orgs.map(slug=>world.org(slug)).find(matches);if(!org)throw notFound("Organization");return org}function viewOrg(org,token){let people=list5=>{if(token.
app)throw notAuthorized("organization");return list5()},edgeOf=({role,...node})=>({role,node});return{id:org.id,slug:org.slug,rawSlug:org.rawSlug,name:org.rawSlug,type:org.slug==="personal"?"PERSONAL":
"SHARED",viewerRole:token.app||token.readOnly?"member":"admin",members:page=>people(()=>connection(org.members.map(edgeOf),page,"edges")),invitations:page=>people(()=>connection(org.invitations,page)),
wireGuardPeers:page=>connection(org.peers,page)}}var ORGANIZATIONS={types,resolvers(world,token){let administer=matches=>{let org=findOrg(world,token,matches);if(token.app||token.readOnly)throw notAuthorized("organization");return org},membership=({
input})=>{let org=administer(({id})=>id===input.organizationId),user=org.members.find(({id})=>id===input.userId);if(!user)throw notFound("User");return{org,user,organization:viewOrg(org,token)}};return{
nearestRegion:()=>({code:NEAREST_REGION,gatewayAvailable:!0}),organization:({id,slug})=>viewOrg(findOrg(world,token,org=>org.id===id||org.slug===slug||org.rawSlug===slug),token),organizations:page=>connection(
token.orgs.map(slug=>viewOrg(world.org(slug),token)),page),createOrganizationInvitation({input}){let org=administer(({id})=>id===input.organizationId),email=input.email.toLowerCase();if(org.members.some(
member=>member.email===email))throw graphqlError("Validation failed: Email is already a member","UNPROCESSABLE");let invitation={id:`invitation_${world.id(12)}`,email,redeemed:!1};return org.invitations.
push(invitation),{invitation}},deleteOrganizationInvitation({input}){let org=administer(({invitations})=>invitations.some(({id})=>id===input.invitationId));return org.invitations=org.invitations.filter(
({id})=>id!==input.invitationId),{organization:viewOrg(org,token)}},updateOrganizationMembership(args){let found=membership(args);return found.user.role=args.input.role,found},deleteOrganizationMembership(args){
let found=membership(args);return found.org.members=found.org.members.filter(member=>member!==found.user),found}}}};import{createHash as createHash4}from"node:crypto";var types2=`
  extend type Mutations {
    addWireGuardPeer(input: AddWireGuardPeerInput!): AddWireGuardPeerPayload
    removeWireGuardPeer(input: RemoveWireGuardPeerInput!): RemoveWireGuardPeerPayload
  }
  type WireGuardPeerConnection { nodes: [WireGuardPeer], pageInfo: PageInfo! }
  type WireGuardPeer { id: ID!, name: String!, region: String!, network: String, pubkey: String!, peerip: String! }
  input AddWireGuardPeerInput {
    organizationId: ID!, name: String!, pubkey: String!, region: String, network: String, ephemeral: Boolean
  }
  input RemoveWireGuardPeerInput { organizationId: ID!, name: String! }
  type AddWireGuardPeerPayload { peerip: String!, endpointip: String!, pubkey: String!, network: String }
  type RemoveWireGuardPeerPayload { organization: Organization! }
`,invalid2=what=>graphqlError(`Validation failed: ${what}`,"UNPROCESSABLE"),PEERS={types:types2,resolvers(world,token){let writable3=organizationId=>{let org=findOrg(world,token,({id})=>id===organizationId);
if(token.readOnly)throw notAuthorized("organization");return org};return{async addWireGuardPeer({input}){let org=writable3(input.organizationId),{name,pubkey}=input,region=input.region??NEAREST_REGION;
if(!/^[A-Za-z0-9-]+$/.test(name))throw invalid2("Name must consist solely of letters, numbers, and the dash");if(org.peers.some(peer2=>peer2.name===name))throw invalid2("Name has already been taken");
if(!/^[A-Za-z0-9+/]{43}=$/.test(pubkey))throw invalid2("Pubkey is invalid");if(!OPEN_REGIONS.includes(region))throw invalid2("Region has no gateway");let peer={id:`peer_${world.id(12)}`,name,region,pubkey,
network:input.network??null,ephemeral:input.ephemeral??!1,peerip:`fdaa:0:1:a7b:1${world.id(3)}:0:a:2`};org.peers.push(peer);let answer2={peerip:peer.peerip,endpointip:`${region}1.gateway.invalid`,pubkey:createHash4(
"sha256").update(region).digest("base64"),...await world.gateway?.added(peer,org)};return peer.peerip=answer2.peerip,{...answer2,network:peer.network}},async removeWireGuardPeer({input}){let org=writable3(
input.organizationId),peer=org.peers.find(({name})=>name===input.name);if(!peer)throw notFound("WireGuardPeer");return org.peers=org.peers.filter(each=>each!==peer),await world.gateway?.removed?.(peer,
org),{organization:viewOrg(org,token)}}}}};var types3=`
  scalar JSON
  extend type Queries { app(name: String): App }
  extend type Mutations {
    createRelease(input: CreateReleaseInput!): CreateReleasePayload
    updateRelease(input: UpdateReleaseInput!): UpdateReleasePayload
  }
  type App {
    id: ID!, name: String!, network: String
    image(ref: String!): Image
    releasesUnprocessed(first: Int): ReleaseUnprocessedConnection!
  }
  type Image { id: ID!, ref: String!, digest: String! }
  type ReleaseUnprocessedConnection { nodes: [ReleaseUnprocessed] }
  type ReleaseUnprocessed { id: ID!, version: Int!, status: String!, imageRef: String, configDefinition: JSON }
  type Release { id: ID!, version: Int!, status: String! }
  enum DeploymentStrategy { ROLLING IMMEDIATE CANARY BLUEGREEN }
  input CreateReleaseInput { appId: ID!, image: String!, platformVersion: String!, strategy: DeploymentStrategy!, definition: JSON! }
  input UpdateReleaseInput { releaseId: ID!, status: String, metadata: JSON }
  type CreateReleasePayload { release: Release }
  type UpdateReleasePayload { release: Release! }
`,RELEASES={types:types3,resolvers(world,token){let find2=matches=>{let app=[...world.apps.values()].find(matches);if(!app||!maySee(token,app))throw notFound("App");return app},refuseReadOnly=type=>{if(token.
readOnly)throw notAuthorized(type)};return{app({name}){let app=find2(each=>each.name===name);return{id:appNodeId(app),name,network:app.network==="default"?null:app.network,organization:()=>viewOrg(world.
org(app.org),token),releasesUnprocessed:({first=20})=>({nodes:app.releases.toReversed().slice(0,first)}),image({ref}){world.quirks.narrowReadOnly&&refuseReadOnly("image");let image=world.registry.resolve(
ref);if(typeof image=="string"){if(world.quirks.nullForUnreadableImage)return null;throw new GraphQLError(`Authentication required to access image "${ref}"`)}return{id:`img_${image.digest.slice(7,23)}`,
digest:image.digest,ref:`${image.registry}/${image.repository}:${image.tag}`}}}},createRelease({input}){let app=find2(each=>appNodeId(each)===input.appId);refuseReadOnly("app");let version=app.releases.
length+1,release3={id:world.id(16),version,status:"pending",imageRef:input.image,configDefinition:input.definition};return app.releases.push(release3),{release:release3}},updateRelease({input}){let isMeant=({
id})=>id===input.releaseId,release3=find2(app=>app.releases.some(isMeant)).releases.find(isMeant);return refuseReadOnly("release"),{release:release3&&Object.assign(release3,{status:input.status??release3.
status})}}}}};var PARTS=[RELEASES,ORGANIZATIONS,PEERS],sandboxSchema=once(()=>buildSchema(`schema { query: Queries mutation: Mutations } type Queries type Mutations ${PARTS.map(({types:types4})=>types4).join(`
`)}`));async function answerGraphql(world,token,request){let body=parseJson(request.body);if(!isRecord(body)||typeof body.query!="string")return ok({errors:[{message:"No query string was present"}]});
if(!token)return ok({data:null,errors:[graphqlError("You must be authenticated to view this.","UNAUTHORIZED")]});let rootValue=Object.fromEntries(PARTS.flatMap(part=>Object.entries(part.resolvers(world,
token)))),variableValues=isRecord(body.variables)?body.variables:void 0;return ok(await graphql({schema:sandboxSchema(),source:body.query,rootValue,variableValues}))}var OWNER="00000000-0000-4000-8000-000000000000@tokens.fly.io",leaseError=(status,message)=>new Refusal({status,body:{status:"error",message}}),nonceOf=({request})=>request.headers["fly-machine-lease-\
nonce"],heldMessage=({id,lease})=>`machine ID ${id} lease currently held by ${OWNER}, expires at ${new Date(lease?.expiresAt??0).toISOString().replace(/\.\d+/,"")}`;function findMachine({world,app,params}){
let machine=app.machines.get(params.id??"");if(!machine||machine.visibleAt>world.timeline.now())throw refuse2(404,"machine not found");return machine}function writable2(call){let machine=findMachine(call);
if(machine.state.startsWith("destroy"))throw refuse2(404,"not_found: machine not found");if(machine.hostStatus!=="ok")throw refuse2(408,"deadline_exceeded: could not reach the host");return machine}function withLease(call){
let machine=writable2(call);if(machine.heldLease&&machine.heldLease.nonce!==nonceOf(call))throw refuse2(409,heldMessage(machine));return machine}function grantLease(world,machine,ttl,description){return machine.
lease={nonce:machine.heldLease?.nonce??world.id(12),expiresAt:world.timeline.now()+ttl*1e3,description},machine.lease}function envelope({heldLease:lease,version},status){if(!lease)throw leaseError(404,
"lease not found");let data={nonce:lease.nonce,expires_at:Math.floor(lease.expiresAt/1e3),owner:OWNER,description:lease.description,version};return ok({status:"success",data},status)}function acquire(call){
let machine=writable2(call);if(machine.heldLease&&machine.heldLease.nonce!==nonceOf(call))throw nonceOf(call)?leaseError(403,"invalid lease nonce"):leaseError(409,heldMessage(machine));return grantLease(
call.world,machine,numberIn(call.body,"ttl")??Number(call.request.query.get("ttl")??60),textIn(call.body,"description")),envelope(machine,201)}function release2(call){let machine=findMachine(call);if(!machine.
heldLease)throw leaseError(404,"lease not found");if(machine.heldLease.nonce!==nonceOf(call))throw leaseError(403,"invalid lease nonce");return machine.lease=void 0,ok({status:"success",data:{ok:!0}})}
var LEASE="/apps/:app/machines/:id/lease",LEASE_ROUTES=[["GET",LEASE,call=>envelope(findMachine(call),200)],["POST",LEASE,acquire],["DELETE",LEASE,release2]];var PROCESS="cmd entrypoint env env_from exec secrets user",CHECK="grace_period headers interval method path port protocol timeout tls_server_name tls_skip_verify type",KEYS=[[/^$/,"auto_destroy cache\
_disk checks containers disable_machine_autostart dns env files guest image init metadata metrics mounts processes restart rootfs schedule services size spot standbys statics stop_config volumes"],[/^cache_(disk|drive)$/,
"size_mb"],[/^checks\.\*$/,`kind ${CHECK}`],[/^containers\.\*$/,`depends_on files healthchecks image mounts name restart stop ${PROCESS}`],[/^containers\.\*\.mounts\.\*$/,"name path"],[/\.depends_on\.\*$/,
"condition name"],[/\.env_from\.\*$/,"env_var field_ref"],[/\.secrets\.\*$/,"env_var name"],[/files\.\*$/,"guest_path image_config mode raw_value secret_name"],[/\.healthchecks\.\*$/,"exec failure_thr\
eshold grace_period http interval kind name success_threshold tcp timeout unhealthy"],[/\.healthchecks\.\*\.exec$/,"command"],[/\.healthchecks\.\*\.http$/,"headers method path port scheme tls_server_n\
ame tls_skip_verify"],[/\.healthchecks\.\*\.tcp$/,"port"],[/\.headers\.\*$/,"name values"],[/restart$/,"max_retries policy"],[/(^stop_config|\.stop)$/,"signal timeout"],[/^dns$/,"dns_forward_rules hos\
tname hostname_fqdn nameservers options searches skip_registration"],[/^dns\.dns_forward_rules\.\*$/,"addr basename"],[/^dns\.options\.\*$/,"name value"],[/^guest$/,"cpu_kind cpus gpu_kind gpus host_d\
edication_id kernel_args max_memory_mb memory_mb persist_rootfs"],[/^init$/,"cmd entrypoint exec kernel_args swap_size_mb tty"],[/^metrics$/,"https path port"],[/^mounts\.\*$/,"add_size_gb encrypted e\
xtend_threshold_percent name path size_gb size_gb_limit volume"],[/^processes\.\*$/,`ignore_app_secrets ${PROCESS}`],[/^rootfs$/,"persist size_gb"],[/^services\.\*$/,"autostart autostop checks concurr\
ency force_instance_description force_instance_key internal_port min_machines_running ports protocol"],[/^services\.\*\.checks\.\*$/,CHECK],[/\.concurrency$/,"hard_limit soft_limit type"],[/\.ports\.\*$/,
"end_port force_https handlers http_options port proxy_proto_options start_port tls_options"],[/\.http_options$/,"compress h2_backend headers_read_timeout idle_timeout replay_cache response"],[/\.replay_cache\.\*$/,
"allow_bypass name path_prefix ttl_seconds type"],[/\.http_options\.response$/,"headers pristine"],[/\.proxy_proto_options$/,"version"],[/\.tls_options$/,"alpn default_self_signed versions"],[/^spot$/,
"max_price_fraction"],[/^statics\.\*$/,"guest_path index_document tigris_bucket url_prefix"],[/^volumes\.\*$/,"image name temp_dir"],[/\.temp_dir$/,"size_mb storage_type"]];function knownKeys(path3,isOlder){
let keys=KEYS.find(([pattern])=>pattern.test(path3))?.[1];return(isOlder?keys?.replace("cache_disk","cache_drive"):keys)?.split(" ")}var KEEPS_ZERO=/^(init\.swap_size_mb|disable_machine_autostart|stop_config\.\w+|statics\.\*\.\w+|services\.\*\.(autostart|autostop|min_machines_running))$|checks\.\*\.\w+$|ports\.\*\.(\w*port|\w+_options\..+)$|\.(raw_value|secret_name)$/,
FREE_MAP=/(^|\.)(env|metadata|response\.headers)$/,DURATION=/^(stop_config\.timeout|(services\.\*\.)?checks\.\*\.(interval|timeout|grace_period))$/,UNIT_MS={ns:1e-6,us:.001,\u00B5s:.001,ms:1,s:1e3,m:6e4,
h:36e5};function goDuration(value){let parts=[...String(value).matchAll(/([\d.]+)(ns|us|µs|ms|s|m|h)/g)];if(typeof value!="number"&&value!=="0"&&parts.length===0)throw refuse2(400,`time: invalid dura\
tion "${String(value)}"`);let size=typeof value=="number"?value/1e6:parts.reduce((sum,[,count,unit=""])=>sum+Number(count)*(UNIT_MS[unit]??0),0),tidy=count=>Number(count.toPrecision(13)),sign=String(value).
startsWith("-")?"-":"";if(size===0)return"0s";if(size<1e3)return sign+(size>=1?`${tidy(size)}ms`:size>=.001?`${tidy(size*1e3)}\xB5s`:`${tidy(size*1e6)}ns`);let[hours,minutes]=[Math.floor(size/36e5),Math.
floor(size/6e4)%60];return`${sign}${hours?`${hours}h`:""}${hours||minutes?`${minutes}m`:""}${tidy(size%6e4/1e3)}s`}function roundTrip(value,path3,isOlder){if(value==null)return;if(DURATION.test(path3))
return goDuration(value);if(path3==="services.*.autostop"&&value!=="suspend")return value===!0||value==="stop";if(Array.isArray(value))return value.length===0?void 0:value.map(item=>isRecord(item)?roundTrip(
item,`${path3}.*`,isOlder):item);if(!isRecord(value))return value||KEEPS_ZERO.test(path3)?value:void 0;if(FREE_MAP.test(path3)){if(!path3.endsWith("headers")&&Object.values(value).some(item=>typeof item!=
"string"))throw refuse2(400,`json: cannot unmarshal number into Go struct field MachineConfig.config.${path3} of type string`);return Object.keys(value).length>0?value:void 0}let known=knownKeys(path3,
isOlder),pathTo=key=>[path3,path3==="checks"?"*":key].filter(Boolean).join("."),entries=Object.entries(value).filter(([key])=>known?.includes(key)??!0).map(([key,item])=>[key,roundTrip(item,pathTo(key),
isOlder)]).filter(([,item])=>item!==void 0);return path3==="checks"&&entries.length===0?void 0:Object.fromEntries(entries)}function checkGuest({cpu_kind:kind,cpus=0,memory_mb:memory=0,gpus,gpu_kind}){
if(gpus||gpu_kind)throw refuse2(400,"invalid config.guest, GPU machines are not supported");if(kind!=="shared"&&kind!=="performance")throw refuse2(400,"invalid config.guest.cpu_kind");let[mostCpus,least,
most,step]=kind==="shared"?[8,256,2048,256]:[16,2048,8192,1024];if(cpus<1||cpus>mostCpus||cpus>1&&cpus%2===1)throw refuse2(400,"invalid config.guest.cpus, unsupported count");if(memory<least*cpus)throw refuse2(
400,`invalid config.guest.memory_mb, minimum required ${least*cpus} MiB`);if(memory>most*cpus)throw refuse2(400,`invalid config.guest.memory_mb, cannot exceed ${most*cpus} MiB`);if(memory%step!==0)throw refuse2(
400,`invalid config.guest.memory_mb, must be a multiple of ${step} MiB`)}function acceptConfig(sent,quirks){let config=isRecord(sent)?roundTrip(sent,"",!!quirks.olderReplies):{};if(!config.image)throw refuse2(
400,"config.image: invalid image identifier");if((config.mounts?.length??0)>1)throw refuse2(400,"invalid config.mounts, only 1 volume supported");if(!["no","always","on-failure",void 0].includes(config.
restart?.policy))throw refuse2(400,"invalid config.restart.policy");let guest=config.guest??{cpu_kind:"shared",cpus:1,memory_mb:256};checkGuest(guest);let services=config.services?.map(service=>({...quirks.
fillsDefaults&&{protocol:"tcp",internal_port:8080,autostart:!0},...service,...quirks.fillsDefaults&&{concurrency:{type:"connections",soft_limit:20,...service.concurrency}},force_instance_key:null})),usual=quirks.
fillsDefaults?{restart:{policy:"on-failure",max_retries:10},dns:{}}:{restart:{}};return{init:{},...usual,...config,guest,...services&&{services}}}function checkNames({checks={},services=[]}){let ofServices=services.
flatMap(({checks:checks2=[],internal_port})=>checks2.map(({type})=>`${type}-${internal_port}`));return[...Object.keys(checks),...ofServices.map((name,index)=>`servicecheck-${String(index).padStart(2,"\
0")}-${name}`)]}function viewOf(machine,{version,state,config,imageRef,events,checks}){let{id,name,region,world,hostStatus}=machine,{image,metadata,guest}=config,cordoned=machine.cordoned||machine.isAutostopped&&!!world.
quirks.autostopCordons,fromHost={config,events:events.slice(0,5),...checks.length>0&&{checks}};return{id,name,state,region,instance_id:version,...!world.quirks.olderReplies&&{version,cordoned},private_ip:`\
fdaa:0:1:a7b:1:${id.slice(0,4)}:${id.slice(4,8)}:2`,...hostStatus==="ok"?fromHost:{config:null,incomplete_config:{image,metadata,guest}},image_ref:imageRef,created_at:machine.createdAt,updated_at:world.
timeline.iso(),host_status:hostStatus}}var AT_REST=["started","stopped","suspended","failed"],REMEMBERED_MS=10*6e4,FLAKY_MS=4e3,SLOW_PULL=14,CHATTY_EVENTS=["metadata_update","restart","update","suspension"],SimMachine=class{constructor(world,app,name,region){
this.world=world;this.app=app;this.name=name;this.region=region;this.id=world.id(14),this.createdAt=world.timeline.iso(),app.machines.set(this.id,this)}world;app;name;region;id;createdAt;state="pendin\
g";version="";config;imageRef;events=[];checks=[];secrets=new Map;cordoned=!1;isAutostopped=!1;hostStatus="ok";hostIsFull=!1;visibleAt=0;writtenAt=0;metadataWrittenAt=-1/0;isBetweenVersions=!1;lease;versions=[];logs=[];outgoing;replaced=[];lingeringChecks=[];listings=[];epoch=0;isParked=!1;get isMoving(){
return!AT_REST.includes(this.state)&&!this.isParked}get isPulling(){return this.isMoving&&["pending","created","replacing"].includes(this.state)}get heldLease(){return this.lease&&this.lease.expiresAt>
this.world.timeline.now()?this.lease:void 0}get isServing(){return this.state!=="started"||this.cordoned||this.hostStatus!=="ok"?!1:(this.checks===this.lingeringChecks?[]:this.checks).filter(({status})=>status===
"passing").length===checkNames(this.config).length}get shown(){return this.outgoing??this}launch(config,imageRef,start2){let{quirks,timeline,bootMs}=this.world;!quirks.promptMachines&&this.world.sometimes(
"unseen machine",2)&&(this.visibleAt=timeline.now()+.3*bootMs),this.adopt(config,imageRef),this.become("pending","launch"),this.later(.1,()=>{this.become("created"),this.later(.3,()=>{this.writtenAt=timeline.
now(),start2?this.boot(.4):quirks.staysCreated?this.isParked=!0:this.become("stopped")})})}update(config,imageRef,skipLaunch){let{quirks,timeline}=this.world,wasRunning=this.state==="started",old=this.
supersede(config);this.adopt(config,imageRef),quirks.checksLinger&&wasRunning&&(this.lingeringChecks=old.checks);let pull2=!quirks.promptUpdates&&this.world.sometimes("slow update",7)?SLOW_PULL:.2;quirks.
promptUpdates||this.showOutgoing(old,pull2),this.become(quirks.promptUpdates?"replacing":"created","launch"),this.later(pull2,()=>{if(this.writtenAt=timeline.now(),skipLaunch||!(wasRunning||quirks.updateStarts))
return this.become("stopped","update");quirks.stopsInBetween&&wasRunning&&(this.isBetweenVersions=!0,this.become("stopped","exit",{exit_event:{exit_code:143,signal:-1}})),this.later(.2,()=>this.boot(.4))})}start(){
this.epoch++,this.boot(.4)}stop(to="stopped"){this.epoch++,this.become(to==="stopped"?"stopping":"suspending",to==="stopped"?"stop":"suspension"),this.later(.2,()=>this.become(to,"exit",{exit_event:{exit_code:130,
signal:-1,requested_stop:!0}}))}autostop(){this.isAutostopped=!0,this.stop()}exit(code,restarts=0){let{quirks}=this.world;this.epoch++;let{policy="on-failure",max_retries:retries=10}=this.config.restart??
{},restarting=policy==="always"||policy==="on-failure"&&code!==0&&restarts<retries,exit_event={...code&&{exit_code:code},signal:-1,guest_signal:-1,...restarting&&{restarting}},detail2=quirks.olderReplies?
{MonitorEvent:{exit_event}}:{exit_event};if(this.become("stopped","exit",{...detail2,restart_count:restarts}),this.print(`Main child exited normally with code: ${code}`),restarting)return this.boot(Math.
min(.4*2**restarts,100),restarts+1);this.config.auto_destroy&&(quirks.alwaysAutoDestroys||!this.world.sometimes("finished machine stays",3))&&this.destroy()}loseHost(){this.setHostStatus("unreachable")}regainHost(){
this.setHostStatus("ok")}destroy(){this.epoch++,this.isParked=!1,this.outgoing=void 0,this.become("destroying","destroy"),this.later(.4,()=>{this.lease=void 0,this.become("destroyed");let volume=this.
app.volumes.find(each=>each.attached_machine_id===this.id);volume&&this.later(.4,()=>volume.attached_machine_id=null),this.world.timeline.after(REMEMBERED_MS,()=>this.app.machines.delete(this.id))})}setMetadata(metadata){
this.config={...this.config,metadata},this.metadataWrittenAt=this.world.timeline.now(),this.note("metadata_update"),this.changed()}changed(event){let{timeline,moments,lagMs}=this.world,at=timeline.now();
for(;(this.listings[1]?.at??1/0)<=at-lagMs;)this.listings.shift();this.listings.push({at,view:this.view(),state:this.shown.state});let{image,metadata}=this.config;moments.push({at,app:this.app.name,id:this.
id,group:metadata?.fly_process_group,image,event,serving:this.isServing})}listed(){return this.listings.findLast(({at})=>at<=this.world.timeline.now()-this.world.lagMs)}view(){return viewOf(this,this.
shown)}versionNamed(version){return[this,this.outgoing,...this.replaced].find(each=>each?.version===version)}report(status){this.checks=this.results(status,status==="passing"?"OK":"connect: connection\
 refused"),this.lingeringChecks=[],this.changed()}setHostStatus(status){this.hostStatus=status;for(let volume of this.app.volumes)volume.attached_machine_id===this.id&&(volume.host_status=status);this.
changed()}results(status,output){return checkNames(this.config).map(name=>({name,status,output,updated_at:this.world.timeline.iso()}))}supersede(next){let{version,config,imageRef,events,checks}=this;this.
replaced.push({version,state:"replaced",config,imageRef,events,checks:[]});let metadata=this.world.sometimes("live metadata",2)?next.metadata:config.metadata;return{version,state:"replacing",config:{...config,
metadata},imageRef,events,checks}}showOutgoing(old,pull2){let after=(share,next)=>this.world.timeline.after(share*this.world.bootMs,()=>{this.outgoing?.version===old.version&&(this.outgoing=next,this.
changed())});this.outgoing=old,after(pull2-.1,{...old,state:"stopped",checks:[]}),after(pull2,{...old,state:"replaced",checks:[]}),after(pull2+.1,void 0)}adopt(config,imageRef){this.epoch++,this.version=
this.world.ulid(),this.config=config,this.imageRef=imageRef,this.secrets=this.app.secrets,this.events=[],this.isParked=this.isAutostopped=!1,this.versions.unshift({version:this.version,user_config:config})}boot(share,restarts=0){
this.isParked=this.isBetweenVersions=this.isAutostopped=!1,this.app.hasRun=!0,this.become("starting","restart"),this.later(share,()=>{this.become("started","start"),this.print(`Preparing to run: ${this.
config.init?.cmd?.join(" ")??""}`),this.runProcess(restarts)})}runProcess(restarts){let says=word=>this.world.registry.says(this.imageRef.digest,word),hasChecks=checkNames(this.config).length>0;if(says(
"broken")&&!hasChecks)return this.later(.02,()=>this.exit(1,restarts));if(this.config.auto_destroy||this.config.schedule){let command=this.config.init?.cmd?.join(" ")??"",code=/\bfalse\b/.test(command)?
1:Number(/\bexit (\d+)/.exec(command)?.[1]??0);return this.later(.2,()=>this.exit(code,restarts),Number(/\bsleep (\d+)/.exec(command)?.[1]??0)*1e3)}says("flaky")&&this.later(0,()=>this.exit(2,restarts),
FLAKY_MS),hasChecks&&(this.later(.1,()=>this.report("critical")),!says("broken")&&!says("unhealthy")&&this.later(.2,()=>this.report("passing")))}print(message){this.logs.push({visibleAt:this.world.timeline.
now()+this.world.lagMs,message})}become(state,event,request){this.state=state,this.checks=state==="started"?this.lingeringChecks:[],["stopped","suspended"].includes(state)&&!this.world.quirks.noChecksWhileStopped&&
(this.checks=this.results("warning","the machine hasn't started")),event&&this.note(event,request),this.changed(event)}note(type,request){let{world,state:status}=this;if(world.quirks.fewerEvents&&CHATTY_EVENTS.
includes(type))return;let timestamp=Math.floor(world.timeline.now());this.events=[{id:world.ulid(),type,status,source:"flyd",timestamp,request},...this.events.slice(0,49)]}later(share,happen,extraMs=0){
let{epoch}=this;this.world.timeline.after(share*Math.max(this.world.bootMs,1)+extraMs,()=>this.epoch===epoch&&happen())}};var DONE=ok({ok:!0}),SETTLED=["started","stopped","suspended","failed","destroyed","archived"];function pull(world,{image}){let found=world.registry.resolve(image);if(found==="invalid")throw refuse2(400,
"config.image: invalid image identifier");if(found!=="missing")return found;throw refuse2(400,`failed to get manifest ${image}: request failed: not found [http 404]: {"errors":[{"code":"MANIFEST_UNKNO\
WN"}]}`)}function mounted(config,volume){if(!volume)return config;let{id,name,size_gb,encrypted}=volume;return{...config,mounts:config.mounts?.map(mount=>({...mount,volume:id,name,size_gb,...encrypted&&
{encrypted}}))}}function inTransition({quirks},{state}){return quirks.transitionStatus===422?refuse2(422,"unable to process the request"):quirks.transitionStatus===412?refuse2(412,`failed_precondition\
: machine is ${state}`):refuse2(409,"aborted: machine update failed due to concurrent update")}function claimVolume(app,config,region){let wanted=config.mounts?.[0];if(!wanted)return;let usable=app.volumes.
filter(({state})=>!state.includes("destroy")),volume=usable.find(({id})=>id===wanted.volume)??usable.find(each=>each.name===wanted.volume&&!each.attached_machine_id&&each.region===(region||each.region));
if(!volume||region&&volume.region!==region)throw refuse2(400,"invalid config.mounts, volume not found in this region");if(volume.attached_machine_id)throw refuse2(412,`failed_precondition: volume alre\
ady claimed by machine ${volume.attached_machine_id}`);if(volume.host_status!=="ok")throw refuse2(408,"deadline_exceeded: could not reach the host");if(!["created","hydrating"].includes(volume.state))
throw refuse2(412,`failed_precondition: volume is ${volume.state}`);return volume}function createMachine(world,app,body){if(app.legacy)throw refuse2(422,"Apps for machines must be created via the Mach\
ines API. See https://fly.io/docs/machines/");let config=acceptConfig(body.config,world.quirks),others=[...app.machines.values()].filter(({state})=>state!=="destroyed"),name=textIn(body,"name")||`quie\
t-field-${world.id(4)}`,namesake=others.find(other=>other.name===name);if(namesake)throw refuse2(409,`already_exists: unique machine name violation, machine ID ${namesake.id} already exists with name \
"${name}"`);let group=config.metadata?.fly_process_group;if(others.some(other=>other.state==="destroying"&&!other.config.auto_destroy&&other.config.metadata?.fly_process_group===group))throw refuse2(422,
"unable to process the request");let imageRef=pull(world,config),volume=claimVolume(app,config,textIn(body,"region")),region=textIn(body,"region")||(volume?.region??NEAREST_REGION);if(!OPEN_REGIONS.includes(
region)&&!volume)throw refuse2(400,`invalid config, region ${region} is not available`);let machine=new SimMachine(world,app,name,region);return volume&&(holdList(world,app,"volumes"),volume.attached_machine_id=
machine.id),machine.cordoned=body.skip_service_registration===!0,machine.launch(mounted(config,volume),imageRef,body.skip_launch!==!0),machine}function updateMachine(world,machine,body){let config=acceptConfig(
body.config,world.quirks);if(body.current_version&&body.current_version!==machine.version)throw refuse2(409,"conflict");if(machine.isMoving||machine.isBetweenVersions)throw inTransition(world,machine);
let volume=machine.app.volumes.find(each=>each.attached_machine_id===machine.id),wanted=config.mounts?.[0];if(volume?![volume.id,volume.name].includes(wanted?.volume??""):wanted)throw refuse2(400,"inv\
alid config.mounts, a volume is attached only when a machine is created");if(machine.hostIsFull&&(config.guest?.memory_mb??0)>(machine.config.guest?.memory_mb??0))throw refuse2(409,"aborted: could not\
 reserve resource for machine: insufficient memory available to fulfill request on the current host");machine.update(mounted(config,volume),pull(world,config),body.skip_launch===!0)}function list3({world,
app,request:{query}}){let listed=[...app.machines.values()].flatMap(machine=>machine.listed()??[]),withDestroyed=query.get("include_deleted")==="true"&&!world.quirks.hidesDestroyed;return ok(listed.filter(
({state})=>state!=="destroyed"||withDestroyed).map(({view:view3})=>view3))}function read(call){let machine=findMachine(call),named=call.world.quirks.olderReplies?null:call.request.query.get("version"),
version=named===null?machine.shown:machine.versionNamed(named);if(!version)throw refuse2(404,"machine not found");return ok(viewOf(machine,version))}function update2(call){let machine=withLease(call);
return updateMachine(call.world,machine,call.body),ok(viewOf(machine,machine))}function create4(call){let machine=createMachine(call.world,call.app,call.body),ttl=numberIn(call.body,"lease_ttl");return ok(
{...machine.view(),nonce:ttl&&grantLease(call.world,machine,ttl,"").nonce})}function dropsStart(world,{writtenAt}){return world.timeline.now()-writtenAt<world.bootMs/2&&!world.quirks.neverDropsStarts&&
world.sometimes("dropped start",3)}function start(call){let machine=withLease(call),previous_state=machine.state;if(machine.shown.state==="replacing"||machine.isBetweenVersions)throw refuse2(412,"fail\
ed_precondition: machine getting replaced, refusing to start");if(previous_state==="starting")throw refuse2(409,"aborted: machine still attempting to start");if(machine.isMoving)throw refuse2(412,`fai\
led_precondition: unable to start machine from current state: '${previous_state}'`);return previous_state!=="started"&&!dropsStart(call.world,machine)&&machine.start(),ok({previous_state,migrated:!1,new_host:""})}
function stop2(call,to){let machine=withLease(call);if(machine.isPulling)throw inTransition(call.world,machine);return["started","starting"].includes(machine.state)&&machine.stop(to),DONE}function destroy2(call){
if(["destroying","destroyed"].includes(findMachine(call).state))return DONE;let isForced=call.request.query.get("force")==="true"||call.request.query.get("kill")==="true",machine=isForced&&findMachine(
call).hostStatus!=="ok"?findMachine(call):withLease(call);if(!isForced&&!["stopped","suspended","failed","pending"].includes(machine.state))throw refuse2(412,"failed_precondition: unable to destroy ma\
chine, not currently stopped, suspended, failed, pending, or archived");return machine.destroy(),DONE}function cordon(call,cordoned){let machine=withLease(call);return machine.cordoned=cordoned,machine.
changed(),DONE}function patchMetadata(call){let{world}=call,machine=writable2(call),{metadata,machine_version:version}=call.body;if(version&&version!==machine.version)throw refuse2(412,"stale machine \
version");if(world.timeline.now()-machine.metadataWrittenAt<world.bootMs/250)throw refuse2(412,"metadata was modified concurrently");if(world.quirks.refusesEarlyMetadata&&machine.isPulling)throw inTransition(
world,machine);let sent=Object.entries(isRecord(metadata)?metadata:{}).map(([key,value])=>[key.trim(),typeof value=="string"?value.trim():""]),merged=Object.entries({...machine.config.metadata,...Object.
fromEntries(sent)}).filter(([,value])=>value!=="");return machine.setMetadata(Object.fromEntries(merged)),{status:204}}async function wait(call){let{timeline}=call.world,{query,signal}=call.request,machine=findMachine(
call),asked=query.has("state")?query.getAll("state"):["started"],states=asked.flatMap(state=>state==="settled"?SETTLED:state),version=query.get("version")??query.get("instance_id"),deadline=timeline.now()+
Math.min(60,Number(query.get("timeout")??60))*1e3;for(;;){if(version&&version!==machine.version)throw refuse2(409,"aborted: machine version was replaced");if(machine.hostStatus!=="ok")throw refuse2(409,
"aborted: the host is unreachable");let seen=version?machine:machine.shown;if(states.includes(seen.state))return ok({ok:!0,state:seen.state,version:seen.version,event_id:seen.events[0]?.id});if(machine.
state==="destroyed")throw refuse2(404,"machine not found");if(timeline.now()>=deadline)throw refuse2(408,`deadline_exceeded: machine failed to reach desired state, ${asked.join()}, currently ${machine.
state}`);await timeline.tick(signal)}}var ONE="/apps/:app/machines/:id",MACHINE_ROUTES=[["GET","/apps/:app/machines",list3],["POST","/apps/:app/machines",create4],["GET",ONE,read],["POST",ONE,update2],
["DELETE",ONE,destroy2],["POST",`${ONE}/start`,start],["POST",`${ONE}/stop`,call=>stop2(call,"stopped")],["POST",`${ONE}/suspend`,call=>stop2(call,"suspended")],["POST",`${ONE}/cordon`,call=>cordon(call,
!0)],["POST",`${ONE}/uncordon`,call=>cordon(call,!1)],["PATCH",`${ONE}/metadata`,patchMetadata],["GET",`${ONE}/metadata`,call=>ok(findMachine(call).config.metadata??{})],["GET",`${ONE}/events`,call=>ok(
findMachine(call).events.slice(0,Number(call.request.query.get("limit")??20)))],["GET",`${ONE}/versions`,call=>ok(findMachine(call).versions)],["GET",`${ONE}/wait`,wait]];import{createHmac}from"node:crypto";var digestOf2=value=>createHmac("sha256","sandbox").update(value).digest("hex").slice(0,16);function setSecrets(world,app,values){let entries=Object.entries(values);for(let[name,value]of entries){if(!/^\w+$/.
test(name))throw refuse2(400,`invalid secret name ${name}`);if(value!==null&&typeof value!="string")throw refuse2(400,"json: cannot unmarshal into a string")}let earlier=app.secrets,now=world.timeline.
iso().replace(/\.\d+/,"");app.secrets=new Map(earlier);for(let[name,value]of entries){let old=earlier.get(name);typeof value!="string"?app.secrets.delete(name):(old?.value!==value||!world.quirks.keepsSecretTimes)&&
app.secrets.set(name,{value,digest:digestOf2(value),created_at:old?.created_at??now,updated_at:now})}app.secretsVersion++,app.staleSecrets=app.staleSecrets.filter(({until})=>until>world.timeline.now()),
app.staleSecrets.push({secrets:earlier,until:world.timeline.now()+world.lagMs})}function list4({world,token,app,request:{query}}){if(query.get("show_secrets")==="true"||token.readOnly&&world.quirks.narrowReadOnly)
throw refuse2(403,"unauthorized");let stale=app.staleSecrets.find(({until})=>until>world.timeline.now()),lags=stale&&Number(query.get("min_version"))<app.secretsVersion;return ok({secrets:[...lags?stale.
secrets:app.secrets].map(([name,{value:_,...rest}])=>({name,...rest}))})}function update3({world,app,body}){let values=isRecord(body.values)?body.values:{};setSecrets(world,app,values);let secrets=[...app.
secrets].flatMap(([name,secret])=>name in values?{name,...secret}:[]);return ok({secrets,[world.quirks.olderReplies?"Version":"version"]:app.secretsVersion})}var SECRET_ROUTES=[["GET","/apps/:app/secr\
ets",list4],["POST","/apps/:app/secrets",update3]];var HOSTS_IN_A_REGION=5,SLOW_SNAPSHOT=24;function createVolume(world,app,body){let[name,region,size]=[textIn(body,"name"),textIn(body,"region"),numberIn(body,"size_gb")??0];if(!/^[a-z0-9_]{1,30}$/.test(
name))throw refuse2(400,"name only allows lowercase alphanumeric characters and underscores with at most 30 characters");if(!OPEN_REGIONS.includes(region))throw refuse2(400,`region ${region} is not av\
ailable`);if(size<1||size>500)throw refuse2(400,"size_gb must be between 1 and 500");let namesakes=app.volumes.filter(each=>each.name===name&&each.region===region&&!each.state.includes("destroy"));if(body.
require_unique_zone!==!1&&namesakes.length>=HOSTS_IN_A_REGION&&!world.quirks.endlessHosts)throw refuse2(400,"failed to create volume: no unique zone is available");holdList(world,app,"volumes");let volume={
id:`vol_${world.id(16)}`,name,state:"creating",size_gb:size,region,zone:world.id(4),encrypted:body.encrypted!==!1,fstype:textIn(body,"fstype")||"ext4",attached_machine_id:null,attached_alloc_id:null,created_at:world.
timeline.iso(),snapshot_retention:numberIn(body,"snapshot_retention")??5,auto_backup_enabled:body.auto_backup_enabled!==!1,host_status:"ok"};return app.volumes.push(volume),world.timeline.after(world.
bootMs/4,()=>volume.state==="creating"&&(volume.state="created")),volume}function findVolume({app,params}){let volume=app.volumes.find(({id})=>id===params.id);if(!volume)throw refuse2(404,"volume not \
found");return volume}function snapshot(call){let{world,app}=call,{id:volume}=findVolume(call),running=app.snapshots.find(each=>each.volume===volume&&each.status!=="created");if(running)throw refuse2(
412,`failed_precondition: snapshot is already scheduled at ${running.created_at}`);let made={id:`vs_${world.id(16)}`,volume,status:"waiting",created_at:world.timeline.iso()};app.snapshots.push(made);let ms=world.
bootMs*(world.quirks.promptSnapshots?.5:SLOW_SNAPSHOT);return world.timeline.after(ms/10,()=>made.status="running"),world.timeline.after(ms,()=>made.status="created"),{status:200}}function listSnapshots(call){
let{id}=findVolume(call);return!call.world.quirks.promptSnapshots&&call.world.sometimes("empty snapshot list",3)?ok([]):ok(call.app.snapshots.filter(({volume})=>volume===id).map(({volume:_,...each})=>each))}
function destroy3(call){let volume=findVolume(call);if(volume.attached_machine_id)throw refuse2(412,`failed_precondition: volume is currently bound to machine: ${volume.attached_machine_id}`);return holdList(
call.world,call.app,"volumes"),volume.state="pending_destroy",ok({...volume,state:"scheduling_destroy"})}function extend(call){let{world,app,body}=call,volume=findVolume(call),size=numberIn(body,"size\
_gb")??0;if(size<=volume.size_gb||size>500)throw refuse2(400,`size_gb must be larger than the current size of ${volume.size_gb}, and at most 500`);if(volume.state!=="created")throw refuse2(412,`failed\
_precondition: volume is ${volume.state}`);holdList(world,app,"volumes"),Object.assign(volume,{size_gb:size,state:"extending"}),world.timeline.after(world.bootMs/4,()=>volume.state==="extending"&&(volume.
state="created"));let holder=app.machines.get(volume.attached_machine_id??"");return holder&&(holder.config={...holder.config,mounts:holder.config.mounts?.map(mount=>({...mount,size_gb:size}))},holder.
changed()),ok({volume:{...volume},needs_restart:holder?.state==="started"&&!!world.quirks.extendNeedsRestart})}function update4(call){let volume=findVolume(call),days=numberIn(call.body,"snapshot_rete\
ntion")??volume.snapshot_retention;if(days<1||days>60)throw refuse2(400,"snapshot_retention must be between 1 and 60");return holdList(call.world,call.app,"volumes"),volume.snapshot_retention=days,typeof call.
body.auto_backup_enabled=="boolean"&&(volume.auto_backup_enabled=call.body.auto_backup_enabled),ok({...volume})}var ALL2="/apps/:app/volumes",VOLUME_ROUTES=[["GET",ALL2,({world,app})=>ok(laggingList(world,
app,"volumes"))],["POST",ALL2,({world,app,body})=>ok({...createVolume(world,app,body)})],["GET",`${ALL2}/:id`,call=>ok({...findVolume(call)})],["PUT",`${ALL2}/:id`,update4],["PUT",`${ALL2}/:id/extend`,
extend],["DELETE",`${ALL2}/:id`,destroy3],["POST",`${ALL2}/:id/snapshots`,snapshot],["GET",`${ALL2}/:id/snapshots`,listSnapshots]];var ROUTES2=[...APP_ROUTES,...MACHINE_ROUTES,...LEASE_ROUTES,...VOLUME_ROUTES,...ADDRESS_ROUTES,...CERTIFICATE_ROUTES,...SECRET_ROUTES],FlyService=class{constructor(world,rateLimit){this.world=world;this.
rateLimit=rateLimit;this.credentials={FLY_API_TOKEN:world.token({orgs:world.orgs}),SANDBOX_READ_ONLY_TOKEN:world.token({orgs:world.orgs,readOnly:!0})}}world;rateLimit;buckets=new Map;credentials;env(origin){
return{...this.credentials,FLY_FLAPS_BASE_URL:origin,FLY_API_BASE_URL:origin,FLY_REGISTRY_HOST:new URL(origin).host}}handle(request){if(!/^\/(v1\/|graphql$|registry\/push$|api\/v1\/apps\/)/.test(request.
path))return;let headers={"fly-request-id":this.world.requestId()};return this.answer(request).catch(error=>{if(error instanceof Refusal)return error.reply;throw error}).then(reply=>({...reply,headers:{
...headers,...reply.headers}}))}async answer(request){let{world}=this,{method,path:path3}=request;if(path3==="/v1/platform/regions")return listRegions(world);let token=world.authenticate(request.headers.
authorization);if(path3==="/graphql"&&method==="POST")return answerGraphql(world,token,request);if(!token)throw refuse2(401,"Authenticate: token validation error");if(path3==="/registry/push")return this.
push(token,JSON.parse(request.body));if(path3.endsWith("/logs"))return token.app?ok({error:"unauthorized"},403):logsOf(world,request);let route=findRoute(ROUTES2,method,path3.slice(3));if(!route)return ok(
`404 page not found
`,404);this.limit(`${method} ${path3}`,method==="GET"&&route.pattern.endsWith("/machines/:id")?[5,10]:[1,3]);let body=request.body===""?{}:parseJson(request.body);if(!isRecord(body))throw refuse2(400,
"json: cannot unmarshal the request body");if(method!=="GET"&&token.readOnly)throw refuse2(403,"unauthorized");let findApp=()=>this.findApp(route.params.app??"",token,request);return route.handle({world,
token,request,body,params:route.params,get app(){return findApp()}})}findApp(name,token,{headers}){let app=this.world.apps.get(name);if(!(app&&(app.visibleAt<=this.world.timeline.now()||headers["fly-f\
laps-affinity"]===String(app.number))))throw refuse2(404,"app not found");if(!maySee(token,app))throw refuse2(403,"unauthorized");return app}limit(key,[perSecond,burst]){if(!this.rateLimit)return;let at=this.
world.timeline.now(),bucket=this.buckets.get(key)??{tokens:burst,at},tokens=Math.min(burst,bucket.tokens+(at-bucket.at)/1e3*perSecond);if(tokens<1-1e-9)throw refuse2(429,"resource_exhausted: rate limi\
t exceeded");this.buckets.set(key,{tokens:tokens-1,at})}push(token,build){let app=this.world.apps.get(build.app);return!app||!maySee(token,app)?ok(`Could not find App "${build.app}"`,404):token.readOnly?
ok("denied: this token cannot push",403):(this.world.registry.builds.push(build),build.push&&this.world.registry.push(`registry.fly.io/${build.app}:${build.label}`,build.instructions),ok(""))}};function logsOf(world,{
path:path3,query}){let machine=world.apps.get(path3.split("/")[4]??"")?.machines.get(query.get("instance")??""),lines=machine?.logs.filter(({visibleAt})=>visibleAt<=world.timeline.now())??[];return ok(
{data:lines.map(({message})=>({attributes:{message,instance:machine?.id}}))})}import{createHash as createHash6}from"node:crypto";import{createHash as createHash5}from"node:crypto";import{mkdir,rm,writeFile}from"node:fs/promises";import path from"node:path";var REPOSITORY="acme/shop",BRANCH="main",DEVELOPER="developer",Repository=class{constructor(timeline){
this.timeline=timeline;this.head=this.commit([],{},"Start")}timeline;commits=new Map;pulls=[];head;commit(parents,change,message){let sha=createHash5("sha1").update(`commit ${this.commits.size}`).digest(
"hex"),tree={...this.commits.get(parents[0]??"")?.tree,...change};return this.commits.set(sha,{sha,parents,message,change,tree}),sha}push(change){return this.advance(this.commit([this.head],change,"Pu\
sh"))}openPull(change,{author=DEVELOPER,source=REPOSITORY}={}){let number=this.pulls.length+1;return this.pulls.push({number,author,source,change,head:this.commit([this.head],change,"Propose")}),number}pushToPull(number,change){
let pull2=this.pull(number);pull2.change={...pull2.change,...change},pull2.head=this.commit([pull2.head],change,"Revise")}pullEvent(number,action="synchronize",event="pull_request"){let pull2=this.pull(
number),sha=this.commit([this.head,pull2.head],pull2.change,"Test merge");return this.trigger(event,{action,number,pull_request:this.view(pull2)},{sha,ref:`refs/pull/${number}/merge`,actor:pull2.author})}merge(number,how="\
merge"){let pull2=this.pull(number),own=this.between(this.head,pull2.head),commits=[];if(how==="rebase")for(let{change,message}of own)commits.push(this.commit([commits.at(-1)??this.head],change,message));else if(how===
"squash")commits.push(this.commit([this.head],pull2.change,`Propose (#${number})`));else{let merge=this.commit([this.head,pull2.head],pull2.change,`Merge pull request #${number}`);commits.push(...own.
map(({sha})=>sha),merge)}return pull2.merged={at:this.timeline.now(),commits},this.advance(commits.at(-1)??this.head)}forcePush(sha){return this.advance(sha)}history(sha){let found=new Set([sha]);for(let each of found)
for(let parent of this.commits.get(each)?.parents??[])found.add(parent);return found}between(base,head){let[old,all]=[this.history(base),this.history(head)];return[...this.commits.values()].filter(({sha})=>all.
has(sha)&&!old.has(sha))}trigger(event,payload={},more={}){let repository={full_name:REPOSITORY,default_branch:BRANCH};return{event,sha:this.head,ref:`refs/heads/${BRANCH}`,actor:DEVELOPER,payload:{repository,
...payload},...more}}pull(number){let pull2=this.pulls[number-1];if(!pull2)throw new Error(`there is no pull request ${number}`);return pull2}view({number,author,source,head,merged}){return{number,state:merged?
"closed":"open",user:{login:author},merged_at:merged?new Date(merged.at).toISOString():null,merge_commit_sha:null,head:{sha:head,ref:`change-${number}`,repo:{full_name:source}},base:{sha:this.head,ref:BRANCH,
repo:{full_name:REPOSITORY}}}}async checkOut(sha,folder){await rm(folder,{recursive:!0,force:!0}),await mkdir(folder,{recursive:!0});for(let[name,content]of Object.entries(this.commits.get(sha)?.tree??
{}))content!==null&&(await mkdir(path.dirname(path.join(folder,name)),{recursive:!0}),await writeFile(path.join(folder,name),content))}async environment({event,sha,ref,actor,payload},scratch){let file=path.
join(scratch,"event.json");return await writeFile(file,JSON.stringify(payload)),{GITHUB_EVENT_NAME:event,GITHUB_EVENT_PATH:file,GITHUB_SHA:sha,GITHUB_REF:ref,GITHUB_ACTOR:actor,GITHUB_RUN_ID:"1"}}advance(sha){
let before=this.head;return this.head=sha,this.trigger("push",{repository:{full_name:REPOSITORY,default_branch:BRANCH,pushed_at:Math.floor(this.timeline.now()/1e3)},before,after:sha,ref:`refs/heads/${BRANCH}`,
head_commit:{id:sha,message:this.commits.get(sha)?.message}})}};var PREFIX="/github",BOT="github-actions[bot]",TOKENS={write:"ghs_sandbox_write",read:"ghs_sandbox_read"},LONGEST_COMMENT=65536,refuse3=(status,message)=>new Refusal({status,body:{message,status:String(
status)}});function paged(items,{query,origin,path:path3}){let size=Math.min(100,Number(query.get("per_page")??30)),page=Number(query.get("page")??1),next=`<${origin}${path3}?per_page=${size}&page=${page+
1}>; rel="next"`;return{status:200,body:items.slice((page-1)*size,page*size),headers:page*size<items.length?{link:next}:{}}}var GitHubService=class{constructor(timeline){this.timeline=timeline;this.repository=
new Repository(timeline)}timeline;repository;comments=[];readOnlyToken=TOKENS.read;lookUpLagMs=0;routes=[["GET","/user",()=>refuse3(403,"Resource not accessible by integration").reply],["POST","/graph\
ql",()=>ok({data:{viewer:{login:BOT}}})],["GET",`/repos/${REPOSITORY}/issues/:pull/comments`,({params,request})=>paged(this.commentsOn(Number(params.pull)),request)],["POST",`/repos/${REPOSITORY}/issu\
es/:pull/comments`,call=>ok(this.addComment(Number(call.params.pull),BOT,bodyOf2(call)),201)],["PATCH",`/repos/${REPOSITORY}/issues/comments/:id`,call=>this.edit(call)],["GET",`/repos/${REPOSITORY}/pu\
lls/:pull`,({params})=>ok(this.repository.view(this.repository.pull(Number(params.pull))))],["GET",`/repos/${REPOSITORY}/commits/:sha/pulls`,call=>this.pullsOf(call)],["GET",`/repos/${REPOSITORY}/cont\
ents/*`,call=>this.contents(call)],["GET",`/repos/${REPOSITORY}/compare/*`,call=>this.compare(call)],["GET",`/repos/${REPOSITORY}/git/trees/:sha`,call=>this.tree(call)]];env(origin){return{GITHUB_API_URL:origin+
PREFIX,GITHUB_SERVER_URL:origin,GITHUB_REPOSITORY:REPOSITORY,GITHUB_TOKEN:TOKENS.write}}commentsOn(pull2){return this.comments.filter(comment=>comment.pull===pull2)}addComment(pull2,login,body){let comment={
id:this.comments.length+1,pull:pull2,body,user:{login}};return this.comments.push(comment),comment}handle(request){if(!request.path.startsWith(`${PREFIX}/`))return;let token=request.headers.authorization?.
replace(/^(token|bearer) /i,"");if(token!==TOKENS.write&&token!==TOKENS.read)throw refuse3(401,"Bad credentials");let route=findRoute(this.routes,request.method,request.path.slice(PREFIX.length));if(!route)
throw refuse3(404,"Not Found");return Promise.resolve(route.handle({request,params:route.params,mayWrite:token===TOKENS.write}))}edit(call){let comment=this.comments.find(({id})=>id===Number(call.params.
id));if(!comment)throw refuse3(404,"Not Found");return ok(Object.assign(comment,{body:bodyOf2(call)}))}pullsOf({params:{sha=""},request}){let{pulls,commits}=this.repository,open=pulls.filter(({merged:merged2,
head})=>!merged2&&commits.get(head)?.parents.includes(sha)),merged=pulls.filter(({merged:merged2})=>merged2?.commits.includes(sha)&&merged2.at+this.lookUpLagMs<=this.timeline.now());return paged([...open,
...merged].map(pull2=>this.repository.view(pull2)),request)}compare({params:{rest=""}}){let{repository}=this,[base,head]=rest.split("...").map(ref=>repository.commits.get(ref===BRANCH?repository.head:
ref));if(!base||!head)throw refuse3(404,"Not Found");let[ahead,behind]=[repository.between(base.sha,head.sha),repository.between(head.sha,base.sha)],common=repository.between("",base.sha).findLast(commit=>!behind.
includes(commit))?.tree??{},files=Object.keys(head.tree).filter(name=>head.tree[name]!==(common[name]??null));return ok({status:ahead.length>0?behind.length>0?"diverged":"ahead":behind.length>0?"behin\
d":"identical",ahead_by:ahead.length,behind_by:behind.length,total_commits:ahead.length,commits:ahead.slice(-250).map(({sha,parents})=>({sha,parents:parents.map(each=>({sha:each}))})),files:files.slice(
0,300).map(filename=>({filename}))})}tree({params:{sha=""}}){let commit=this.repository.commits.get(sha);if(!commit)throw refuse3(404,"Not Found");let idOf=text2=>createHash6("sha1").update(`blob ${Buffer.
byteLength(text2)}\0${text2}`).digest("hex"),tree=Object.entries(commit.tree).flatMap(([path3,text2])=>text2===null?[]:{path:path3,mode:"100644",type:"blob",sha:idOf(text2)});return ok({sha,tree,truncated:!1})}contents({
params:{rest=""},request}){let content=this.repository.commits.get(request.query.get("ref")??this.repository.head)?.tree[rest];if(typeof content!="string")throw refuse3(404,"Not Found");return ok({type:"\
file",path:rest,encoding:"base64",content:Buffer.from(content).toString("base64").replace(/.{60}/g,`$&
`)})}};function bodyOf2({request,mayWrite}){if(!mayWrite)throw refuse3(403,"Resource not accessible by integration");let sent=parseJson(request.body),body=isRecord(sent)&&typeof sent.body=="string"?sent.
body:"";if(body===""||[...body].length>LONGEST_COMMENT)throw refuse3(422,"Validation Failed: Body is too long (maximum is 65536 characters)");return body}import{createHash as createHash7}from"node:crypto";import{gzipSync}from"node:zlib";var flyctlStandIn=version=>String.raw`#!/usr/bin/env node
const { existsSync, readFileSync, statSync } = process.getBuiltinModule('node:fs')
const { dirname, join } = process.getBuiltinModule('node:path')
const fail = (message) => { console.error('Error: ' + message); process.exit(1) }
const [text, texts, flag] = [{ type: 'string' }, { type: 'string', multiple: true }, { type: 'boolean' }]
const options = {
  app: text, config: text, 'image-label': text, dockerfile: text, ignorefile: text, 'build-target': text, 'build-arg': texts,
  'build-secret': texts, 'build-only': flag, push: flag, 'remote-only': flag, 'local-only': flag, json: flag,
}
let parsed
try { parsed = process.getBuiltinModule('node:util').parseArgs({ options, allowPositionals: true }) } catch (error) { fail(error.message) }
const { values: flags, positionals: [command, context = '.', ...extra] } = parsed
if (command === 'version') {
  console.log(flags.json ? JSON.stringify({ Name: 'flyctl', Version: '${version}' }) : 'flyctl v${version}')
  process.exit(0)
}
if (command !== 'deploy' || extra.length > 0 || !flags['build-only']) fail('this stand-in knows only "deploy DIR --build-only"')
if (!flags.app || !existsSync(flags.config ?? '')) fail('the config for your app is missing an app name')
if ([...(flags['build-arg'] ?? []), ...(flags['build-secret'] ?? [])].some((pair) => !pair.includes('='))) fail('invalid NAME=VALUE')
const config = readFileSync(flags.config, 'utf8')
const setting = (name) => new RegExp('(?:^\\s*|")' + name + '"?\\s*[=:]\\s*["\']([^"\']+)', 'm').exec(config)?.[1]
// As in flyctl, the config beats the flags.
if (setting('image')) fail('this stand-in builds, and the config names the image ' + setting('image'))
const named = setting('dockerfile') && join(dirname(flags.config), setting('dockerfile'))
const isFile = (file) => existsSync(file) && statSync(file).isFile()
const dockerfile = named ?? flags.dockerfile ?? ['Dockerfile', 'dockerfile'].map((name) => join(context, name)).find(isFile) ?? ''
const target = setting('build-target') ?? flags['build-target']
const usesBuilder = setting('builder') ?? setting('builtin')
if (!usesBuilder && !existsSync(dockerfile)) fail('app does not have a Dockerfile or buildpacks configured')
const instructions = existsSync(dockerfile) ? readFileSync(dockerfile, 'utf8') : ''
console.error('==> Building image')
for (const [, said] of instructions.matchAll(/^RUN echo (.*)/gm)) console.error(said)
if (/^RUN false/m.test(instructions)) fail('failed to fetch an image or build from source: exit code: 1')
const label = flags['image-label'] ?? 'deployment-' + Date.now()
const build = { app: flags.app, label, push: Boolean(flags.push), instructions, target, version: '${version}', args: process.argv.slice(2), env: process.env }
const request = { method: 'POST', headers: { authorization: process.env.FLY_API_TOKEN ?? '' }, body: JSON.stringify(build) }
fetch('http://' + process.env.FLY_REGISTRY_HOST + '/registry/push', request).then(async (reply) => {
  if (!reply.ok) fail(await reply.text())
  console.error('image: registry.fly.io/' + flags.app + ':' + label + '\nimage size: 51 MB')
}, (error) => fail(error.message))
`;var FLYCTL_VERSIONS=["0.4.85","0.4.86","0.4.87"];function tarball(files){let blocks=Object.entries(files).flatMap(([path3,content])=>{let bytes=Buffer.from(content),header=Buffer.alloc(512);return new F(
{path:path3,mode:493,size:bytes.length,type:"File",mtime:new Date(0)}).encode(header),[header,bytes,Buffer.alloc((512-bytes.length%512)%512)]});return gzipSync(Buffer.concat([...blocks,Buffer.alloc(1024)]))}
var crossed=(systems,architectures)=>systems.flatMap(system=>architectures.map(architecture=>`${system}_${architecture}`));function fileNames(tool,version){if(tool==="flyctl")return{archives:crossed([
"Linux","macOS","Windows"],["x86_64","arm64"]).map(platform=>`flyctl_${version}_${platform}.${platform.startsWith("Windows")?"zip":"tar.gz"}`),checksums:`flyctl_${version}_checksums.txt`};let start2=`${tool===
"opentofu"?"tofu":tool}_${version}`;return{archives:crossed(["linux","darwin","windows"],["amd64","arm64"]).map(each=>`${start2}_${each}.zip`),checksums:`${start2}_SHA256SUMS`}}var MirrorService=class{stock;announced={
flyctl:[...FLYCTL_VERSIONS],terraform:[],opentofu:[]};get files(){if(this.stock)return this.stock;this.stock=new Map;for(let version of FLYCTL_VERSIONS)this.publish("flyctl",version,tarball({flyctl:flyctlStandIn(
version)}));return this.stock}publish(tool,version,archive){let{archives,checksums}=fileNames(tool,version),sum=createHash7("sha256").update(archive).digest("hex"),list5=Buffer.from(archives.map(name=>`${sum}\
  ${name}
`).join(""));for(let name of archives)this.files.set(`${tool}/${version}/${name}`,archive);this.files.set(`${tool}/${version}/${checksums}`,list5),this.announced[tool]=[...new Set([...this.announced[tool]??
[],version])]}env(origin){return{FLYPLAN_MIRROR:`${origin}/mirror`}}handle({path:path3}){let latest=/^\/app\/flyctl_releases\/(\w+)\/(\w+)\/latest$/.exec(path3);if(latest){let version=this.announced.flyctl?.
at(-1),platform=`${{linux:"Linux",darwin:"macOS"}[latest[1]??""]??"Windows"}_${latest[2]?.replace("amd64","x86_64")}`;return Promise.resolve(ok(`https://github.com/superfly/flyctl/releases/download/v${version}\
/flyctl_${version}_${platform}.tar.gz`))}if(!path3.startsWith("/mirror/"))return;let listed=this.announced[/^\/mirror\/(\w+)\/index\.json$/.exec(path3)?.[1]??""];if(listed)return Promise.resolve(ok({versions:Object.
fromEntries(listed.map(version=>[version,{}]))}));let file=this.files.get(path3.slice(8));return Promise.resolve(file?ok(file):ok("Not Found",404))}};var Timeline=class{constructor(clock){this.clock=clock}clock;queue=[];playing;now(){return this.playing??this.clock.now()}iso(){return new Date(this.now()).toISOString()}after(ms,happen){let at=this.now()+
ms;this.queue.splice(this.queue.findLastIndex(each=>each.at<=at)+1,0,{at,happen})}catchUp(){for(let next=this.queue[0];next&&next.at<=this.clock.now();next=this.queue[0])this.queue.shift(),this.playing=
next.at,next.happen();this.playing=void 0}async tick(signal){let untilNext=(this.queue[0]?.at??1/0)-this.clock.now();await this.clock.sleep(Math.max(1,Math.min(250,untilNext)),signal),this.catchUp()}};var Sandbox=class{constructor(options){this.options=options;this.timeline=new Timeline(options.clock??systemClock),this.fly=new World(this.timeline,options.bootMs??400,options.quirks??{},options.seed),
this.github=new GitHubService(this.timeline);let rateLimit=options.rateLimit??!0;this.coolify=new CoolifyService(this.timeline,{bootMs:this.fly.bootMs,rateLimit}),this.services=[this.mirror,this.github,
this.coolify,new FlyService(this.fly,rateLimit)]}options;timeline;fly;github;coolify;mirror=new MirrorService;exchanges=[];services;interceptors=new Set;env(origin){return Object.fromEntries(this.services.
flatMap(service=>Object.entries(service.env(origin))))}intercept(interceptor){return this.interceptors.add(interceptor),()=>{this.interceptors.delete(interceptor)}}fail(trap,fault){let seen=0;return this.
intercept(async(request,pass)=>{let{method=request.method,path:path3,body,skip=0,times=1}=trap;if(!(method===request.method&&(path3?.test(request.path)??!0)&&(body?.test(request.body)??!0))||++seen<=skip||
seen>skip+times)return pass();if(typeof fault=="object")return{...fault,headers:{"fly-request-id":this.fly.requestId(),...fault.headers}};throw fault==="reset-after"&&await pass(),new Reset})}async handle(request){
let{latencyMs=0,keepExchanges=!0}=this.options,exchange={at:this.timeline.now(),request,scripted:!0};keepExchanges&&this.exchanges.push(exchange),latencyMs>0&&await this.timeline.clock.sleep(latencyMs);
let serve2=()=>(exchange.scripted=!1,this.serve(request)),chain=[...this.interceptors].reduceRight((next,interceptor)=>async()=>interceptor(request,next),serve2);return this.timeline.catchUp(),exchange.
reply=await chain(),exchange.reply}async serve(request){this.timeline.catchUp();try{for(let service of this.services){let reply=service.handle(request);if(reply)return await reply}return{status:404,body:`\
404 page not found
`}}catch(error){if(error instanceof Refusal)return error.reply;throw error}}};import{once as once2}from"node:events";import{mkdtemp,rm as rm2}from"node:fs/promises";import{createServer}from"node:http";import{tmpdir}from"node:os";import path2 from"node:path";import{text}from"node:stream/consumers";async function serve(sandbox,port=0){let server=createServer((incoming,outgoing)=>{answer(sandbox,incoming,outgoing)});await once2(server.listen(port,"127.0.0.1"),"listening").catch(error=>{throw new Failure(
`The sandbox cannot listen on port ${port}: ${messageOf(error)}.`,"Choose another with --port.")});let origin=`http://127.0.0.1:${server.address().port}`,cache=await mkdtemp(path2.join(tmpdir(),"flypl\
an-sandbox-")).catch(error=>{throw server.close(),error});return{origin,env:{...sandbox.env(origin),FLYPLAN_CACHE_DIR:cache},async close(){server.close().closeAllConnections(),await rm2(cache,{recursive:!0,
force:!0})}}}async function answer(sandbox,incoming,outgoing){let gone=new AbortController;outgoing.on("close",()=>outgoing.writableEnded||gone.abort());try{let url=new URL(incoming.url??"/",`http://${incoming.
headers.host}`),reply=await sandbox.handle({method:incoming.method??"GET",path:url.pathname,query:url.searchParams,origin:url.origin,headers:mapValues(incoming.headers,value=>value?.toString()),body:await text(
incoming),signal:gone.signal}),{bytes,type}=encodeBody(reply);outgoing.writeHead(reply.status,{"content-type":type,...reply.headers}).end(bytes)}catch(error){error instanceof Reset||error instanceof Cancelled?
outgoing.destroy():outgoing.writeHead(500).end(`sandbox: ${messageOf(error)}`)}}export{Sandbox,serve};
