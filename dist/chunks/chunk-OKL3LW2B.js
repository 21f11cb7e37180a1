import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  SECOND
} from "./chunk-2AKC75Y4.js";

// src/base/retry.ts
var Backoff = class {
  constructor(waiter, pace) {
    this.waiter = waiter;
    this.pace = pace;
    this.deadline = waiter.clock.now() + pace.timeoutMs;
  }
  waiter;
  pace;
  deadline;
  attempts = 0;
  get remainingMs() {
    return Math.max(0, this.deadline - this.waiter.clock.now());
  }
  /** Waits before the next attempt, or returns false when the time is up. */
  async pause(atLeastMs = 0) {
    if (this.remainingMs === 0 || atLeastMs > this.remainingMs) return false;
    const { firstDelayMs = 200, maxDelayMs = 8 * SECOND } = this.pace;
    const jitter = 0.75 + Math.random() / 4;
    const delayMs = Math.min(maxDelayMs, firstDelayMs * 2 ** this.attempts++) * jitter;
    await this.waiter.clock.sleep(Math.min(this.remainingMs, Math.max(delayMs, atLeastMs)), this.waiter.signal);
    return true;
  }
};
async function pollUntil(waiter, ask, options) {
  const backoff = new Backoff(waiter, options);
  if (options.waitsFirst && !await backoff.pause()) return void 0;
  do {
    const answer = await ask(backoff.remainingMs);
    if (answer !== void 0 && answer !== false) return answer;
  } while (await backoff.pause());
  return void 0;
}
async function retry(waiter, work, options) {
  const backoff = new Backoff(waiter, options);
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error) {
      if (!options.when(error, attempt) || !await backoff.pause()) throw error;
    }
  }
}
async function writeOnce(waiter, { write, inspect }) {
  const backoffs = /* @__PURE__ */ new Map();
  for (let attempt = 1; ; attempt++) {
    try {
      return await write();
    } catch (error) {
      const next = await inspect(error, attempt);
      if (!next) throw error;
      if ("done" in next) return next.done;
      const { reason, isProgress, announce } = next.retry;
      if (!backoffs.has(reason)) announce?.();
      const backoff = backoffs.get(reason) ?? new Backoff(waiter, next.retry);
      if (isProgress) backoffs.clear();
      backoffs.set(reason, backoff);
      if (!await backoff.pause()) throw error;
    }
  }
}

export {
  Backoff,
  pollUntil,
  retry,
  writeOnce
};
