import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{graphql,imageDigest}from"./chunk-JLC2J4K7.js";import{flyClient,tolerate}from"./chunk-HMDENJVN.js";import{Backoff}from"./chunk-AGRWKI7W.js";import{SECOND}from"./chunk-K3R2MXF5.js";
import{Failure}from"./chunk-HSK4CNLB.js";var IMAGE="query ImageDigest($app: String!, $ref: String!) { app(name: $app) { image(ref: $ref) { digest } } }",REGISTRY_LAG=90*SECOND,digestsOfRun=()=>new Map;async function lookUpDigest(run,app,ref){
let digests=run.shared(digestsOfRun),earlier=digests.get(ref),known=earlier&&await earlier;if(known)return known;let operation={doing:`look up the image ${ref}`,query:IMAGE,variables:{app,ref}},asked=graphql(
flyClient(run),operation,imageDigest).then(reply=>reply.app?.image?.digest).catch(tolerate("not-found","image-missing")),settled=asked.catch(()=>{});return digests.set(ref,settled),asked}async function awaitDigest(run,app,ref){
let backoff=new Backoff(run,REGISTRY_LAG);for(let told=!1;;told=!0){let digest=await lookUpDigest(run,app,ref);if(digest)return digest;if(told||run.log(`${app}: waiting up to 90s for the image ${ref} \
to appear in its registry`),!await backoff.pause())throw new Failure(`Fly cannot find the image ${ref}.`,remedyForImage(app,ref))}}function remedyForImage(app,ref){return`Check its name, and that it h\
as been pushed. ${ref.startsWith("registry.fly.io/")?`It must belong to an app in the same organization as ${app}.`:`Fly cannot log in to other registries, so make a private image public, or push it t\
o registry.fly.io/${app} after \`fly auth docker\`.`}`}export{REGISTRY_LAG,lookUpDigest,awaitDigest,remedyForImage};
