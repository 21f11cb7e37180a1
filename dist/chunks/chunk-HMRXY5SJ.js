import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{DownloadError}from"./chunk-KEWKY2CX.js";import{require_undici}from"./chunk-THE7AWYL.js";import{dispatchers}from"./chunk-HY7RKDXY.js";import{MINUTE}from"./chunk-JMX6CGOJ.js";
import{Cancelled,Failure,messageOf}from"./chunk-NGAIEGE6.js";import{__toESM}from"./chunk-VLIJUZSV.js";var import_undici=__toESM(require_undici(),1);import{randomUUID}from"node:crypto";import{createWriteStream}from"node:fs";import{rm}from"node:fs/promises";import{tmpdir}from"node:os";import path from"node:path";
import{pipeline}from"node:stream/promises";var MOST_REDIRECTS=5,PATIENCE=10*MINUTE,SILENCE={headersTimeout:MINUTE,bodyTimeout:MINUTE};function downloader(env){let dispatcherFor=dispatchers(env),save=async(url,file,signal,redirects)=>{let options={
...SILENCE,signal,headers:{"user-agent":"flyplan"},dispatcher:await dispatcherFor(url)},{statusCode:status,headers,body}=await(0,import_undici.request)(url,options);if(status===200)return pipeline(body,
createWriteStream(file,{flags:"wx",mode:384}));if(await body.dump(),!(status>=300&&status<400&&redirects<MOST_REDIRECTS)||typeof headers.location!="string")throw new DownloadError(`status ${status}`,status);
let next=new URL(headers.location,url);if(url.protocol==="https:"&&next.protocol!=="https:")throw new DownloadError("it redirects to an address without TLS",status);return save(next,file,signal,redirects+
1)};return async(url,signal)=>{let file=path.join(env.RUNNER_TEMP||tmpdir(),`flyplan-${randomUUID()}`),deadline=AbortSignal.timeout(PATIENCE);try{return await save(new URL(url),file,AbortSignal.any([signal,
deadline]),0),file}catch(error){if(await rm(file,{force:!0}),signal.aborted)throw new Cancelled;if(error instanceof Failure)throw error;let why=deadline.aborted?`it took over ${PATIENCE/MINUTE} minute\
s`:messageOf(error);throw new DownloadError(`the transfer did not finish (${why})`)}}}export{downloader};
