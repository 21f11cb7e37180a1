import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{findConfig,isManifest,loadProject}from"./chunk-JFS7FYC7.js";import{workingTree}from"./chunk-IHRJYVLN.js";var isInAppConfig=({file})=>!!(file&&!isManifest(file)&&!file.endsWith(".lock"));async function loadIfPresent(run){let{cwd,settings}=run,found=await findConfig(cwd,settings.config).catch(error=>{if(settings.
config!==void 0)throw error});found&&(run.root=found.root,run.project=await loadProject(workingTree(found.root),found.file,settings,isInAppConfig))}export{loadIfPresent};
