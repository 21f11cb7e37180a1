import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/http/fetch.ts
function asFetch(send) {
  return async (url, init = {}) => {
    const reply = await send({
      method: init.method ?? "GET",
      url: url instanceof Request ? url.url : String(url),
      headers: Object.fromEntries(new Headers(init.headers)),
      body: typeof init.body === "string" ? init.body : void 0
    });
    const headers = Object.entries(reply.headers).map(([name, value = ""]) => [name, value]);
    return new Response(reply.body || null, { status: reply.status, headers });
  };
}

export {
  asFetch
};
