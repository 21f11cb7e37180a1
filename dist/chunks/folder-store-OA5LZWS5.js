import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{downloader}from"./chunk-H5KZTEVM.js";import{cacheFolder}from"./chunk-A6KSHYS4.js";import"./chunk-G52BMC3R.js";import{provenance}from"./chunk-HUGONORU.js";import"./chunk-THE7AWYL.js";
import"./chunk-2RAY23L3.js";import"./chunk-DZOKA4IW.js";import"./chunk-RQU4VKVP.js";import"./chunk-OEN5P64I.js";import{isToolName}from"./chunk-KD2B5CEZ.js";import"./chunk-UJQMDK7E.js";
import"./chunk-T46AXHHN.js";import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";import{existsSync}from"node:fs";import{mkdir,rename,rm}from"node:fs/promises";import path from"node:path";function folderStore(env){let root=cacheFolder(env),folderOf=(tool,version)=>path.join(root,tool,version,process.arch);return{find:(tool,version)=>Promise.resolve(existsSync(folderOf(tool,version))?folderOf(
tool,version):void 0),download:downloader(env),async keep(archive,format,tool,version){let{withUnpacked}=await import("./unpack-EYAKIW7M.js"),folder=folderOf(tool,version);return await mkdir(root,
{recursive:!0}),withUnpacked({archive,format,tool,parent:root},async unpacked=>{let isThere=async()=>isToolName(tool)&&await provenance(folder,tool)===await provenance(unpacked,tool);return existsSync(
folder)&&!await isThere()&&await rm(folder,{recursive:!0,force:!0}),await mkdir(path.dirname(folder),{recursive:!0}),await rename(unpacked,folder).catch(async error=>{if(!await isThere())throw error}),
folder})}}}export{folderStore};
