import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{candidates,choiceOf,chooseVersion,pinOf}from"./chunk-EC36WC33.js";import"./chunk-6UBCJN72.js";import"./chunk-ULHQJTPK.js";import"./chunk-RU3GX6LS.js";import"./chunk-JXLVK45T.js";
import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";
import"./chunk-VLIJUZSV.js";export{candidates,choiceOf,chooseVersion,pinOf};
