import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{graphql,organization,organizations}from"./chunk-JLC2J4K7.js";import{tokens}from"./chunk-7BPWO5FJ.js";import{flyClient,tolerate}from"./chunk-HMDENJVN.js";import{listOf}from"./chunk-T2QJOEIA.js";
import{Failure}from"./chunk-HSK4CNLB.js";async function allPages(read){let all=[];for(let after;;){let{items,next}=await read(after);if(all.push(...items),next===void 0||next===after)return all;after=next}}var ONE="query Organization($slug: \
String!) { organization(slug: $slug) { id slug rawSlug name } }",ALL=`query Organizations($after: String) {
  organizations(first: 100, after: $after) { nodes { id slug rawSlug name } pageInfo { hasNextPage endCursor } }
}`;function listOrganizations(run){return allPages(async after=>{let operation={doing:"list the organizations",query:ALL,variables:{after}};return(await graphql(flyClient(run),operation,organizations)).
organizations})}var lookUps=()=>new Map;function findOrganization(run,slug){let found=run.shared(lookUps).get(slug)??lookUp(run,slug);return run.shared(lookUps).set(slug,found),found}async function lookUp(run,slug){
let operation={doing:`look up the organization ${slug}`,query:ONE,variables:{slug}},reply=await graphql(flyClient(run),operation,organization).catch(tolerate("not-found"));if(reply?.organization)return reply.
organization;let slugs=(await listOrganizations(run).catch(tolerate("denied"))??[]).map(each=>each.slug);throw new Failure(`Fly has no organization "${slug}" that this token can see.`,slugs.length>0?`\
It can see ${listOf(slugs)}. Set \`org\` to a slug.`:"Check the slug and the token.")}var namedOrganization=({env},declared)=>declared||env.FLY_ORG||env.FLY_ORGANIZATION,organizationSlug=async(run,declared)=>namedOrganization(
run,declared)||run.shared(onlyOrganization);async function onlyOrganization(run){let reply=await flyClient(run).call({doing:"ask which organization the token is for",method:"GET",path:"/tokens/current"},
tokens).catch(tolerate("denied","not-found","permanent")),slugs=[...new Set(reply?.tokens.flatMap(({org_slug})=>org_slug||[]))];return slugs.length===1&&slugs[0]||"personal"}var isOtherOrganization=(live,wanted)=>!!(live&&
wanted)&&live!==wanted&&live!=="personal"&&wanted!=="personal";export{allPages,listOrganizations,findOrganization,namedOrganization,organizationSlug,isOtherOrganization};
