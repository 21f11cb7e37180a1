import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
var RateLimiter=class{constructor(clock){this.clock=clock}clock;fullAt=new Map;async take(key,limit,signal){let now=this.clock.now(),fullAt=Math.max(now,this.fullAt.get(key)??0)+limit.everyMs;this.fullAt.
set(key,fullAt);let wait=fullAt-limit.burst*limit.everyMs-now;wait>0&&await this.clock.sleep(wait+limit.everyMs/10,signal)}};export{RateLimiter};
