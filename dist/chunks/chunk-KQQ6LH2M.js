import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/config/duration.ts
var NANOSECONDS = {
  ns: 1n,
  us: 1000n,
  \u00B5s: 1000n,
  \u03BCs: 1000n,
  ms: 1000000n,
  s: 1000000000n,
  m: 60000000000n,
  h: 3600000000000n
};
var PART = /(?=\.?\d)(\d*)(?:\.(\d*))?(ns|us|µs|μs|ms|s|m|h)/gy;
function parseDuration(text) {
  const body = text.replace(/^[+-]/, "");
  if (body === "0") return 0n;
  let total = 0n;
  let consumed = 0;
  for (const [part, whole = "", fraction = "", unit = ""] of body.matchAll(PART)) {
    total += BigInt(whole + fraction) * (NANOSECONDS[unit] ?? 0n) / 10n ** BigInt(fraction.length);
    consumed += part.length;
  }
  if (consumed === 0 || consumed < body.length || total >= 2n ** 63n) return void 0;
  return text.startsWith("-") ? -total : total;
}
function decimal(value, digits) {
  const text = String(value).padStart(digits + 1, "0");
  return `${text.slice(0, -digits)}.${text.slice(-digits)}`.replace(/\.?0*$/, "");
}
function formatDuration(ns) {
  if (ns < 0n) return `-${formatDuration(-ns)}`;
  if (ns === 0n) return "0s";
  if (ns < 1000n) return `${ns}ns`;
  if (ns < 1000000n) return `${decimal(ns, 3)}\xB5s`;
  if (ns < 1000000000n) return `${decimal(ns, 6)}ms`;
  const minutes = ns / 60000000000n;
  const seconds = `${decimal(ns % 60000000000n, 9)}s`;
  if (minutes === 0n) return seconds;
  return minutes < 60n ? `${minutes}m${seconds}` : `${minutes / 60n}h${minutes % 60n}m${seconds}`;
}
function durationMs(text) {
  const ns = text === void 0 ? void 0 : parseDuration(text);
  return ns === void 0 ? void 0 : Number(ns) / 1e6;
}
var formatMs = (ms) => formatDuration(BigInt(Math.round(ms)) * 1000000n);

export {
  parseDuration,
  formatDuration,
  durationMs,
  formatMs
};
