import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/async.ts
function once(make) {
  let made;
  return () => (made ??= { value: make() }).value;
}
async function mapConcurrent(items, width, work) {
  const results = [];
  const failures = [];
  const queue = items.entries();
  const worker = async () => {
    for (const [index, item] of queue) {
      if (failures.length > 0) return;
      try {
        results[index] = await work(item);
      } catch (error) {
        failures.push(error);
      }
    }
  };
  await Promise.all(Array.from({ length: Math.min(width, items.length) }, worker));
  if (failures.length > 0) throw failures[0];
  return results;
}
async function together(work) {
  await Promise.allSettled(work);
  return Promise.all(work);
}
function getOrAdd(map, key, make) {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}
function memoize(ask) {
  const answers = /* @__PURE__ */ new Map();
  return (...question) => getOrAdd(answers, JSON.stringify(question), () => ask(...question));
}

export {
  once,
  mapConcurrent,
  together,
  getOrAdd,
  memoize
};
