import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{Sandbox,serve}from"./chunk-V2UN4NCJ.js";import"./chunk-J5TTHUOU.js";import"./chunk-HL6SBMVR.js";import{print}from"./chunk-2O4IXQOR.js";import"./chunk-QMDVT3Z4.js";
import"./chunk-RPX5TZA3.js";import"./chunk-ZISLSZQZ.js";import{abortOnSignals}from"./chunk-5C6BH27C.js";import"./chunk-4BWGHCOH.js";import"./chunk-2RAY23L3.js";import"./chunk-DZOKA4IW.js";
import"./chunk-RQU4VKVP.js";import"./chunk-OEN5P64I.js";import"./chunk-MYMOQWT7.js";import"./chunk-UJQMDK7E.js";import"./chunk-T46AXHHN.js";import"./chunk-AGRWKI7W.js";
import"./chunk-K3R2MXF5.js";import{Failure}from"./chunk-HSK4CNLB.js";import"./chunk-VLIJUZSV.js";import{once}from"node:events";async function run(args){let count=(name,most)=>{let text=args.text(name);if(text!==void 0){if(!/^\d+$/.test(text)||Number(text)>most)throw new Failure(`--${name} is "${text}".`,`Give a whole number u\
p to ${most}.`);return Number(text)}},options={latencyMs:count("latency",6e4),bootMs:count("boot",6e5),rateLimit:!args.has("no-rate-limit")},signal=abortOnSignals(),server=await serve(new Sandbox({...options,
keepExchanges:!1}),count("port",65535));return print(JSON.stringify(server.env)),await once(signal,"abort"),await server.close(),0}export{run};
