import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/targets/fly/config/org-spec.ts
var isOrg = (unit) => unit.kind === "org";
var declaredOrganization = ({ manifest }) => typeof manifest.org === "string" ? manifest.org : void 0;

export {
  isOrg,
  declaredOrganization
};
