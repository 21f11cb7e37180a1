import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{join,removePeer}from"./chunk-5GSVVOMC.js";import"./chunk-26LNMJIE.js";import"./chunk-XIHXZBG4.js";import"./chunk-DSSWGUUR.js";import"./chunk-IUKVOB3G.js";import"./chunk-VKCLU5YE.js";
import"./chunk-UVG3TXCU.js";import"./chunk-LPOCQT7I.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import"./chunk-3XFW7OIV.js";import"./chunk-P3GUNLZU.js";
import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";import"./chunk-VLIJUZSV.js";export{join,removePeer};
