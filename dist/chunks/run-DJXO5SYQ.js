import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{runAction}from"./chunk-EE7XAH2S.js";import"./chunk-QKT3JX5A.js";import"./chunk-S4YTFD2W.js";import"./chunk-66OQPBGG.js";import"./chunk-RWYMTWAW.js";import"./chunk-QIYEBDTW.js";
import"./chunk-THE7AWYL.js";import"./chunk-CPO5PYS7.js";import"./chunk-XHD4FCA6.js";import"./chunk-NRTXIDKP.js";import"./chunk-3OJB7AJT.js";import"./chunk-JSVW3NZU.js";
import"./chunk-ZU4EO7AS.js";import"./chunk-Q6YBEDXH.js";import"./chunk-AGVUP2DK.js";import"./chunk-DJ2SWXB2.js";import"./chunk-DZOKA4IW.js";import"./chunk-UVG3TXCU.js";
import"./chunk-YLUZ25CY.js";import"./chunk-LZZ547US.js";import"./chunk-6UBCJN72.js";import"./chunk-ULHQJTPK.js";import"./chunk-RU3GX6LS.js";import"./chunk-JXLVK45T.js";
import"./chunk-YJKQZUWI.js";import"./chunk-TGOXCX5I.js";import"./chunk-NAOE63HC.js";import"./chunk-T2QJOEIA.js";import"./chunk-UJQMDK7E.js";import"./chunk-T46AXHHN.js";
import"./chunk-6K3CNL25.js";import"./chunk-3XFW7OIV.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";
import"./chunk-VLIJUZSV.js";export{runAction};
