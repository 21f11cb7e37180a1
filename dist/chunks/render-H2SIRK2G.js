import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{print,tellDiagnostics}from"./chunk-2O4IXQOR.js";import"./chunk-QMDVT3Z4.js";import{findConfig,inFileOrder}from"./chunk-JFS7FYC7.js";import"./chunk-RPX5TZA3.js";import"./chunk-ZISLSZQZ.js";
import"./chunk-W5SNHA7G.js";import"./chunk-5G37PENT.js";import{FLY_CONFIG_NAMES,loadAppConfig}from"./chunk-XBRTNUUQ.js";import{Reader,workingTree}from"./chunk-IHRJYVLN.js";import"./chunk-CUDWH2EL.js";
import"./chunk-KD2B5CEZ.js";import"./chunk-D5OSDMAD.js";import"./chunk-SKBXE3YN.js";import{Problems}from"./chunk-ZN6E4QWG.js";import"./chunk-UY736QXP.js";import{groupConfig,
groupNames,releaseConfig}from"./chunk-3RKFI5Z7.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import"./chunk-K3R2MXF5.js";
import"./chunk-N47SXCXH.js";import{ConfigError,isError}from"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";import path from"node:path";async function run(args){let{root,file}=await findConfig(process.cwd(),args.text("config"),FLY_CONFIG_NAMES),files=workingTree(root),problems=new Problems(file),content=await files.read(file)??Buffer.
alloc(0),app=await loadAppConfig(content,new Reader(files,path.posix.dirname(file),new Set),problems),diagnostics=inFileOrder(problems.all);if(!app||diagnostics.some(isError))throw new ConfigError(diagnostics);
tellDiagnostics(diagnostics);let rendered={app:app.toml.app??"",primary_region:app.toml.primary_region??"",groups:Object.fromEntries(groupNames(app.toml).map(group=>[group,groupConfig(app,group)])),release_command:releaseConfig(
app)??null};return print(JSON.stringify(rendered,null,2)),0}export{run};
