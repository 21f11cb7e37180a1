import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{join,removePeer}from"./chunk-WVZLSTC2.js";import"./chunk-T6SKBGFK.js";import"./chunk-LYI6J4W2.js";import"./chunk-DSSWGUUR.js";import"./chunk-IUKVOB3G.js";import"./chunk-VKCLU5YE.js";
import"./chunk-UVG3TXCU.js";import"./chunk-T2QJOEIA.js";import"./chunk-UJQMDK7E.js";import"./chunk-T46AXHHN.js";import"./chunk-3XFW7OIV.js";import"./chunk-P3GUNLZU.js";
import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";import"./chunk-VLIJUZSV.js";export{join,removePeer};
