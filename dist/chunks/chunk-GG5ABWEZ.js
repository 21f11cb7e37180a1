import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{approval,concerns,costLine,diffLines,headline,keepLines,planText,resultText,subject,tally,worstImpact}from"./chunk-MB2LRCH7.js";import{filesAtCommit}from"./chunk-PXR27YCO.js";import{
checkedToken}from"./chunk-K6VSXDX3.js";import{namesIn,pairsInLines,unitsIn}from"./chunk-G4X6PI3C.js";import{cell,code,fence,html,prose}from"./chunk-QMDVT3Z4.js";import{MARK_LENGTH,baseSpecs,
claimsOf,entryMark,runPipeline,wholeMark,withVarNames}from"./chunk-EQ4MZHNV.js";import{findConfig,loadProject,selectUnits}from"./chunk-JFS7FYC7.js";import{errorsOf,resultOf,succeeded,wholePlan}from"./chunk-RPX5TZA3.js";
import{hasWork,publicPlan}from"./chunk-ZISLSZQZ.js";import{withProgress}from"./chunk-DQ3HFACJ.js";import{Redactor}from"./chunk-SWGGKTZE.js";import{Unreachable}from"./chunk-OEN5P64I.js";
import{flyTokenOf}from"./chunk-JYKTPVAT.js";import{workingTree}from"./chunk-IHRJYVLN.js";import{memo,once}from"./chunk-UJQMDK7E.js";import{listOf,plural,suggest}from"./chunk-T2QJOEIA.js";
import{groupBy,isRecord,mapValues,parseJson,shortHash}from"./chunk-T46AXHHN.js";import{Backoff,NetworkError,rateLimitWaitMs}from"./chunk-AGRWKI7W.js";import{MINUTE,SECOND}from"./chunk-K3R2MXF5.js";
import{Failure,diagnosticsOf,formatDiagnostic,formatPlace,messageOf}from"./chunk-HSK4CNLB.js";import{readFile}from"node:fs/promises";function asFetch(send2){return async(url,init={})=>{let reply=await send2({method:init.method??"GET",url:url instanceof Request?url.url:String(url),headers:Object.fromEntries(new Headers(init.headers)),
body:typeof init.body=="string"?init.body:void 0}),headers=Object.entries(reply.headers).map(([name,value=""])=>[name,value]);return new Response(reply.body||null,{status:reply.status,headers})}}var READ_ON_LOAD=/^(GITHUB_EVENT_PATH|HTTPS?_PROXY)$/i;async function load(){let hidden=Object.entries(process.env).filter(([name])=>READ_ON_LOAD.test(name));for(let[name]of hidden)delete process.env[name];
try{return await import("./github-QDB27E77.js")}finally{Object.assign(process.env,Object.fromEntries(hidden))}}var{getOctokit}=await load();function connect(host,token){let[owner="",repo=""]=(host.env.GITHUB_REPOSITORY??"").split("/"),baseUrl=(host.env.GITHUB_API_URL||"https://api.github.com").replace(/\/+$/,""),telling={...host,transport:withProgress(
host.transport,host)},fetch=asFetch(request=>send(telling,request)),octokit=getOctokit(checkedToken(token,"GitHub"),{baseUrl,request:{fetch}});return octokit.hook.error("request",error=>{throw error.cause instanceof
Unreachable?error.cause:error}),{host,octokit,repo:{owner,repo},login:once(()=>ownLogin(octokit))}}async function ownLogin(octokit){let user=await octokit.rest.users.getAuthenticated().catch(()=>{});return user?
user.data.login:(await octokit.graphql("{ viewer { login } }").catch(()=>{}))?.viewer.login??"github-actions[bot]"}var statusOf=error=>isRecord(error)&&typeof error.status=="number"?error.status:void 0,
isDenied=error=>statusOf(error)===403&&!/rate limit/i.test(messageOf(error)),sentenceOf=(error,redact)=>`${redact(messageOf(error)).slice(0,300).replace(/\.$/,"")}.`;async function send(host,request){
let headers={...request.headers,"x-github-api-version":"2022-11-28"},limited=new Backoff(host,3*MINUTE),failing=new Backoff(host,request.method==="POST"?0:15*SECOND);for(;;){let reply;try{reply=await host.
transport({...request,headers,timeoutMs:30*SECOND,signal:host.signal})}catch(error){if(error instanceof NetworkError&&await failing.pause())continue;throw error}let wait=limitWaitMs(reply,host.clock.now());
if(wait!==void 0&&rateLimitWaitMs(reply,host.clock.now())===void 0&&host.log("GitHub is limiting requests, and does not say for how long."),!(wait===void 0?reply.status>=500&&await failing.pause():await limited.
pause(wait)))return reply}}function limitWaitMs(reply,now){let isLimited=reply.status===429||reply.status===403&&/rate limit/i.test(reply.body);return rateLimitWaitMs(reply,now)??(isLimited?MINUTE:void 0)}import{createHash}from"node:crypto";var FEW_FILES=3,blobId=content=>createHash("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");function filesOnGitHub(github,ref,checkout){let tree=once(async()=>{let reply=await github.
octokit.rest.git.getTree({...github.repo,tree_sha:ref,recursive:"true"}).catch(()=>{});return{ids:new Map(reply?.data.tree.map(({path:path2,sha})=>[path2,sha])),isWhole:reply?.data.truncated===!1}}),reads=0;
return{read:memo(async path2=>{if(++reads<=FEW_FILES)return download(github,ref,path2);let[{ids,isWhole},local]=await Promise.all([tree(),checkout.read(path2).catch(()=>{})]);if(!(isWhole&&!ids.has(path2)))
return local&&ids.get(path2)===blobId(local)?local:download(github,ref,path2)})}}async function download({octokit,repo},ref,path2){try{let{data}=await octokit.rest.repos.getContent({...repo,path:path2,
ref});if("content"in data&&data.encoding==="base64")return Buffer.from(data.content,"base64")}catch(error){if(statusOf(error)===404)return;throw new Failure(`Could not read ${path2} at ${ref}: ${messageOf(
error)}.`,"The workflow needs `contents: read`.")}throw new Failure(`${path2} at ${ref} is not a file that GitHub's API returns.`)}var FORMAT=1,MOST_MARKS=4e3;function writeHeader({kind,keys},record){let inert=JSON.stringify({...record,marks:record.marks.slice(0,MOST_MARKS).join("")}).replace(/[<>]|-(?=-)/g,char=>`\\u00${char.charCodeAt(
0).toString(16)}`);return`<!-- flyplan:${FORMAT}:${kind}:${keys.join(":")} -->
<!-- ${inert} -->
`}function readMarker(body){let[,format,kind,keys]=/^<!-- flyplan:(\d+):(\w+):([\w:]+) -->/.exec(body)??[];return kind&&keys?{kind,keys:keys.split(":"),format:Number(format)}:void 0}function readRecord(body){
let format=readMarker(body)?.format??0;if(format>FORMAT)throw new Failure(`A newer flyplan wrote the plan (record format ${format}).`,"Upgrade flyplan.");let data=parseJson(/^.*\r?\n<!-- ([^\r\n]*) -->/.
exec(body)?.[1]??"");if(!(format!==FORMAT||!isRecord(data)||typeof data.marks!="string"||!isRecord(data.tools)))return{pull:Number(data.pull),head:String(data.head),config:String(data.config),result:String(
data.result),tools:Object.fromEntries(Object.entries(data.tools).map(([name,all])=>[name,[all].flat().map(String)])),marks:data.marks.match(new RegExp(`.{${MARK_LENGTH}}`,"g"))??[]}}var COMMENT_BUDGET=65e3;async function ownComments({octokit,repo,login},pull,kind){let marked=(await octokit.paginate(octokit.rest.issues.listComments,{...repo,issue_number:pull,per_page:100})).flatMap(
({id,body="",user})=>{let marker=readMarker(body);return marker?.kind===kind?[{id,body,keys:marker.keys,author:user?.login}]:[]}),own=marked.length>0?await login():void 0;return marked.filter(({author})=>author===
own)}async function planRecords(github,{number,head}){return(await ownComments(github,number,"plan")).flatMap(({body})=>readRecord(body)??[]).filter(record=>record.pull===number&&record.head===head)}async function putComment(github,pull,{
kind,keys},body,isDue){let{octokit,repo,host}=github,backoff=new Backoff(host,15*SECOND,4*SECOND,SECOND);for(;;){let own=await ownComments(github,pull,kind),[earlier]=keys.flatMap(key=>own.filter(comment2=>comment2.
keys.includes(key)));if(earlier?.body===body||!await isDue(earlier?.body))return;try{earlier?await octokit.rest.issues.updateComment({...repo,comment_id:earlier.id,body}):await octokit.rest.issues.createComment(
{...repo,issue_number:pull,body});return}catch(error){if(!((statusOf(error)??0)>=500||earlier&&statusOf(error)===404)||!await backoff.pause())throw error}}}var MOST_FILES=300;async function compare({octokit,repo},range){try{let{data}=await octokit.rest.repos.compareCommitsWithBasehead({...repo,basehead:range}),commits=data.commits??[],files=data.files??commits.
flatMap(commit=>commit.files??[]);return{count:data.total_commits,firstParents:new Map(commits.map(({sha,parents})=>[sha,parents[0]?.sha])),files:files.length<MOST_FILES?files.flatMap(({filename,previous_filename})=>[
filename,previous_filename??filename]):void 0}}catch(error){if(statusOf(error)===404)return;throw error}}function mainline({firstParents},head){let commits=[];for(let sha=head;sha&&firstParents.has(sha);sha=
firstParents.get(sha))commits.push(sha);return commits}async function mergedPullOf(github,commit,branch){let pull=(await pullsWith(github,commit)).find(({merged_at,base})=>merged_at&&base.ref===branch);return pull&&{number:pull.number,head:pull.head.sha}}
async function pullsWith({octokit,repo},commit){let unlessMissing=error=>{if(statusOf(error)!==404)throw error},at={...repo,commit_sha:commit},listed=await octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit,
{...at,per_page:100}).catch(unlessMissing);if(listed)return listed;let single=await octokit.request("GET /repos/{owner}/{repo}/commits/{commit_sha}/pull",at).catch(unlessMissing);return single?[single.
data]:[]}async function readPull({octokit,repo},pull){let{data}=await octokit.rest.pulls.get({...repo,pull_number:pull});return{isOpen:data.state==="open",head:data.head.sha,isFromFork:data.head.repo?.
full_name!==data.base.repo.full_name}}var MOST_COMMITS=100,Merges=class{constructor(github,landing){this.github=github;this.landing=landing}github;landing;lookUp=memo(commit=>mergedPullOf(this.github,commit,this.landing.branch));comparison=memo(
base=>compare(this.github,`${base}...${this.landing.commit}`));records=memo((number,head)=>planRecords(this.github,{number,head}));awaitPull=memo(async commit=>{let{host}=this.github,backoff=new Backoff(
host,this.landing.lagsUntil-host.clock.now(),15*SECOND,2*SECOND),pull=await this.lookUp(commit);for(;!pull&&await backoff.pause();)pull=await mergedPullOf(this.github,commit,this.landing.branch);return pull});async*recordsSince(verified){
for(let commit of(await this.commitsSince(verified)).slice(0,MOST_COMMITS)){let pull=await this.awaitPull(commit);pull&&(yield{pull,records:await this.records(pull.number,pull.head)})}}async latestPull(isPatient){
let{commit,branch}=this.landing;return await(isPatient?this.awaitPull:this.lookUp)(commit).catch(()=>{})??mergedPullOf(this.github,commit,branch)}async latestRecords(){let pull=await this.lookUp(this.
landing.commit);return pull?this.records(pull.number,pull.head):[]}async commitsSince(verified){let{commit,before}=this.landing;if(verified===commit)return[];for(let base of[verified,before]){let comparison=base===
void 0?void 0:await this.comparison(base);if(comparison)return mainline(comparison,commit)}return[commit]}};var size=(text="")=>Buffer.byteLength(text)+2;function clip(lines,most){let used=0,kept=lines.filter(line=>(used+=size(line))<=most),rest=lines.length-kept.length;return[...kept,...rest>0?[`# \u2026 and ${plural(
rest,"more line")}`]:[]].join(`
`)}function fit(all,{budget,fullPlanUrl}){let sections=all.filter(({items})=>items.length>0),apology=`_Some detail is left out for size. The whole plan is in ${fullPlanUrl?`[the job summary](${encodeURI(
fullPlanUrl)})`:"the plan file"}._`,room=budget-size(apology)-sections.reduce((sum,{head,tail})=>sum+size(head)+size(tail),0),isCut=!1,kept=new Map;for(let section of sections.toSorted((a,b)=>b.keep-a.
keep)){let texts=section.items.flatMap(item=>{let{text,isClipped}=typeof item=="string"?{text:item,isClipped:!1}:item,fits=size(text)<=room;return fits&&(room-=size(text)),isCut||=isClipped||!fits,fits?
text:[]});texts.length>0&&kept.set(section,texts)}return`${[...sections.flatMap(section=>{let texts=kept.get(section);return texts?[section.head,...texts,section.tail].filter(Boolean).join(`
`).trimEnd():[]}),...isCut?[apology]:[]].join(`

`)}
`}var IMPACTS={none:"no restart",restart:"restarts",replace:"**replaces**",destroy:"**destroys**"},LONGEST_ERROR=4e3,LONGEST_HELD=6e3,SCREENFUL=12;function toMarkdown(outcome,page){let plan=wholePlan(outcome),
worries=concerns(plan.changes),isGrave=worries.some(({change})=>change.impact==="destroy"||change.impact==="replace"),shownWorries=Math.max(SCREENFUL,worries.filter(({label})=>label==="Destroys").length),
isQuiet=({status,plan:{changes}})=>status==="unchanged"&&changes.length===0,active=outcome.units.filter(unit=>!isQuiet(unit)),quiet=outcome.units.length-active.length,offline="This run has no token, s\
o the config was compared with the base branch and not with what is live.",cost=costLine(outcome),ids=approval(outcome),mayOpen=active.length===1&&outcome.intent!=="apply",diffs=active.flatMap(unit=>diffBlock(
unit,mayOpen,page.budget/2)),sections=[{keep:9,items:[`### ${iconOf(outcome,worries.length>0,isGrave)} flyplan

${prose(headline(outcome))}`]},{keep:9,items:outcome.intent==="offline"?[offline]:[]},unitTable(active,quiet),{keep:7,items:errorsOf(outcome).map(errorBlock)},{keep:9,items:ids?[`To apply exactly what\
 is held, run the workflow with \`approve\` set to ${code(ids)}.`]:[]},{keep:7,items:active.flatMap(heldBlock)},{keep:6,items:outcome.units.flatMap(({name,notes=[]})=>notes.map(note=>noteItem(name,note)))},
{keep:8,head:`> [!${isGrave?"CAUTION":"WARNING"}]`,items:worries.slice(0,shownWorries).map(worry=>`> ${worryItem(worry)}`)},folded(6,`${worries.length-shownWorries} more to look at`,worries.slice(shownWorries).
map(worryItem)),{keep:4,items:active.flatMap(keepBlock)},{keep:6,head:`**Could not be read**
`,items:plan.unknown.map(noticeItem)},diffs.length>SCREENFUL?folded(2,"The changes, unit by unit",diffs):{keep:2,items:diffs},{keep:9,items:cost?[prose(cost)]:[]},plan.warnings.length>3?folded(3,plural(
plan.warnings.length,"warning"),plan.warnings.map(noticeItem)):{keep:3,head:`**Warnings**
`,items:plan.warnings.map(noticeItem)},folded(1,`${plan.unmanaged.length} unmanaged, left alone`,plan.unmanaged.map(noticeItem)),{keep:9,items:page.footer?[`<sub>${html(page.footer)}</sub>`]:[]}];return fit(
sections,page)}function errorBlock({remedy,...error}){return fence([formatDiagnostic(error).slice(0,LONGEST_ERROR),remedy].filter(Boolean).join(`
`),"text")}function iconOf(outcome,isWorrying,isGrave){return{failed:"\u274C",held:"\u270B",superseded:"\u23ED\uFE0F",unchanged:"\u2705",applied:"\u2705",planned:isGrave?"\u{1F534}":isWorrying||wholePlan(
outcome).unknown.length>0?"\u{1F7E1}":"\u{1F7E2}"}[resultOf(outcome)]}function unitTable(active,quiet){let weight=({status,plan})=>["failed","held"].includes(status)?0:["destroy","replace","restart","\
none"].indexOf(worstImpact(plan.changes))+1,row=({name,status,plan:{changes,unknown}})=>{let what=[tally(changes,status==="applied"),unknown.length>0&&`${unknown.length} unknown`].filter(Boolean).join(
", "),impact=changes.length>0?IMPACTS[worstImpact(changes)]:"";return`| ${cell(code(name))} | ${what} | ${impact} | ${["failed","held"].includes(status)?`**${status}**`:status} |`},table=`| Unit | Cha\
nges | Impact | Status |
| --- | --- | --- | --- |`,rest=quiet>0?`
${plural(quiet,"other unit")} unchanged.`:"",isLong=active.length>SCREENFUL;return{keep:5,head:isLong?`<details><summary>${plural(active.length,"unit")}</summary>

${table}`:table,items:active.toSorted((a,b)=>weight(a)-weight(b)).map(row),tail:isLong?`
</details>
${rest}`:rest}}function worryItem({label,change,detail}){return`- **${label}:** ${code(subject(change))} in ${code(change.unit)}. ${prose(detail)}`.trimEnd()}function noteItem(name,note){let[first="",
...rest]=note.trim().split(`
`);return`- ${code(name)}: ${prose(first)}${rest.length>0?`

${fence(rest.join(`
`),"text")}
`:""}`}function heldBlock({name,held}){if(!held)return[];let diff=fence(clip(held.changes.flatMap(diffLines),LONGEST_HELD),"diff");return[`**Held in ${code(name)}**, as ${code(held.id)}:

${diff}
`]}function keepBlock({name,status,plan}){let lines=status==="applied"?[]:keepLines(plan.changes);return lines.length===0?[]:[`To keep the manual change in ${code(name)}:

${fence(lines.join(`

`),"text")}
`]}function diffBlock({name,plan:{changes,facts},status},mayOpen,most){if(changes.length===0)return[];let lines=changes.flatMap(diffLines),summary=`<code>${html(name)}</code>: ${tally(changes,status===
"applied")}`,diff=clip(lines,most),body=[fence(diff,"diff"),...facts.map(prose)].join(`

`);return[{text:`<details${mayOpen&&lines.length<=SCREENFUL?" open":""}><summary>${summary}</summary>

${body}

</details>`,isClipped:diff!==lines.join(`
`)}]}function noticeItem(notice){let where=formatPlace(notice)||notice.unit;return`- ${where?`${code(where)}: `:""}${prose(notice.message)}`}function folded(keep,summary,items){return{keep,head:`<deta\
ils><summary>${summary}</summary>
`,items,tail:`
</details>`}}function keysOf({id,settings},{units}){let{config,only,app,vars={}}=settings,step=[config,only?.toSorted(),app],steadyVars=mapValues(vars,value=>value.replace(/\b[0-9a-f]{40}\b/g,"")),byNames=Object.keys(
vars).length>0&&units.length>0?[[step,units.map(({name})=>name).sort()]]:[];return(id===void 0?[[step,steadyVars],...byNames]:[id]).map(key=>shortHash(key,16))}function recordOf({number,head},outcome){
let plans=outcome.intent==="plan"?outcome.units.map(({plan})=>plan):[],tools=groupBy(plans.flatMap(({tools:tools2={}})=>Object.entries(tools2)),([name])=>name);return{pull:number,head,config:outcome.config,
result:resultOf(outcome),tools:Object.fromEntries([...tools].map(([name,uses])=>[name,[...new Set(uses.map(([,version])=>version))]])),marks:outcome.marks??[]}}function runUrl({GITHUB_SERVER_URL:server,
GITHUB_REPOSITORY:repository,GITHUB_RUN_ID:run}){return server&&run?`${server}/${repository}/actions/runs/${run}`:void 0}async function put(runner,github,inputs,outcome,pull){let{intent,config}=outcome,
marker={kind:intent==="offline"?"plan":intent,keys:keysOf(inputs,outcome)},header=writeHeader(marker,recordOf(pull,outcome)),commit=intent==="apply"?runner.env.GITHUB_SHA:pull.head,text=toMarkdown(outcome,
{budget:COMMENT_BUDGET-Buffer.byteLength(header),fullPlanUrl:runUrl(runner.env),footer:[config,commit?.slice(0,7)].filter(Boolean).join(" at ")}),result=resultOf(outcome);await putComment(github,pull.
number,marker,header+text,async earlier=>{if(earlier===void 0&&result==="unchanged")return!1;if(intent==="apply")return!["unchanged","superseded"].includes(result)||readRecord(earlier??"")?.result!=="\
applied";let now=await readPull(github,pull.number).catch(()=>{});return!now||now.isOpen&&now.head===pull.head})}async function comment(runner,github,inputs,outcome,findPull){try{let pull=await findPull();
pull&&await put(runner,github,inputs,outcome,pull)}catch(error){let redactor=new Redactor;redactor.add(inputs.settings.githubToken??"");let remedies=[error instanceof Unreachable&&error.remedy,isDenied(
error)?"The workflow needs `permissions: pull-requests: write`.":"The job summary has the same text.",outcome.intent==="plan"&&"Without the comment, these changes count as not reviewed."];runner.annotate(
{severity:"warning",message:`Could not comment on the pull request: ${sentenceOf(error,text=>redactor.text(text))}`,remedy:remedies.filter(Boolean).join(" ")})}}var LOOK_UP_LAG=MINUTE,isForeign=(head,env)=>head?.full_name?.toLowerCase()!==env.GITHUB_REPOSITORY?.toLowerCase(),refuseForkContent=event=>new Failure(`flyplan does not run on a fork's content under ${event}\
, which would hand it your secrets.`,"Use the pull_request event: forks are then checked offline.");function isOutsider(env,{pull_request:pull}){return[pull?.user?.login,env.GITHUB_ACTOR].includes("de\
pendabot[bot]")||pull!==void 0&&isForeign(pull.head.repo,env)}function jobFor(env,payload,inputs,lacksTokens,now){let{GITHUB_EVENT_NAME:event="",GITHUB_SHA:commit}=env,{pull_request:pull,workflow_run:upstream}=payload,
fromFork=pull!==void 0&&isForeign(pull.head.repo,env);if(event==="pull_request_target"&&fromFork||upstream&&isForeign(upstream.head_repository,env))throw refuseForkContent(event);if(inputs.mode==="set\
up")return{intent:"setup"};let branch=inputs.branch??payload.repository?.default_branch,onBranch=branch!==void 0&&env.GITHUB_REF===`refs/heads/${branch}`&&!pull,before=event==="push"&&/[^0]/.test(payload.
before??"")?payload.before:void 0,base=pull?.base.sha??payload.merge_group?.base_sha??before??commit,intent=inputs.mode==="auto"?autoIntent(event,onBranch):inputs.mode;if(intent==="plan"&&lacksTokens)
return{intent:"offline",base};if(pull&&payload.action!=="closed")return{intent,base,pull:{number:pull.number,head:pull.head.sha}};if(pull||intent!=="apply"||!branch||!commit)return{intent,base};let pushedAt=payload.
repository?.pushed_at,pushed=typeof pushedAt=="number"?Math.min(now,pushedAt*SECOND):now,lagsUntil=event==="push"&&onBranch?pushed+LOOK_UP_LAG:now;return{intent,base,landing:{branch,commit,before,lagsUntil},
commit:onBranch?commit:void 0}}function autoIntent(event,onBranch){if(event==="pull_request"||event==="merge_group")return"plan";if(event==="push"||event==="workflow_dispatch")return onBranch?"apply":
"plan";if(event==="schedule")return"drift";throw new Failure(`flyplan does not know what to do on the event "${event}".`,"Set `mode` to plan, apply, drift or setup.")}var POLICIES=["safe","none","all"];function judge(unit,seen,policy){let{changes,variants,oldEntries,sinceApplied}=unit,isWholeSeen=[changes,...variants].some(all=>seen.has(wholeMark(all)));return changes.
map((change,index)=>{let forms=[change,...variants.flatMap(variant=>variant[index]??[])].map(claimsOf),isSeen=at=>forms.some(claims=>claims[at]?.accepts?.some(mark=>seen.has(mark))),unseen=claimsOf(change).
filter(({accepts},at)=>accepts&&!isSeen(at)),isReviewed=change.routine||isWholeSeen||unseen.length===0;if(change.removal){let isOld=oldEntries.includes(change.removal.entry);if(isReviewed?isOld&&sinceApplied:
isOld||seen.has(entryMark(change)))return"left"}return isReviewed?"reviewed":policy==="all"||policy==="safe"&&!unseen.some(({isGrave})=>isGrave)?"allowed":"held"})}function approvalId(changes,verified){
let lost=changes.filter(({impact})=>impact==="destroy").reduce((sum,{count})=>sum+count,0);return shortHash([wholeMark(changes),lost,verified],10)}var MODES=["auto","plan","apply","drift","setup"];function readInputs(input){let text=name=>input(name)||void 0,warnings=[],pairs=name=>pairsInLines(input(name),`the \`${name}\` input`,warnings),choice=(name,options)=>{
let chosen=options.find(option=>option===input(name).toLowerCase());if(input(name)&&!chosen)throw new Failure(`The \`${name}\` input is "${input(name)}".`,suggest(input(name),options));return chosen};
return{mode:choice("mode",MODES)??"auto",branch:text("branch")?.replace(/^refs\/heads\//,""),id:text("id"),unreviewed:choice("unreviewed",POLICIES)??"safe",approve:text("approve"),warnings,settings:{config:text(
"config"),only:unitsIn([input("only")]),vars:pairs("vars"),app:text("app"),image:text("image"),env:pairs("env"),buildArgs:pairs("build-args"),buildSecrets:pairs("build-secrets"),rebuild:choice("rebuil\
d",["true","false"])==="true",flyctlVersion:text("flyctl-version"),flyToken:text("fly-token"),coolifyUrl:text("coolify-url"),coolifyToken:text("coolify-token"),githubToken:text("github-token")}}}import{mkdtemp,writeFile}from"node:fs/promises";import{tmpdir}from"node:os";import path from"node:path";var MOST_JOBS=256;function matrixOf(units){let leaders=new Map,leaderOf=name=>{let followers=[],leader=name;for(let next=leaders.get(leader);next!==void 0&&next!==leader;next=leaders.get(leader))followers.
push(leader),leader=next;for(let follower of followers)leaders.set(follower,leader);return leader};for(let{name,needs}of units)for(let need of needs)leaders.set(leaderOf(name),leaderOf(need));let families=[
...groupBy(units.map(({name})=>name),leaderOf).values()];return[...groupBy(families.entries(),([index])=>index%MOST_JOBS).values()].map(job=>job.flatMap(([,family])=>family).join())}async function setOutputs(runner,outcome){let{units,intent}=outcome,plan=publicPlan(wholePlan(outcome)),byUnit=key=>JSON.stringify(Object.fromEntries(units.map(unit=>[unit.name,unit[key]])));runner.output(
"changed",String(intent==="apply"?units.some(({changed})=>changed):hasWork(plan))),runner.output("result",resultOf(outcome)),runner.output("urls",byUnit("url")),runner.output("outputs",byUnit("outputs")),
runner.output("matrix",JSON.stringify(matrixOf(units)));let file=path.join(await mkdtemp(path.join(runner.env.RUNNER_TEMP||tmpdir(),"flyplan-")),"plan.json");await writeFile(file,`${JSON.stringify(plan,
null,2)}
`),runner.output("plan-file",file)}function entriesBefore(baseline){let specsOf=run=>baseSpecs(baseline,run.root,run.project?.file??"",run.settings);return async(run,{spec,plan},history)=>plan.changes.some(({removal})=>removal)&&(await run.
shared(specsOf)(spec,history))?.removes||[]}function leftAlone({unit,address,title}){return{unit,address,message:`The ${title} is left alone: a \`remove\` entry deletes only what the pull request that a\
dded it showed. Take the entry out; to delete this too, add it again in a later pull request.`}}function stillDue({unit,address,title}){let message=`An earlier \`remove\` entry has not been applied yet.\
 The next apply deletes the ${title} if the pull request that added the entry showed it.`;return{unit,address,message}}function withoutOldRemovals(baseline){let entriesOf=entriesBefore(baseline);return async(candidate,run)=>{
let{plan}=candidate,matching=entries=>plan.changes.filter(({removal})=>removal&&entries.includes(removal.entry)),old=matching(await entriesOf(run,candidate));if(old.length===0)return plan;let spent=matching(
await entriesOf(run,candidate,plan.history));return{...plan,changes:plan.changes.filter(change=>!old.includes(change)),warnings:[...plan.warnings,...old.map(change=>(spent.includes(change)?leftAlone:stillDue)(
change))]}}}var isUnder=(file,path2)=>path2==="."||file===path2||file.startsWith(`${path2}/`);function supersededCheck(github,commit,branch){let ahead=memo((base,head)=>compare(github,`${base}...${head}`)),contains=async(tip,sha)=>(await ahead(
tip,sha))?.count===0;return async({spec,plan})=>{let{history,changes,mayRestart}=plan,started=history?.started;if(history?!started||started===commit:changes.length===0&&!mayRestart)return;let later=await ahead(
commit,branch);if(!later)throw new Failure(`GitHub cannot compare ${commit.slice(0,7)} with ${branch}.`,"Check `github-token`.");if(later.count===0)return;let verdict=(reason,doubt)=>({kind:"supersede\
d",reason:`Nothing was deployed: ${reason}.`,warnings:doubt?[{unit:spec.name,message:`The head of ${branch} ${doubt}. Check that its run passes.`}]:[]});if(!started)return later.files?.some(file=>spec.
paths.some(path2=>isUnder(file,path2)))??!0?verdict(`a later commit on ${branch} changed its files`,"may not be live"):void 0;if(!await contains(started,commit)||!await contains(branch,started))return;
let isHeadLive=history.verified===started&&await contains(started,branch);return verdict(`the later commit ${started.slice(0,7)} has been started`,!isHeadLive&&"is not live")}}function mergeReviewer(setting){let{github,merges}=setting,entriesOf=entriesBefore(setting.baseline);return(candidates,run,preview)=>{let check=github&&merges&&run.commit&&supersededCheck(github,run.commit,
merges.landing.branch),previews=preview.units.filter(({status})=>status!=="failed"),hasWarned=!1,verdictOn=async(candidate,index)=>{let warnings=[],superseded=await(check?check(candidate):void 0)?.catch(
error=>{let message=`Could not check for a later commit. ${troubleWith(run,error)}`;if(Number(run.env.GITHUB_RUN_ATTEMPT)>1)return{kind:"hold",reason:`${message} A re-run needs that check; a dispatch \
does not.`};hasWarned||warnings.push({message}),hasWarned=!0});if(superseded)return superseded;let verdict=await reviewUnit(setting,run,candidate,{redacted:(previews[index]??candidate).plan.changes,oldEntries:await entriesOf(
run,candidate,candidate.plan.history)});return verdict.kind!=="apply"?verdict:{...verdict,warnings:[...warnings,...verdict.warnings??[],...await toolChanges(merges,run,candidate)]}};return Promise.all(
candidates.map(verdictOn))}}async function reviewUnit({merges,policy,approved},run,candidate,{redacted,oldEntries}){let{changes,history}=candidate.plan,verified=history?.verified,general=withVarNames(
changes,run.settings.vars),variants=[general,redacted,withVarNames(redacted,run.settings.vars)],unit={changes,variants,oldEntries,sinceApplied:verified!==void 0},{standings,why}=await consult(run,merges,
unit,policy,verified,record=>isFor(candidate.spec,run,record)),having=(all,...wanted)=>all.filter((_,index)=>wanted.some(standing=>standing===standings[index])),idOf=(...wanted)=>approvalId(having(general,
...wanted),verified);if(approved.includes(idOf("held","left")))return{kind:"apply",changes};let held=having(changes,"held");if(held.length>0&&!approved.includes(idOf("held"))){let mismatch=approved.length>
0?" The id under `approve` stands for other changes.":"";return{kind:"hold",held:{id:idOf("held"),changes:held},reason:why+mismatch}}return{kind:"apply",changes:having(changes,"reviewed","allowed","he\
ld"),warnings:having(changes,"left").map(leftAlone)}}async function consult(run,merges,unit,policy,verified,counts){let seen=new Set,standings=judge(unit,seen,policy),isOpen=()=>unit.changes.some(({removal},index)=>{
let isSpent=removal&&unit.sinceApplied&&unit.oldEntries.includes(removal.entry);return removal?!isSpent&&standings[index]!=="reviewed":standings[index]==="held"});if(!merges)return{standings,why:"No m\
erged pull request stands behind this run. `unreviewed: all` applies everything."};let[planned,unplanned]=[new Set,new Set];try{for await(let{pull,records}of isOpen()?merges.recordsSince(verified):[]){
(records.length>0?planned:unplanned).add(pull.number);for(let{marks}of records.filter(counts))for(let mark of marks)seen.add(mark);if(standings=judge(unit,seen,policy),!isOpen())break}}catch(error){return{
standings,why:`The reviewed plans could not be read. ${troubleWith(run,error)}`}}let named=pulls=>`pull request ${listOf([...pulls].reverse().map(String),"or")}`,reasons=[planned.size>0&&`The plan on ${named(
planned)} did not show the held changes.`,unplanned.size>0&&`There is no plan for the last commit of ${named(unplanned)}.`];return{standings,why:reasons.filter(Boolean).join(" ")||"No merged pull requ\
est showed the held changes."}}var isFor=(spec,run,{config})=>spec.kind==="app"||config===run.project?.file;function troubleWith({redact},error){let remedy=isDenied(error)?"The workflow needs `content\
s: read` and `pull-requests: write`.":"Run again.";return`${sentenceOf(error,redact)} ${error instanceof Failure&&error.remedy||remedy}`}async function toolChanges(merges,run,{spec,plan}){let used=Object.
entries(plan.tools??{});if(!merges||used.length===0||plan.changes.length===0)return[];let records=(await merges.latestRecords().catch(()=>[])).filter(record=>isFor(spec,run,record));return used.flatMap(
([tool,version])=>{let reviewed=[...new Set(records.flatMap(({tools})=>tools[tool]??[]))];if(reviewed.length===0||reviewed.includes(version))return[];let message=`This apply uses ${tool} ${version}, b\
ut the reviewed plan used ${listOf(reviewed)}. Pin it with \`flyplan lock\`.`;return{unit:spec.name,message}})}async function hasTokens({cwd,env},settings){let[fly,coolify]=[!!flyTokenOf(settings,env),!!(settings.coolifyToken||env.COOLIFY_TOKEN)];if(fly===coolify)return fly;try{let{root,file}=await findConfig(
cwd,settings.config);return selectUnits(await loadProject(workingTree(root),file,settings),settings.only).every(({kind})=>kind==="terraform"||(kind==="coolify"?coolify:fly))}catch{return fly}}var SUMMARY_BUDGET=1e6;async function runAction(runner,extra={}){try{return await act(runner,extra)}catch(error){return await publish(runner,{intent:"plan",config:"",units:[],diagnostics:diagnosticsOf(
error)}),!1}}async function act(runner,extra){let{env}=runner,inputs=readInputs(name=>runner.input(name));for(let warning of inputs.warnings)runner.annotate(warning);let{githubToken}=inputs.settings,settings={
...inputs.settings,...extra},payload=env.GITHUB_EVENT_PATH?await readPayload(env.GITHUB_EVENT_PATH):{},github=githubToken?connect(runner,githubToken):void 0;if(payload.issue?.pull_request&&((github&&await readPull(
github,payload.issue.number).catch(()=>{}))?.isFromFork??!0))throw refuseForkContent(env.GITHUB_EVENT_NAME??"");let lacksTokens=isOutsider(env,payload)&&!await hasTokens(runner,settings),job=jobFor(env,
payload,inputs,lacksTokens,runner.clock.now());if(job.intent==="setup")return await(await import("./setup-ES2GN5T2.js")).setUp(runner,settings),!0;let baseline=job.base===void 0?void 0:baselineAt(
job.base,github),merges=github&&job.landing&&new Merges(github,job.landing),approve=inputs.approve??payload.inputs?.approve,review=mergeReviewer({github,merges,baseline,policy:inputs.unreviewed,approved:typeof approve==
"string"?namesIn([approve.toLowerCase()]):[]}),outcome=await runPipeline(runner,{intent:job.intent,settings,commit:job.commit,baseline,withMarks:!0,amend:job.intent==="apply"?void 0:withoutOldRemovals(
baseline),reviewer(candidates,run,preview){return candidates.some(({plan})=>plan.changes.length>0)&&runner.log(planText(preview,!1)),review(candidates,run,preview)}}),isPublished=await publish(runner,
outcome),looksMerged=/#\d/.test(payload.head_commit?.message??"")&&resultOf(outcome)!=="unchanged",findPull=()=>job.pull??(job.commit===void 0?void 0:merges?.latestPull(looksMerged));return github&&!runner.
signal.aborted&&await comment(runner,github,inputs,outcome,findPull),isPublished&&succeeded(outcome)}async function readPayload(file){let payload=parseJson(await readFile(file,"utf8"));if(isRecord(payload))
return payload;throw new Failure(`The event in ${file} is not a JSON object.`,"Check GITHUB_EVENT_PATH.")}function baselineAt(commit,github){let filesAt=memo(async(sha,root)=>await filesAtCommit(root,
sha)??(github&&filesOnGitHub(github,sha,workingTree(root))));return{commit,filesAt}}async function publish(runner,outcome){runner.log((outcome.intent==="apply"?resultText:planText)(outcome,!1));for(let error of errorsOf(
outcome))runner.annotate(error);for(let{name,held,notes=[]}of outcome.units.filter(({status})=>status==="held")){let remedy=held&&`To apply it, run the workflow with approve: ${held.id}.`;runner.annotate(
{severity:"error",message:`${name} is held. ${notes.join(" ")}`,remedy})}for(let{unit,...warning}of wholePlan(outcome).warnings)runner.annotate({...warning,severity:"warning",message:unit&&!warning.file?
`${unit}: ${warning.message}`:warning.message});await runner.summary(toMarkdown(outcome,{budget:SUMMARY_BUDGET})).catch(error=>{runner.annotate({severity:"warning",message:`Could not write the job sum\
mary: ${messageOf(error)}.`})});try{return await setOutputs(runner,outcome),!0}catch(error){for(let fault of diagnosticsOf(error))runner.annotate({...fault,message:`The result above stands, but not ev\
ery output is set. ${fault.message}`});return!1}}export{runAction};
