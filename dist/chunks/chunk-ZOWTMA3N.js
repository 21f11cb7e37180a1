import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/targets/fly/config/file-names.ts
var FLY_CONFIG_NAMES = ["fly.toml", "fly.json", "fly.yaml"];

export {
  FLY_CONFIG_NAMES
};
