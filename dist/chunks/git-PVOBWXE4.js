import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{filesAtCommit,git}from"./chunk-S4YTFD2W.js";import"./chunk-TGOXCX5I.js";import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";import"./chunk-VLIJUZSV.js";export{filesAtCommit,git};
