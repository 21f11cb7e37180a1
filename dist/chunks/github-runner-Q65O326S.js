import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{githubRunner}from"./chunk-NCINAHBP.js";import"./chunk-HJLYK5KP.js";import"./chunk-QIYEBDTW.js";import"./chunk-OHGXV63B.js";import"./chunk-CPO5PYS7.js";import"./chunk-MTHF2CB7.js";
import"./chunk-VXSCEXZJ.js";import"./chunk-CUJZ7327.js";import"./chunk-R5N554TT.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";import"./chunk-NGAIEGE6.js";
import"./chunk-VLIJUZSV.js";export{githubRunner};
