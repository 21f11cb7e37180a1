import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{print,tellDiagnostics}from"./chunk-PHP7P3G7.js";import"./chunk-BKNFSPRU.js";import{FLY_CONFIG_NAMES,Problems,findConfig,inFileOrder,loadAppConfig}from"./chunk-AXXLC6V2.js";import{
groupConfig,groupNames,releaseConfig}from"./chunk-K5N2E5FF.js";import"./chunk-G4T4HPSD.js";import"./chunk-PRSZNTBQ.js";import"./chunk-Q23VQO4F.js";import"./chunk-T46AXHHN.js";
import"./chunk-MEF2YCMN.js";import{Reader,workingTree}from"./chunk-YC6VT5ET.js";import"./chunk-JMX6CGOJ.js";import{ConfigError,isError}from"./chunk-NGAIEGE6.js";import"./chunk-VLIJUZSV.js";import path from"node:path";async function run(args){let{root,file}=await findConfig(process.cwd(),args.text("config"),FLY_CONFIG_NAMES),files=workingTree(root),problems=new Problems(file),content=await files.read(file)??Buffer.
alloc(0),app=await loadAppConfig(content,new Reader(files,path.posix.dirname(file),new Set),problems),diagnostics=inFileOrder(problems.all);if(!app||diagnostics.some(isError))throw new ConfigError(diagnostics);
tellDiagnostics(diagnostics);let rendered={app:app.toml.app??"",primary_region:app.toml.primary_region??"",groups:Object.fromEntries(groupNames(app.toml).map(group=>[group,groupConfig(app,group)])),release_command:releaseConfig(
app)??null};return print(JSON.stringify(rendered,null,2)),0}export{run};
