import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{join,removePeer}from"./chunk-JM3BCKG5.js";import"./chunk-ZCEMIXE4.js";import"./chunk-JLC2J4K7.js";import"./chunk-7BPWO5FJ.js";import"./chunk-HMDENJVN.js";import"./chunk-IUKVOB3G.js";
import"./chunk-VKCLU5YE.js";import"./chunk-JYKTPVAT.js";import"./chunk-EI7EJY2D.js";import"./chunk-UJQMDK7E.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";
import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import"./chunk-PLAJBMFF.js";import"./chunk-AGRWKI7W.js";import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";
import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";export{join,removePeer};
