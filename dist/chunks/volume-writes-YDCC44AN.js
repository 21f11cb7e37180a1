import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{adjust,create,destroy,lastSnapshot}from"./chunk-O3IPUVU6.js";import"./chunk-W23RXEBO.js";import"./chunk-ACPZXJLW.js";import"./chunk-B5B3DJKD.js";import"./chunk-DKGKNQA5.js";
import"./chunk-IW2LD724.js";import"./chunk-JLC2J4K7.js";import"./chunk-YLZOIXRF.js";import"./chunk-7BPWO5FJ.js";import"./chunk-HMDENJVN.js";import"./chunk-IUKVOB3G.js";
import"./chunk-66OQPBGG.js";import"./chunk-ZISLSZQZ.js";import"./chunk-JYKTPVAT.js";import"./chunk-EI7EJY2D.js";import"./chunk-UY736QXP.js";import"./chunk-3RKFI5Z7.js";
import"./chunk-UJQMDK7E.js";import"./chunk-LVJ232UD.js";import"./chunk-LPQT54D4.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import"./chunk-AGRWKI7W.js";
import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";export{adjust,create,destroy,lastSnapshot};
