import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  memoize
} from "./chunk-K4HP7OWG.js";

// src/targets/fly/machines/progress.ts
var progressByApp = oncePerRun(
  (run) => memoize((_app) => ({
    beganAt: run.clock.now(),
    images: /* @__PURE__ */ new Map(),
    snapshots: /* @__PURE__ */ new Set(),
    released: /* @__PURE__ */ new Set(),
    made: /* @__PURE__ */ new Set(),
    volumes: []
  }))
);
var progressOf = (run, app) => progressByApp(run)(app);
async function noteCreate(run, app, create) {
  try {
    return await create;
  } finally {
    progressOf(run, app).lastCreateAt = run.clock.now();
  }
}

export {
  progressOf,
  noteCreate
};
