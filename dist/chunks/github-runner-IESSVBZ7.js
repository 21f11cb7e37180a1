import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{githubRunner}from"./chunk-4H5XY2SP.js";import"./chunk-JV6RZ4RD.js";import"./chunk-QIYEBDTW.js";import"./chunk-THE7AWYL.js";import"./chunk-CPO5PYS7.js";import"./chunk-Q3TE6SSD.js";
import"./chunk-VXSCEXZJ.js";import"./chunk-HY7RKDXY.js";import"./chunk-NC2U3XEO.js";import"./chunk-DZOKA4IW.js";import"./chunk-UJQMDK7E.js";import"./chunk-P3GUNLZU.js";
import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";import"./chunk-VLIJUZSV.js";export{githubRunner};
