import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{runAction}from"./chunk-F4LUM2PE.js";import"./chunk-QKT3JX5A.js";import"./chunk-S4YTFD2W.js";import"./chunk-66OQPBGG.js";import"./chunk-RWYMTWAW.js";import"./chunk-QIYEBDTW.js";
import"./chunk-APTQI33D.js";import"./chunk-CPO5PYS7.js";import"./chunk-ZIYVSO4G.js";import"./chunk-DAGJQPMX.js";import"./chunk-3OJB7AJT.js";import"./chunk-JSVW3NZU.js";
import"./chunk-ZU4EO7AS.js";import"./chunk-Q6YBEDXH.js";import"./chunk-EI42R54B.js";import"./chunk-DJ2SWXB2.js";import"./chunk-UK5FBIG4.js";import"./chunk-UVG3TXCU.js";
import"./chunk-LPOCQT7I.js";import"./chunk-YLUZ25CY.js";import"./chunk-YAIZO6BY.js";import"./chunk-MY7LUKCE.js";import"./chunk-ULHQJTPK.js";import"./chunk-RU3GX6LS.js";
import"./chunk-JXLVK45T.js";import"./chunk-YJKQZUWI.js";import"./chunk-TGOXCX5I.js";import"./chunk-NAOE63HC.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";
import"./chunk-6K3CNL25.js";import"./chunk-3XFW7OIV.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";import"./chunk-MEF2YCMN.js";
import"./chunk-VLIJUZSV.js";export{runAction};
