import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{candidates,choiceOf,chooseVersion,pinOf}from"./chunk-3Z3NX4YP.js";import"./chunk-K6VSXDX3.js";import"./chunk-OEN5P64I.js";import"./chunk-CUDWH2EL.js";import"./chunk-KD2B5CEZ.js";
import"./chunk-D5OSDMAD.js";import"./chunk-SKBXE3YN.js";import"./chunk-ZN6E4QWG.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import"./chunk-AGRWKI7W.js";
import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";export{candidates,choiceOf,chooseVersion,pinOf};
