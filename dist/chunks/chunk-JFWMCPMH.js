import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/http/rate-limit.ts
var RateLimiter = class {
  constructor(clock) {
    this.clock = clock;
  }
  clock;
  /** When each bucket will be full again. */
  fullAt = /* @__PURE__ */ new Map();
  async take(key, limit, signal) {
    const now = this.clock.now();
    const fullAt = Math.max(now, this.fullAt.get(key) ?? 0) + limit.everyMs;
    this.fullAt.set(key, fullAt);
    const wait = fullAt - limit.burst * limit.everyMs - now;
    if (wait > 0) await this.clock.sleep(wait + limit.everyMs / 10, signal);
  }
};

export {
  RateLimiter
};
