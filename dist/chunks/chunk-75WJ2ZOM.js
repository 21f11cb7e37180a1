import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/targets/coolify/api/credentials.ts
function coolifyCredentials(settings, env) {
  return {
    url: (settings.coolifyUrl || env.COOLIFY_URL)?.trim(),
    token: (settings.coolifyToken || env.COOLIFY_TOKEN)?.trim()
  };
}

export {
  coolifyCredentials
};
