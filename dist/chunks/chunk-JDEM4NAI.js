import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  describeForward
} from "./chunk-OANWN6U4.js";
import {
  explain
} from "./chunk-NNI3HLPI.js";
import {
  UserError,
  codeOf,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/tunnel/listener.ts
import { once } from "node:events";
import { createServer } from "node:net";
var REASONS = {
  EADDRINUSE: "the port is in use",
  EACCES: "this user may not listen on that port"
};
async function listen(wanted, connect, log) {
  const clients = /* @__PURE__ */ new Set();
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (client) => {
    clients.add(client);
    client.on("error", () => {
    }).on("close", () => clients.delete(client));
    connect(wanted.host, wanted.port).then(
      (remote) => splice(client, remote),
      (error) => {
        if (server.listening) log(`could not forward ${describeForward(forward)}: ${explain(error)}`);
        reset(client);
      }
    );
  });
  await once(server.listen(wanted.localPort, "127.0.0.1"), "listening").catch((error) => {
    const reason = REASONS[codeOf(error) ?? ""] ?? messageOf(error);
    throw new UserError(`Could not forward ${describeForward(wanted)}: ${reason}.`, "Choose another local port.");
  });
  server.on("error", (error) => log(`could not accept a connection: ${messageOf(error)}`));
  const forward = { ...wanted, localPort: server.address().port };
  return {
    forward,
    async close() {
      const closed = once(server.close(), "close");
      clients.forEach(reset);
      await closed;
    }
  };
}
function reset(client) {
  if (client.destroyed || client.writableEnded) client.destroy();
  else client.resetAndDestroy();
}
function splice(client, remote) {
  if (client.destroyed) {
    remote.destroy();
    return;
  }
  client.pipe(remote).pipe(client);
  client.on("close", () => client.readableEnded && client.writableFinished || remote.destroy());
  remote.on("close", () => remote.readableEnded ? client.destroySoon() : reset(client));
}

export {
  listen
};
