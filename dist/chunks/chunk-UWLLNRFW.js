import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{graphql}from"./chunk-LYI6J4W2.js";import{flyClient,tolerate}from"./chunk-DSSWGUUR.js";import{Backoff}from"./chunk-P3GUNLZU.js";import{SECOND}from"./chunk-JMX6CGOJ.js";import{
Failure}from"./chunk-NGAIEGE6.js";var IMAGE="query ImageDigest($app: String!, $ref: String!) { app(name: $app) { image(ref: $ref) { digest } } }",REGISTRY_LAG=90*SECOND,digestsOfRun=()=>new Map;async function lookUpDigest(run,app,ref){
let digests=run.shared(digestsOfRun),earlier=digests.get(ref),known=earlier&&await earlier;if(known)return known;let asked=graphql(flyClient(run),{doing:`look up the image ${ref}`,query:IMAGE,variables:{
app,ref}}).then(reply=>reply.app?.image?.digest).catch(tolerate("not-found")),settled=asked.catch(()=>{});return digests.set(ref,settled),asked}async function awaitDigest(run,app,ref){let backoff=new Backoff(
run,REGISTRY_LAG);for(let told=!1;;told=!0){let digest=await lookUpDigest(run,app,ref);if(digest)return digest;if(told||run.log(`${app}: waiting up to 90s for the image ${ref} to appear in its registr\
y`),!await backoff.pause())throw new Failure(`Fly cannot find the image ${ref}.`,"Check its name, that it has been pushed, and that Fly may pull it.")}}export{REGISTRY_LAG,lookUpDigest,awaitDigest};
