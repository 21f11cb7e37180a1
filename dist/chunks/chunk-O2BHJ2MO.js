import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/services.ts
function oncePerRun(make) {
  const made = /* @__PURE__ */ new WeakMap();
  return (run) => {
    const value = made.get(run) ?? make(run);
    made.set(run, value);
    return value;
  };
}

export {
  oncePerRun
};
