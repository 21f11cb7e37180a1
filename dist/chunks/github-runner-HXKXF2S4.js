import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{githubRunner}from"./chunk-XRMGBGPG.js";import"./chunk-JV6RZ4RD.js";import"./chunk-QIYEBDTW.js";import"./chunk-THE7AWYL.js";import"./chunk-QMDVT3Z4.js";import"./chunk-5C6BH27C.js";
import"./chunk-4BWGHCOH.js";import"./chunk-2RAY23L3.js";import"./chunk-DZOKA4IW.js";import"./chunk-RQU4VKVP.js";import"./chunk-OEN5P64I.js";import"./chunk-UJQMDK7E.js";
import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";export{githubRunner};
