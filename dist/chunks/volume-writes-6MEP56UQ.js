import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{adjust,create,destroy,lastSnapshot}from"./chunk-SRNG4AXT.js";import"./chunk-XQ4YKFAA.js";import"./chunk-GBJHJCP7.js";import"./chunk-7XKVKNRI.js";import"./chunk-O64U7JZN.js";
import"./chunk-X4GBYQJE.js";import"./chunk-UWLLNRFW.js";import"./chunk-B4YJJSB7.js";import"./chunk-66OQPBGG.js";import"./chunk-LYI6J4W2.js";import"./chunk-OO6IEYVB.js";
import"./chunk-DSSWGUUR.js";import"./chunk-IUKVOB3G.js";import"./chunk-Q6YBEDXH.js";import"./chunk-UVG3TXCU.js";import"./chunk-YJKQZUWI.js";import"./chunk-TGOXCX5I.js";
import"./chunk-NAOE63HC.js";import"./chunk-T2QJOEIA.js";import"./chunk-UJQMDK7E.js";import"./chunk-T46AXHHN.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";
import"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";import"./chunk-VLIJUZSV.js";export{adjust,create,destroy,lastSnapshot};
