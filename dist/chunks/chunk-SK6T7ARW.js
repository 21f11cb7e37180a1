import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/redactor.ts
var SHORTEST = 4;
var Redactor = class {
  forms = [];
  add(secret) {
    const forms = [secret, ...secret.split(/\r?\n/)].flatMap((part) => [
      part.trim(),
      JSON.stringify(part).slice(1, -1),
      encodeURIComponent(Buffer.from(part).toString()),
      Buffer.from(part).toString("base64")
    ]);
    const usable = secret.trim().length < SHORTEST ? [] : forms.filter((form) => form.length >= SHORTEST);
    this.forms = [.../* @__PURE__ */ new Set([...this.forms, ...usable])].sort((a, b) => b.length - a.length);
  }
  text(text) {
    return this.forms.reduce((result, form) => result.replaceAll(form, "***"), text);
  }
};

export {
  Redactor
};
