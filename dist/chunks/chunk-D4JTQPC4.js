import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  listen
} from "./chunk-JDEM4NAI.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import {
  filterKeys,
  groupBy,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  Cancelled,
  UserError
} from "./chunk-JZP2LIXN.js";

// src/tunnel/hand-over.ts
import { fork } from "node:child_process";
import { mkdir, open, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
var INHERITED = /^((HTTPS|NO)_PROXY|NODE_EXTRA_CA_CERTS|SYSTEMROOT|RUNNER_TRACKING_ID)$/i;
async function holdForLaterSteps(run, program, forwards) {
  const folder = path.join(run.env.RUNNER_TEMP || tmpdir(), `flyplan-tunnel-${shortHash(forwards)}`);
  if (await isHeldByEarlierStep(folder)) return forwards;
  for (const forward of forwards) await (await listen(forward, () => Promise.reject(new Cancelled()), run.log)).close();
  let isHeld = false;
  const placed = await mapConcurrent(forwards, 8, async (forward) => ({
    forward,
    network: await run.networkOf(forward.host)
  }));
  const order = { folder, link: run.project.tunnel?.link, networks: [] };
  for (const group of groupBy(placed, ({ network }) => network.key).values()) {
    if (!group[0]) continue;
    const { peer, leave } = await group[0].network.join();
    run.defer(async () => isHeld ? void 0 : leave());
    order.networks.push({ peer, forwards: group.map(({ forward }) => forward) });
  }
  run.noteLeftover?.(path.basename(folder), { kind: "forwarder", folder });
  run.defer(async () => {
    for (const line of isHeld ? [] : await stopForwarder(folder)) run.log(`tunnel: ${line}`);
  });
  await mkdir(folder, { recursive: true, mode: 448 });
  await writeFile(path.join(folder, "pid"), String(await start(run, program, order)));
  isHeld = true;
  return forwards;
}
async function isHeldByEarlierStep(folder) {
  try {
    const pid = Number(await readFile(path.join(folder, "pid"), "utf8"));
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
  }
}
async function start(run, program, order) {
  const log = await open(path.join(order.folder, "log"), "a");
  const child = fork(program, {
    cwd: path.dirname(program),
    env: filterKeys(run.env, (name) => INHERITED.test(name)),
    execArgv: [],
    detached: true,
    stdio: ["ignore", log.fd, log.fd, "ipc"]
  });
  const receipt = new Promise((resolve) => {
    const lost = () => resolve({ message: "The process that holds the forwards did not start." });
    child.once("message", resolve).on("error", lost).on("exit", lost);
    run.signal.addEventListener("abort", lost, { once: true });
    if (run.signal.aborted) lost();
  });
  child.send(order);
  await log.close();
  const { message, remedy } = await receipt;
  if (child.connected) child.disconnect();
  child.unref();
  if (message === void 0) return child.pid;
  child.kill();
  throw run.signal.aborted ? new Cancelled() : new UserError(message, remedy);
}
async function stopForwarder(folder) {
  const said = await readFile(path.join(folder, "log"), "utf8").catch(() => "");
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  return said.split("\n").filter(Boolean);
}

export {
  holdForLaterSteps,
  stopForwarder
};
