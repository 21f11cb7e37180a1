import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{parseYaml}from"./chunk-M7FYN5FT.js";import"./chunk-MYMOQWT7.js";import"./chunk-5C57ZAL4.js";import"./chunk-N47SXCXH.js";import"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";export{parseYaml};
