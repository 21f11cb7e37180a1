import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{AppReader}from"./chunk-O64U7JZN.js";import{persist}from"./chunk-X4GBYQJE.js";import{FlyError,flyClient}from"./chunk-DSSWGUUR.js";import{Backoff}from"./chunk-P3GUNLZU.js";
import{MINUTE,SECOND}from"./chunk-JMX6CGOJ.js";import{Failure}from"./chunk-NGAIEGE6.js";var queues=()=>new Map,logging=(run,app)=>({run,log:message=>run.log(`${app}: ${message}`)});function createVolume(run,app,volume,region,machine){let created=(run.shared(queues).get(app)??Promise.resolve()).
then(()=>create(run,app,volume,region,machine));return run.shared(queues).set(app,created.catch(()=>{})),created}async function create(run,app,volume,region,machine){let client=flyClient(run),list=()=>new AppReader(
client,app).volumes(),before=new Set((await list()).map(({id})=>id)),path=`/apps/${app}/volumes`,doing=`create the volume ${volume.name} in ${region}`,body={...volume,region,require_unique_zone:!0,compute:machine?.
guest,compute_image:machine?.image};run.log(`${app}: creating the volume ${volume.name} (${volume.size_gb} GB, ${region})`);let send=()=>client.call({doing,method:"POST",path,body,once:!0}),made=await persist(
logging(run,app),send,async fault=>{if(fault!=="ambiguous")return{};await run.clock.sleep(3*SECOND,run.signal);let ours=(await list()).find(each=>!before.has(each.id)&&each.name===volume.name&&each.region===
region);return ours?{done:ours}:{}});return awaitVolume(client,app,made)}async function awaitVolume(client,app,volume){let backoff=new Backoff(client.run,5*MINUTE,3*SECOND),now=volume;for(;!["created",
"hydrating"].includes(now.state);){if(now.state==="failed"||!await backoff.pause())throw new Failure(`The volume ${now.id} is ${now.state}, and should be ready.`,"Run again.");now=await client.call({doing:`\
read the volume ${now.id}`,method:"GET",path:`/apps/${app}/volumes/${now.id}`})}return now}async function snapshotVolume(run,app,id){let client=flyClient(run),path=`/apps/${app}/volumes/${id}/snapshot\
s`,list=async()=>await client.call({doing:`list the snapshots of ${id}`,method:"GET",path})??[],old=new Set((await list()).flatMap(each=>each.status==="created"?each.id:[])),fresh=async()=>(await list()).
filter(each=>!old.has(each.id));run.log(`${app}: taking a snapshot of the volume ${id}`);let send=()=>client.call({doing:`snapshot the volume ${id}`,method:"POST",path,once:!0}).catch(error=>{if(!(error instanceof
FlyError&&/already scheduled/.test(error.text)))throw error});await persist(logging(run,app),send,async fault=>fault==="ambiguous"&&(await fresh()).length>0?{done:void 0}:{});let backoff=new Backoff(run,
30*MINUTE,5*SECOND);do{let done=(await fresh()).find(({status})=>status==="created");if(done)return done.id}while(await backoff.pause());throw new Failure(`The snapshot of the volume ${id} was not com\
plete after 30 minutes.`,"The volume was not touched. Run again.")}export{createVolume,awaitVolume,snapshotVolume};
