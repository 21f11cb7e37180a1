import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{parseYaml}from"./chunk-DOLD5TO3.js";import"./chunk-MYMOQWT7.js";import"./chunk-XZYGCW4Z.js";import"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";import"./chunk-VLIJUZSV.js";export{parseYaml};
