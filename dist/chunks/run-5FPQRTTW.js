import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{runAction}from"./chunk-GG5ABWEZ.js";import"./chunk-MB2LRCH7.js";import"./chunk-PXR27YCO.js";import"./chunk-K6VSXDX3.js";import"./chunk-G4X6PI3C.js";import"./chunk-QMDVT3Z4.js";
import"./chunk-EQ4MZHNV.js";import"./chunk-6JO2CZTJ.js";import"./chunk-5WQIK75N.js";import"./chunk-JFS7FYC7.js";import"./chunk-66OQPBGG.js";import"./chunk-RPX5TZA3.js";
import"./chunk-ZISLSZQZ.js";import"./chunk-DQ3HFACJ.js";import"./chunk-SWGGKTZE.js";import"./chunk-OEN5P64I.js";import"./chunk-JYKTPVAT.js";import"./chunk-W5SNHA7G.js";
import"./chunk-5G37PENT.js";import"./chunk-XBRTNUUQ.js";import"./chunk-IHRJYVLN.js";import"./chunk-CUDWH2EL.js";import"./chunk-KD2B5CEZ.js";import"./chunk-D5OSDMAD.js";
import"./chunk-SKBXE3YN.js";import"./chunk-ZN6E4QWG.js";import"./chunk-UY736QXP.js";import"./chunk-3RKFI5Z7.js";import"./chunk-UJQMDK7E.js";import"./chunk-LVJ232UD.js";
import"./chunk-LPQT54D4.js";import"./chunk-T2QJOEIA.js";import"./chunk-T46AXHHN.js";import"./chunk-25MBUP4R.js";import"./chunk-PLAJBMFF.js";import"./chunk-AGRWKI7W.js";
import"./chunk-K3R2MXF5.js";import"./chunk-N47SXCXH.js";import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";export{runAction};
