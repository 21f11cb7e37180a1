import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{Sandbox,serve}from"./chunk-B5GBO54W.js";import"./chunk-J5TTHUOU.js";import"./chunk-HL6SBMVR.js";import{print}from"./chunk-4WFR7E5S.js";import"./chunk-CPO5PYS7.js";
import"./chunk-ZU4EO7AS.js";import"./chunk-Q6YBEDXH.js";import{abortOnSignals}from"./chunk-Q3TE6SSD.js";import"./chunk-VXSCEXZJ.js";import"./chunk-HY7RKDXY.js";import"./chunk-NC2U3XEO.js";
import"./chunk-DZOKA4IW.js";import"./chunk-MYMOQWT7.js";import"./chunk-UJQMDK7E.js";import"./chunk-T46AXHHN.js";import"./chunk-P3GUNLZU.js";import"./chunk-JMX6CGOJ.js";
import{Failure}from"./chunk-NGAIEGE6.js";import"./chunk-VLIJUZSV.js";import{once}from"node:events";async function run(args){let count=(name,most)=>{let text=args.text(name);if(text!==void 0){if(!/^\d+$/.test(text)||Number(text)>most)throw new Failure(`--${name} is "${text}".`,`Give a whole number u\
p to ${most}.`);return Number(text)}},options={latencyMs:count("latency",6e4),bootMs:count("boot",6e5),rateLimit:!args.has("no-rate-limit")},signal=abortOnSignals(),server=await serve(new Sandbox({...options,
keepExchanges:!1}),count("port",65535));return print(JSON.stringify(server.env)),await once(signal,"abort"),await server.close(),0}export{run};
