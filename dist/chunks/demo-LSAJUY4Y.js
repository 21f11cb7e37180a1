import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{Sandbox,serve}from"./chunk-ZZL2UOIH.js";import"./chunk-J5TTHUOU.js";import{hasColour,print}from"./chunk-PHP7P3G7.js";import{runAction}from"./chunk-GZUI4XQB.js";import"./chunk-OOGXOBWC.js";
import"./chunk-5L6XDDJA.js";import"./chunk-DY2IRGB4.js";import"./chunk-QIYEBDTW.js";import{logText}from"./chunk-BKNFSPRU.js";import"./chunk-MXKTEU6C.js";import"./chunk-JSVW3NZU.js";
import{findConfig}from"./chunk-AXXLC6V2.js";import"./chunk-K5N2E5FF.js";import"./chunk-G4T4HPSD.js";import"./chunk-PRSZNTBQ.js";import"./chunk-Q23VQO4F.js";import"./chunk-Y54HRLMQ.js";
import{abortOnSignals,systemHost}from"./chunk-ZAYIRKP2.js";import"./chunk-UVG3TXCU.js";import"./chunk-P3GUNLZU.js";import"./chunk-5S62OLV4.js";import"./chunk-ZXBMF5LV.js";
import"./chunk-YRBWXX64.js";import{filterKeys}from"./chunk-T46AXHHN.js";import"./chunk-MEF2YCMN.js";import"./chunk-ZXDARJVW.js";import"./chunk-YC6VT5ET.js";import"./chunk-JMX6CGOJ.js";
import{formatDiagnostic}from"./chunk-NGAIEGE6.js";import"./chunk-HL6SBMVR.js";import"./chunk-VLIJUZSV.js";import{mkdtemp,rm}from"node:fs/promises";import{tmpdir}from"node:os";import path from"node:path";var flyToml=(version,memory)=>`app = "shop"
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
`),indent=(text,margin)=>print(logText(text.trimEnd()).replace(/^/gm,margin));async function run(args){let own=args.has("config")?await findConfig(process.cwd(),args.text("config")):void 0,sandbox=new Sandbox(
{}),server=await serve(sandbox),scratch=await mkdtemp(path.join(tmpdir(),"flyplan-demo-")),signal=abortOnSignals(),{repository}=sandbox.github,given={config:own?.file,"github-token":server.env.GITHUB_TOKEN},
workflow=async(trigger,isShown)=>{let cwd=own?.root??path.join(scratch,"checkout");own||await repository.checkOut(trigger.sha,cwd);let env={...filterKeys(process.env,name=>/^(PATH|SYSTEMROOT)$/i.test(
name)),...server.env,...await repository.environment(trigger,scratch),RUNNER_TEMP:scratch},ignore=()=>{},runner={...systemHost({cwd,env,signal,log:line=>isShown&&indent(line,"  ")}),input:name=>given[name]??
args.list(INPUT_FLAGS[name]??name).join(`
`),output:ignore,addPath:ignore,summary:()=>Promise.resolve()};return runAction({...runner,annotate:each=>indent(formatDiagnostic(each),"  ")},{settleMs:500})},showComment=pull=>{let body=sandbox.github.
commentsOn(pull).at(-1)?.body??"There was nothing to say.";indent(body.replace(/^(<!--.*-->\n)+/,""),"  \u2502 ")};try{if(print("Fly and GitHub are stand-ins on this computer. No account or network is\
 used."),own)heading("1. Nothing is live yet.");else if(heading('1. The app "shop" is live, deployed from fly.toml on main.'),!await workflow(repository.push({"fly.toml":flyToml("1.4.0","512mb")}),!1))
return 1;heading(`2. A pull request ${own?`adds ${own.file}`:"changes the image and the memory"}. flyplan comments:`);let pull=repository.openPull(own?{}:{"fly.toml":flyToml("1.5.0","1gb")}),planned=await workflow(
repository.pullEvent(pull),!1);if(showComment(pull),!planned)return 1;heading("3. It is merged, and flyplan applies it."),sandbox.fail({method:"POST",path:/\/machines\/\w+$/},{status:422,body:{error:"\
machine is in a transitional state"}});let applied=await workflow(repository.merge(pull),!0);return heading("4. flyplan reports on the merged pull request:"),showComment(pull),applied?0:1}finally{await server.
close(),await rm(scratch,{recursive:!0,force:!0})}}export{run};
