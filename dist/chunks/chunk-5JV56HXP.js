import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/targets/fly/config/service-spec.ts
var SERVICE_KINDS = ["postgres", "redis", "buckets"];
var isService = (unit) => SERVICE_KINDS.some((kind) => kind === unit.kind);
var serviceAddress = ({ kind, service }) => `${kind}/${service}`;
var BUCKET_SECRETS = [
  "AWS_ACCESS_KEY_ID",
  "AWS_SECRET_ACCESS_KEY",
  "AWS_ENDPOINT_URL_S3",
  "AWS_REGION",
  "BUCKET_NAME"
];

export {
  SERVICE_KINDS,
  isService,
  serviceAddress,
  BUCKET_SECRETS
};
