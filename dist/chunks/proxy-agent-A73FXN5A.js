import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{require_undici}from"./chunk-THE7AWYL.js";import"./chunk-DZOKA4IW.js";import{__toESM}from"./chunk-VLIJUZSV.js";var import_undici=__toESM(require_undici(),1);var export_ProxyAgent=import_undici.ProxyAgent;export{export_ProxyAgent as ProxyAgent};
