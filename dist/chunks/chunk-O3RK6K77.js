import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/targets/terraform/spec.ts
function providerKey(source) {
  const key = source.toLowerCase().replace(/^registry\.(terraform\.io|opentofu\.org)\//, "");
  return key.includes("/") ? key : `hashicorp/${key}`;
}

export {
  providerKey
};
