import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{FlyError,baseUrl,faultOf}from"./chunk-DSSWGUUR.js";import{once}from"./chunk-UJQMDK7E.js";import{isRecord,parseJson}from"./chunk-T46AXHHN.js";import{Backoff,retryAfterMs}from"./chunk-P3GUNLZU.js";
import{MINUTE,SECOND}from"./chunk-JMX6CGOJ.js";var library=once(()=>import("./main-GO4ZJVLW.js")),JSON_TYPE="application/json";async function graphql(client,operation){let{run}=client,signal=operation.signal??run.signal,{GraphQLClient}=await library(),
backoff=new Backoff({clock:run.clock,signal},MINUTE),reply,url=`${baseUrl(run,"FLY_API_BASE_URL","https://api.fly.io")}/graphql`,headers={...client.headers("graphql"),"content-type":JSON_TYPE,accept:JSON_TYPE},
fetch=async(_,{body}={})=>{reply=void 0,reply=await run.transport({method:"POST",url,headers,body,timeoutMs:30*SECOND,signal});let text=accept(operation,reply);return{ok:!0,status:200,headers:{get:()=>JSON_TYPE},
text:()=>Promise.resolve(text)}},api=new GraphQLClient(url,{fetch,excludeOperationName:!0});for(;;)try{return await api.request(operation.query,operation.variables)}catch(error){let fault=faultOf(error);
if(!(fault==="throttled"||fault==="ambiguous"&&!operation.once)||!await backoff.pause(reply&&retryAfterMs(reply,run.clock.now())))throw error}}function accept({doing,query},reply){let body=parseJson(reply.
body),first=isRecord(body)&&Array.isArray(body.errors)?body.errors[0]:void 0;if(reply.status===200&&isRecord(body)&&isRecord(body.data)&&!first)return reply.body;let sent=`the GraphQL ${/^\s*(\w+ \w+)/.
exec(query)?.[1]}`;if(!isRecord(first))throw new FlyError(doing,sent,reply,reply.status===200?"ambiguous":void 0);let text=String(first.message),code=isRecord(first.extensions)?String(first.extensions.
code):"";throw new FlyError(doing,sent,{...reply,body:text},reply.status===200?faultIn(`${text} ${code}`):void 0)}function faultIn(text){return/could not find|NOT_FOUND/i.test(text)?"not-found":/not authorized|must be authenticated|UNAUTHORIZED/i.
test(text)?"denied":/SERVER_ERROR|MAINTENANCE/.test(text)?"ambiguous":"permanent"}export{graphql};
