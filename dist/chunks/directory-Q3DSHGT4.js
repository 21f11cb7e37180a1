import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{readDirectory}from"./chunk-4KPLUEIW.js";import"./chunk-VJFAGSMP.js";import"./chunk-JXLVK45T.js";import"./chunk-TGOXCX5I.js";import"./chunk-T46AXHHN.js";import"./chunk-NGAIEGE6.js";
import"./chunk-VLIJUZSV.js";export{readDirectory};
