import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{runAction}from"./chunk-GG5ABWEZ.js";import{Sandbox,serve}from"./chunk-V2UN4NCJ.js";import"./chunk-MB2LRCH7.js";import"./chunk-J5TTHUOU.js";import"./chunk-PXR27YCO.js";
import"./chunk-HL6SBMVR.js";import"./chunk-K6VSXDX3.js";import{settingsOf}from"./chunk-RQBKAD3A.js";import"./chunk-G4X6PI3C.js";import{hasColour,print}from"./chunk-2O4IXQOR.js";
import{logText}from"./chunk-QMDVT3Z4.js";import"./chunk-EQ4MZHNV.js";import"./chunk-6JO2CZTJ.js";import"./chunk-5WQIK75N.js";import{findConfig,loadProject,selectUnits}from"./chunk-JFS7FYC7.js";
import"./chunk-66OQPBGG.js";import"./chunk-RPX5TZA3.js";import"./chunk-ZISLSZQZ.js";import"./chunk-DQ3HFACJ.js";import{abortOnSignals,systemHost}from"./chunk-5C6BH27C.js";
import"./chunk-4BWGHCOH.js";import"./chunk-2RAY23L3.js";import"./chunk-DZOKA4IW.js";import"./chunk-RQU4VKVP.js";import"./chunk-SWGGKTZE.js";import"./chunk-OEN5P64I.js";
import"./chunk-JYKTPVAT.js";import"./chunk-MYMOQWT7.js";import"./chunk-W5SNHA7G.js";import"./chunk-5G37PENT.js";import"./chunk-XBRTNUUQ.js";import{workingTree}from"./chunk-IHRJYVLN.js";
import"./chunk-CUDWH2EL.js";import"./chunk-KD2B5CEZ.js";import"./chunk-D5OSDMAD.js";import"./chunk-SKBXE3YN.js";import"./chunk-ZN6E4QWG.js";import"./chunk-UY736QXP.js";
import"./chunk-3RKFI5Z7.js";import"./chunk-UJQMDK7E.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";import"./chunk-T2QJOEIA.js";import{filterKeys}from"./chunk-T46AXHHN.js";
import"./chunk-25MBUP4R.js";import"./chunk-PLAJBMFF.js";import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import{Failure,formatDiagnostic}from"./chunk-HSK4CNLB.js";
import"./chunk-VLIJUZSV.js";import{randomUUID}from"node:crypto";import{mkdtemp,rm}from"node:fs/promises";import{tmpdir}from"node:os";import path from"node:path";var flyToml=(version,memory)=>`app = "shop"
primary_region = "ams"

[build]
image = "ghcr.io/acme/shop:${version}"

[deploy]
release_command = "bin/migrate"

[http_service]
internal_port = 8080
force_https = true

[[http_service.checks]]
path = "/health"
interval = "10s"
timeout = "2s"

[[vm]]
memory = "${memory}"
`,INPUT_FLAGS={vars:"var","build-args":"build-arg","build-secrets":"build-secret"},heading=text=>print(`
${hasColour()?`\x1B[1m${text}\x1B[0m`:text}
`),indent=(text,margin)=>print(logText(text.trimEnd()).replace(/^/gm,margin));async function ownConfig(args){let settings=settingsOf(args),{root,file}=await findConfig(process.cwd(),settings.config),project=await loadProject(
workingTree(root),file,settings),units=selectUnits(project,settings.only),played=units.filter(({kind})=>kind!=="terraform"),leftOut=units.filter(unit=>!played.includes(unit)).map(({name})=>name);if(played.
length===0)throw new Failure(`${file} has nothing that the demo can play.`,"Add a Fly app or a Coolify service.");let variables=played.flatMap(unit=>{let image=unit.kind==="app"?unit.groups?.image:void 0;
return["secrets"in unit?unit.secrets:{},image?.kind==="build"?image.secrets:{}].flatMap(secrets=>Object.values(secrets??{}))});return{root,file,org:project.org,leftOut,only:leftOut.length>0?played.map(
({name})=>name).join():void 0,secrets:Object.fromEntries(variables.map(name=>[name,`made-up-${randomUUID()}`]))}}var confinedTo=(origin,send)=>request=>new URL(request.url).origin===origin?send(request):
Promise.resolve({status:200,headers:{},body:""});async function run(args){let own=args.has("config")?await ownConfig(args):void 0,sandbox=new Sandbox({});own?.org&&!sandbox.fly.orgs.includes(own.org)&&
sandbox.fly.orgs.push(own.org);let server=await serve(sandbox),scratch=await mkdtemp(path.join(tmpdir(),"flyplan-demo-")),signal=abortOnSignals(),{repository}=sandbox.github,given={config:own?.file,only:own?.
only,"github-token":server.env.GITHUB_TOKEN},workflow=async(trigger,isShown)=>{let cwd=own?.root??path.join(scratch,"checkout");own||await repository.checkOut(trigger.sha,cwd);let inherited=filterKeys(
process.env,name=>/^(PATH|SYSTEMROOT)$/i.test(name)),env={...own?.secrets,...inherited,...server.env,...await repository.environment(trigger,scratch),RUNNER_TEMP:scratch,FLYPLAN_CACHE_DIR:path.join(scratch,
"cache")},ignore=()=>{},host=systemHost({cwd,env,signal,log:line=>isShown&&indent(line,"  ")}),input=name=>given[name]??args.list(INPUT_FLAGS[name]??name).join(`
`),transport=confinedTo(server.env.FLY_FLAPS_BASE_URL??"",host.transport),runner={...host,transport,withoutTunnel:!0,input,output:ignore,addPath:ignore,summary:()=>Promise.resolve()};return runAction(
{...runner,annotate:each=>indent(formatDiagnostic(each),"  ")},{settleMs:500,withoutPins:!0})},showComment=pull=>{let body=sandbox.github.commentsOn(pull).at(-1)?.body??"There was nothing to say.";indent(
body.replace(/^(<!--.*-->\n)+/,""),"  \u2502 ")};try{if(print("Fly and GitHub are stand-ins on this computer. No account or network is used."),own&&Object.keys(own.secrets).length>0&&print("Secrets ge\
t made-up values."),own?.leftOut.length&&print(`Terraform has no stand-in, so this leaves out ${own.leftOut.join(", ")}.`),own)heading("1. Nothing is live yet.");else{heading('1. The app "shop" is dep\
loyed from fly.toml on main.');let first=repository.openPull({"fly.toml":flyToml("1.4.0","512mb")});if(await workflow(repository.pullEvent(first),!1),!await workflow(repository.merge(first),!1))return 1}
heading(`2. A pull request ${own?`adds ${own.file}`:"changes the image and the memory"}. flyplan comments:`);let pull=repository.openPull(own?{}:{"fly.toml":flyToml("1.5.0","1gb")}),planned=await workflow(
repository.pullEvent(pull),!1);if(showComment(pull),!planned)return 1;heading("3. It is merged, and flyplan applies it."),sandbox.fail({method:"POST",path:/\/machines\/\w+$/},{status:422,body:{error:"\
machine is in a transitional state"}});let applied=await workflow(repository.merge(pull),!0);return heading("4. flyplan reports on the merged pull request:"),showComment(pull),applied?0:1}finally{await server.
close(),await rm(scratch,{recursive:!0,force:!0})}}export{run};
