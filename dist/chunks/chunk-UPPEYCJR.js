import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/unit-spec.ts
var suppliersOf = ({ inputs = [], fedBy = [] }) => [
  .../* @__PURE__ */ new Set([...inputs.map(({ source }) => source.unit), ...fedBy])
];
var isUnder = (file, path) => path === "." || file === path || file.startsWith(`${path}/`);
var isTouchedBy = (paths, files) => files?.some((file) => paths.some((path) => isUnder(file, path))) ?? true;

export {
  suppliersOf,
  isTouchedBy
};
