import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/preview.ts
var isSameRepository = (a, b) => a.id !== void 0 && b.id !== void 0 ? a.id === b.id : a.name === b.name;
function whyGone({ label, expiresAt = Infinity }, { isOpen, labels }, now) {
  if (!isOpen) return "the pull request is closed";
  if (label !== void 0 && !labels.some((each) => each.toLowerCase() === label.toLowerCase()))
    return `the pull request does not have the label \`${label}\``;
  return now >= expiresAt ? "it has expired. A push brings it back" : void 0;
}

export {
  isSameRepository,
  whyGone
};
