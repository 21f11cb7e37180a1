import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{SECOND}from"./chunk-JMX6CGOJ.js";import{Failure}from"./chunk-NGAIEGE6.js";var NetworkError=class extends Failure{constructor(host,cause){super(`Could not reach ${host}: ${cause}.`,"Check the network and any proxy, then run again.")}},Backoff=class{constructor(on,patienceMs,longestMs=8*
SECOND,firstMs=200){this.on=on;this.longestMs=longestMs;this.firstMs=firstMs;this.deadline=on.clock.now()+patienceMs}on;longestMs;firstMs;deadline;attempts=0;get remainingMs(){return Math.max(0,this.deadline-
this.on.clock.now())}async pause(atLeastMs=0){if(this.remainingMs===0||atLeastMs>this.remainingMs)return!1;let step=Math.min(this.longestMs,this.firstMs*2**this.attempts++)*(.75+Math.random()/4);return await this.
on.clock.sleep(Math.min(this.remainingMs,Math.max(step,atLeastMs)),this.on.signal),!0}};function retryAfterMs({headers},now){let value=headers["retry-after"];if(!value)return;let ms=/^\d+$/.test(value)?
Number(value)*SECOND:Date.parse(value)-now;return Number.isNaN(ms)?void 0:Math.max(0,ms)}export{NetworkError,Backoff,retryAfterMs};
