import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{settingsOf}from"./chunk-RQBKAD3A.js";import"./chunk-G4X6PI3C.js";import{print,tellDiagnostics}from"./chunk-2O4IXQOR.js";import"./chunk-QMDVT3Z4.js";import{findConfig,loadProject,
selectUnits}from"./chunk-JFS7FYC7.js";import"./chunk-RPX5TZA3.js";import"./chunk-ZISLSZQZ.js";import"./chunk-W5SNHA7G.js";import"./chunk-5G37PENT.js";import"./chunk-XBRTNUUQ.js";
import{workingTree}from"./chunk-IHRJYVLN.js";import"./chunk-CUDWH2EL.js";import"./chunk-KD2B5CEZ.js";import"./chunk-D5OSDMAD.js";import"./chunk-SKBXE3YN.js";import"./chunk-ZN6E4QWG.js";
import"./chunk-UY736QXP.js";import"./chunk-3RKFI5Z7.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";import{plural}from"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";
import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";async function run(args){let settings=settingsOf(args),{root,file}=await findConfig(process.cwd(),settings.config),project=await loadProject(workingTree(root),file,settings),units=selectUnits(project,
settings.only);return tellDiagnostics(project.warnings),print(`${file} is valid: ${plural(units.length,"unit")}, ${plural(project.warnings.length,"warning")}.`),0}export{run};
