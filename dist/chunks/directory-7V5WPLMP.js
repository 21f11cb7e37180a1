import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{readDirectory}from"./chunk-XHVSWB27.js";import"./chunk-VJFAGSMP.js";import"./chunk-IHRJYVLN.js";import"./chunk-D5OSDMAD.js";import"./chunk-T46AXHHN.js";import"./chunk-HSK4CNLB.js";
import"./chunk-VLIJUZSV.js";export{readDirectory};
