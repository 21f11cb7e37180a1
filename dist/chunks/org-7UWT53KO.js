import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{contentsOf,describeVolume,offlineChanges}from"./chunk-ZGAMITYM.js";import"./chunk-SNOHBIIM.js";import"./chunk-CEY6O7EQ.js";import{MONTHLY,addressPrice,costing,machinePrice,sum}from"./chunk-3HW6SMAA.js";
import{allPages,findOrganization,isOtherOrganization,organizationSlug}from"./chunk-ZCEMIXE4.js";import{lastSnapshot}from"./chunk-O3IPUVU6.js";import"./chunk-W23RXEBO.js";import{AppReader,
createOnce,joinResources,readBack,readRegions,removing}from"./chunk-ACPZXJLW.js";import"./chunk-B5B3DJKD.js";import"./chunk-DKGKNQA5.js";import"./chunk-IW2LD724.js";import{addedPeer,
graphql,invitation,member,organizationPage,peer}from"./chunk-JLC2J4K7.js";import{isGone}from"./chunk-YLZOIXRF.js";import"./chunk-7BPWO5FJ.js";import{FlyError,faultOf,flyClient,tolerate}from"./chunk-HMDENJVN.js";
import"./chunk-IUKVOB3G.js";import{ApplyFailure}from"./chunk-5WQIK75N.js";import{diffFields}from"./chunk-66OQPBGG.js";import{joinPlans}from"./chunk-ZISLSZQZ.js";import"./chunk-JYKTPVAT.js";
import"./chunk-EI7EJY2D.js";import"./chunk-UY736QXP.js";import"./chunk-3RKFI5Z7.js";import{inParallel}from"./chunk-UJQMDK7E.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";
import{listOf,suggest}from"./chunk-T2QJOEIA.js";import{sameData}from"./chunk-T46AXHHN.js";import{Backoff}from"./chunk-AGRWKI7W.js";import{MINUTE}from"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";
import{ConfigError,Failure,StalePlan}from"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";async function planAppRemovals(spec,run){let{only=[]}=run.settings,parts=await inParallel(spec.removeApps,8,removal=>planRemoval(spec,removal,new AppReader(flyClient(run),removal.name)).catch(error=>{
if(!(error instanceof FlyError)||error.status!==403)throw error;let message2=`${error.message} It needs an organization token. If the name is now someone else's, take it out of \`remove\`.`;return{steps:[],
unknown:[{unit:"org",...removal.place,message:message2}]}})),plan=joinResources(parts);return plan.steps.length===0||only.length===0||spec.needs.every(name=>only.includes(name))?plan:{steps:[],warnings:[
{unit:"org",message:"Apps under `remove` are deleted only by a run of every unit, and `only` leaves some out."}]}}async function idsOf(live){let[app,volumes]=await Promise.all([live.app(),live.volumes()]);
return app?[String(app.internal_numeric_id??app.id),...volumes.map(({id})=>id).sort()]:[]}async function planRemoval(spec,{name,volumes:named,place},live){let app=await live.app();if(!app)return{steps:[]};
let refuse=(message,remedy)=>({steps:[],errors:[{severity:"error",...place,message,remedy}]});if(isOtherOrganization(app.organization?.slug,spec.org))return refuse(`The app ${name} is in ${app.organization?.
slug}, not in ${spec.org}.`,"Take it out of `remove`.");let[contents,ids,volumes,machines,ips]=await Promise.all([contentsOf(live),idsOf(live),live.volumes(),live.machines(),live.ips()]),unnamed=volumes.
filter(volume=>!named.includes(volume.name)&&!named.includes(volume.id));if(unnamed.length>0){let all=[...new Set([...named,...unnamed.map(volume=>volume.name)])];return refuse(`Deleting ${name} would\
 delete data that its entry does not name: ${listOf(unnamed.map(describeVolume))}.`,`To delete that too, write \`{ name: ${name}, volumes: [${all.join(", ")}] }\`.`)}let change={unit:"org",address:`ap\
p/${name}`,title:`app ${name}`,count:1,fields:[]},prices=[...machines.filter(machine=>!isGone(machine)).map(machinePrice),...volumes.map(({size_gb})=>size_gb*MONTHLY.volumeGb),...ips.map(addressPrice)];
return{steps:[{phase:"last",change:{...change,...removing("apps",name,...ids),notes:[`It goes with ${contents}.`]},apply:({notes})=>destroy(live,ids,notes)}],...costing(-sum(prices))}}async function destroy(planned,ids,notes){
let{client,name}=planned,isUnchanged=async()=>{let now=await idsOf(planned.again());if(now.length===0||sameData(now,ids))return now.length>0;throw new StalePlan(`The app ${name} or its volumes changed\
 after this run planned.`,"Run again.")};if(!await isUnchanged())return;let volumes=await planned.volumes();notes.push(...(await inParallel(volumes,8,volume=>lastSnapshot(planned,volume))).flat()),!(volumes.
length>0&&!await isUnchanged())&&(await client.call({doing:`delete the app ${name}`,method:"DELETE",path:`/apps/${name}`}).catch(tolerate("not-found")),await readBack(client.run,`the app ${name} is go\
ne`,async()=>!await planned.again().app()))}async function openOrganization(spec,run){let{id,slug}=await findOrganization(run,await organizationSlug(run,spec.org)),client=flyClient(run);return{id,run,list:(what,query,item)=>allPages(after=>{let operation={
doing:`list the ${what} of ${slug}`,query,variables:{slug,after}};return graphql(client,operation,organizationPage(item))}),send:(doing,query,input,once=!1)=>graphql(client,{doing,query,variables:{input},
once})}}function orgChange(kind,name,rest){let title=`${kind==="wireguard"?"WireGuard peer":kind} ${name}`;return{unit:"org",address:`org/${kind}/${name}`,title,count:1,action:"create",impact:"none",fields:[],
...rest}}var MEMBERS=`query Members($slug: String!, $after: String) {
  organization(slug: $slug) {
    page: members(first: 100, after: $after) { edges { role node { id email } } pageInfo { hasNextPage endCursor } }
  }
}`,INVITATIONS=`query Invitations($slug: String!, $after: String) {
  organization(slug: $slug) {
    page: invitations(first: 100, after: $after) { nodes { id email redeemed } pageInfo { hasNextPage endCursor } }
  }
}`,INVITE="mutation Invite($input: CreateOrganizationInvitationInput!) { createOrganizationInvitation(input: $input) { invitation { id } } }",UNINVITE="mutation Uninvite($input: DeleteOrganizationInvi\
tationInput!) { deleteOrganizationInvitation(input: $input) { organization { id } } }",SET_ROLE="mutation SetRole($input: UpdateOrganizationMembershipInput!) { updateOrganizationMembership(input: $inp\
ut) { user { id } } }",DISMISS="mutation Dismiss($input: DeleteOrganizationMembershipInput!) { deleteOrganizationMembership(input: $input) { user { id } } }",LAST_ADMIN=["That would leave the organiza\
tion with no admin.","Make another member an admin first."];async function membersOf(org){return(await org.list("members",MEMBERS,member)).flatMap(({role,node})=>node?{...node,email:node.email.toLowerCase(),
role:role.toLowerCase()}:[])}async function invitedTo(org){return(await org.list("invitations",INVITATIONS,invitation)).filter(({redeemed})=>!redeemed).map(({id,email})=>({id,email:email.toLowerCase()}))}
async function planMembers(spec,run){if(!spec.members)return{steps:[]};let{declared,remove,place}=spec.members,org=await openOrganization(spec,run),[members,invited]=await Promise.all([membersOf(org),
invitedTo(org)]),isNamed=({email})=>email in declared||remove.includes(email),steps=[],warnings=[];for(let[email,role]of Object.entries(declared).sort(([,a],[,b])=>+(b==="admin")-+(a==="admin"))){let member2=members.
find(each=>each.email===email);if(member2)steps.push(...member2.role===role?[]:[roleChange(org,member2,role)]);else if(!invited.some(each=>each.email===email))steps.push(invitation2(org,email,role));else{
let message2=`${email} has not accepted the invitation yet. The first apply after that sets the role ${role}.`;warnings.push({unit:"org",...place,message:message2})}}steps.push(...[...members,...invited].
filter(({email})=>remove.includes(email)).map(each=>dismissal(org,each)));let isAdminAfter=({email,role})=>!remove.includes(email)&&(declared[email]??role)==="admin",losesAdmins=members.some(({role})=>role===
"admin")&&!members.some(isAdminAfter),[message,remedy]=LAST_ADMIN;return{steps,warnings,errors:losesAdmins?[{severity:"error",...place,message,remedy}]:[],unmanaged:[...members,...invited].filter(each=>!isNamed(
each)).map(({id,email,role="invited"})=>({unit:"org",address:`org/member/${id}`,message:`member ${email.replace(/^(.{1,2})[^@]*/,"$1\u2026")} (${role})`}))}}function invitation2(org,email,role){let isThere=async()=>[
...await invitedTo(org),...await membersOf(org)].some(each=>each.email===email);return{phase:"before",change:orgChange("member",email,{fields:[{path:"role",after:role}],risks:["grants-access"],notes:[
"Fly sends an invitation. The role is set once it is accepted."]}),async apply(){await createOnce(org.run,()=>org.send(`invite ${email}`,INVITE,{organizationId:org.id,email},!0),isThere),await readBack(
org.run,`${email} is invited`,isThere)}}}async function refuseLastAdmin(org,{id}){let admins=(await membersOf(org)).filter(({role})=>role==="admin");if(admins.length===1&&admins[0]?.id===id)throw new Failure(
...LAST_ADMIN)}function roleChange(org,member2,role){let{id,email}=member2;return{phase:"before",change:orgChange("member",email,{action:"update",fields:[{path:"role",before:member2.role,after:role}],
risks:role==="admin"?["grants-access"]:void 0}),async apply(){role!=="admin"&&await refuseLastAdmin(org,member2),await org.send(`set the role of ${email}`,SET_ROLE,{organizationId:org.id,userId:id,role:role.
toUpperCase()});let hasRole=async()=>(await membersOf(org)).some(each=>each.id===id&&each.role===role);await readBack(org.run,`${email} has the role ${role}`,hasRole)}}}function dismissal(org,person){
let{id,email,role}=person;return{phase:"last",change:orgChange("member",email,{...removing("members",email,id),fields:[{path:"role",before:role??"invited"}]}),async apply(){role&&await refuseLastAdmin(
org,person);let[query,input]=role?[DISMISS,{organizationId:org.id,userId:id}]:[UNINVITE,{invitationId:id}];await org.send(`remove ${email}`,query,input).catch(tolerate("not-found"));let isGone2=async()=>(await(role?
membersOf:invitedTo)(org)).every(each=>each.id!==id);await readBack(org.run,`${email} is removed`,isGone2)}}}var LIST=`query DeclaredPeers($slug: String!, $after: String) {
  organization(slug: $slug) {
    page: wireGuardPeers(first: 100, after: $after) {
      nodes { id name region network pubkey }
      pageInfo { hasNextPage endCursor }
    }
  }
}`,ADD="mutation AddDeclaredPeer($input: AddWireGuardPeerInput!) { addWireGuardPeer(input: $input) { peerip endpointip pubkey } }",REMOVE="mutation RemoveDeclaredPeer($input: RemoveWireGuardPeerInput!\
) { removeWireGuardPeer(input: $input) { organization { id } } }",peersOf=org=>org.list("WireGuard peers",LIST,peer),has=async(org,name)=>(await peersOf(org)).some(each=>each.name===name),compared=(region,public_key,network)=>({
region,public_key,network:network&&network!=="default"?network:void 0});async function planPeers(spec,run){if(!spec.peers)return{steps:[]};let{declared,remove}=spec.peers,org=await openOrganization(spec,
run),live=await peersOf(org),steps=[],errors=[];for(let peer2 of declared){let old=live.find(({name})=>name===peer2.name),fields=diffFields(old&&compared(old.region,old.pubkey,old.network),compared(peer2.
region,peer2.publicKey,peer2.network));if(fields.length===0)continue;errors.push(...await gatewayProblems(run,peer2));let change=orgChange("wireguard",peer2.name,{fields:old?fields.map(field=>({...field,
forces_replacement:!0})):fields,risks:["grants-access"],...old&&{action:"replace",impact:"replace",notes:["Its client needs the new config."]}});steps.push({phase:"before",change,apply:async({notes})=>{
notes.push(await add(org,peer2,!!old))}})}for(let{name,id}of live.filter(each=>remove.includes(each.name))){let change=orgChange("wireguard",name,removing("wireguard",name,id));steps.push({phase:"last",
change,apply:()=>withdraw(org,name)})}let named=new Set([...declared.map(({name})=>name),...remove]),unmanaged=live.filter(({name})=>!named.has(name)&&!name.startsWith("interactive-")).map(({name})=>({
unit:"org",address:`org/wireguard/${name}`,message:`WireGuard peer ${name}`}));return{steps,errors,unmanaged}}async function gatewayProblems(run,{region,place}){let{regions}=await readRegions(run),open=regions.
flatMap(({code,deprecated,gateway_available})=>gateway_available&&!deprecated?code:[]);return open.includes(region)?[]:[{severity:"error",...place,message:`Fly has no WireGuard gateway in "${region}".`,
remedy:suggest(region,open)}]}async function withdraw(org,name){await org.send(`remove the peer ${name}`,REMOVE,{organizationId:org.id,name}).catch(tolerate("not-found")),await readBack(org.run,`the p\
eer ${name} is gone`,async()=>!await has(org,name))}async function add(org,{name,region,publicKey,network},replaces){let input={organizationId:org.id,name,region,network,pubkey:publicKey},backoff=new Backoff(
org.run,MINUTE);for(replaces&&await withdraw(org,name);;)try{let operation={doing:`add the peer ${name}`,query:ADD,variables:{input},once:!0},reply=await graphql(flyClient(org.run),operation,addedPeer),
note=`The client config of the peer ${name}, which Fly gives only once:
${clientConfig(reply.addWireGuardPeer)}`;return org.run.log(`org: ${note}`),note}catch(error){if(faultOf(error)!=="ambiguous"||!await backoff.pause())throw error;await has(org,name)&&await withdraw(org,
name)}}function clientConfig({peerip,endpointip,pubkey}){let[leading=""]=peerip.split("::"),prefix=[...leading.split(":"),"0","0"].slice(0,3).join(":");return["[Interface]","PrivateKey = YOUR_PRIVATE_\
KEY",`Address = ${peerip}/120`,`DNS = ${prefix}::3`,"","[Peer]",`PublicKey = ${pubkey}`,`AllowedIPs = ${prefix}::/48`,`Endpoint = ${endpointip.includes(":")?`[${endpointip}]`:endpointip}:51820`,"Persi\
stentKeepalive = 15"].join(`
`)}var KINDS=[planPeers,planMembers,planAppRemovals];function declarations(spec){return new Map([...(spec?.peers?.declared??[]).map(({name,region,publicKey,network})=>[`wireguard/${name}`,{region,public_key:publicKey,
network}]),...Object.entries(spec?.members?.declared??{}).map(([email,role])=>[`member/${email}`,{role}])])}function unreadable(error){if(!(error instanceof FlyError)||error.fault!=="denied"||error.status===
401)throw error;return{steps:[],unknown:[{unit:"org",message:`${error.message} It needs an organization token.`}]}}var orgTarget={compare:(base,head)=>offlineChanges("org",[base,declarations(base)],[head,
declarations(head)]),async plan(spec,run){let parts=await Promise.all(KINDS.map(kind=>kind(spec,run).catch(unreadable))),{steps,errors,...rest}=joinResources(parts);if(errors.length>0)throw new ConfigError(
errors);return{plan:joinPlans([{changes:steps.flatMap(({change})=>change??[])},rest]),async apply(approved){let handover={notes:[],done:[]};try{for(let{change,apply}of steps)!change||!approved.includes(
change)||(run.log(`org: ${change.action} ${change.title}`),await apply(handover))}catch(error){throw error instanceof Failure&&handover.notes.length>0?new ApplyFailure(error,handover.notes):error}return{
notes:handover.notes}}}}};export{orgTarget};
