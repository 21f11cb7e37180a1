import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{filesAtCommit,git}from"./chunk-PXR27YCO.js";import"./chunk-IHRJYVLN.js";import"./chunk-K3R2MXF5.js";import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";export{filesAtCommit,git};
