import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{throughProxy}from"./chunk-O4AJYGXE.js";import"./chunk-THE7AWYL.js";import"./chunk-DZOKA4IW.js";import"./chunk-OEN5P64I.js";import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";
import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";export{throughProxy};
