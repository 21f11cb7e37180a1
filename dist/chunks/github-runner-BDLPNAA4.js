import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{githubRunner}from"./chunk-EV26YOSX.js";import"./chunk-QJ745GVS.js";import"./chunk-QIYEBDTW.js";import"./chunk-APTQI33D.js";import"./chunk-CPO5PYS7.js";import"./chunk-65TAFSTR.js";
import"./chunk-DLOBBDW3.js";import"./chunk-6UN3HUR7.js";import"./chunk-UK5FBIG4.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";
import"./chunk-VLIJUZSV.js";export{githubRunner};
