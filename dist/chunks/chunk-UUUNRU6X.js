import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/config/diagnostics.ts
var known = /* @__PURE__ */ new WeakMap();
var Diagnostics = class _Diagnostics {
  constructor(file, all = []) {
    this.file = file;
    this.all = all;
  }
  file;
  all;
  error(line, message, remedy) {
    return this.add({ severity: "error", file: this.file, line, message, remedy });
  }
  warn(line, message, remedy) {
    return this.add({ severity: "warning", file: this.file, line, message, remedy });
  }
  in(file) {
    return new _Diagnostics(file, this.all);
  }
  add(next) {
    const keys = known.get(this.all) ?? /* @__PURE__ */ new Set();
    known.set(this.all, keys);
    const key = JSON.stringify([next.file, next.line, next.message]);
    if (!keys.has(key)) this.all.push(next);
    keys.add(key);
    return void 0;
  }
};
function inFileOrder(diagnostics) {
  const files = [...new Set(diagnostics.map(({ file }) => file))];
  return diagnostics.toSorted((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0));
}

export {
  Diagnostics,
  inFileOrder
};
