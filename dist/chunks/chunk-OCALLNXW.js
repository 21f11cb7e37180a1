import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/targets/project.ts
var NO_PROJECT = { file: "", units: [], manifest: {}, warnings: [] };

export {
  NO_PROJECT
};
