import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  noteCreate,
  progressOf
} from "./chunk-VLDMXUIZ.js";
import {
  writeToFly
} from "./chunk-LOPVVE7D.js";
import {
  WHILE_LISTS_LAG
} from "./chunk-OSV6LMWZ.js";
import {
  AppReader
} from "./chunk-3JHWZ4WQ.js";
import {
  snapshots,
  volume
} from "./chunk-56XNRMDD.js";
import {
  FlyError,
  flyClient
} from "./chunk-PYAS4LUP.js";
import {
  pollUntil
} from "./chunk-OKL3LW2B.js";
import {
  pLimit
} from "./chunk-BWPXDW4G.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  memoize
} from "./chunk-K4HP7OWG.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/targets/fly/resources/volumes/create.ts
var queues = oncePerRun(() => memoize((_app) => pLimit(1)));
async function createVolume(run, order) {
  const inTurn = queues(run)(order.app);
  return awaitVolume(run, order.app, await inTurn(() => create(run, order)));
}
async function create(run, { app, volume: volume2, region, machine }) {
  const client = flyClient(run);
  const made = progressOf(run, app).volumes;
  const log = (message) => run.log(`${app}: ${message}`);
  const isNamesake = (other) => other.name === volume2.name && other.region === region;
  const namesakes = async () => (await new AppReader(client, app).volumes()).filter(isNamesake);
  const before = new Set([...await namesakes(), ...made.filter(isNamesake)].map(({ id }) => id));
  const findOurs = async () => (await namesakes()).find(({ id }) => !before.has(id));
  const lookForIt = async (errorKind) => {
    if (errorKind !== "ambiguous") return {};
    const ours = await pollUntil(run, findOurs, { ...WHILE_LISTS_LAG, waitsFirst: true });
    return ours ? { done: ours } : {};
  };
  const ask = (require_unique_zone) => {
    const body = { ...volume2, region, require_unique_zone, compute: machine?.guest, compute_image: machine?.image };
    const call = { doing: `create the volume ${volume2.name} in ${region}`, path: `/apps/${app}/volumes`, body };
    const send = () => noteCreate(run, app, client.call({ ...call, method: "POST", noRetry: true }, volume));
    return writeToFly(run, { subject: app, write: send, lookForIt });
  };
  log(`creating the volume ${volume2.name} (${volume2.size_gb} GB, ${region})`);
  const created = await ask(true).catch((error) => {
    const mayLackHosts = error instanceof FlyError && error.status === 400 && before.size > 0;
    if (!mayLackHosts) throw error;
    log(`asking again for a volume that may share a host with another ${volume2.name} (Fly said: ${error.text})`);
    return ask(false);
  });
  made.push(created);
  return created;
}
var isReady = ({ state }) => state === "created" || state === "hydrating";
async function awaitVolume(run, app, volume2) {
  const live = new AppReader(flyClient(run), app);
  let now = volume2;
  const hasSettled = () => isReady(now) || now.state === "failed";
  const readAgain = async () => {
    now = await live.volumeInAnyState(volume2.id) ?? now;
    return hasSettled();
  };
  if (!hasSettled())
    await pollUntil(run, readAgain, { timeoutMs: 5 * MINUTE, maxDelayMs: 3 * SECOND, waitsFirst: true });
  if (!isReady(now)) throw new UserError(`The volume ${now.id} is ${now.state}, and should be ready.`, "Run again.");
  return now;
}

// src/targets/fly/resources/volumes/snapshot.ts
var PATIENCE = 30 * MINUTE;
var CLOCK_SKEW = MINUTE;
async function snapshotVolume(run, app, id, remedy) {
  const client = flyClient(run);
  const log = (message) => run.log(`${app}: ${message}`);
  const path = `/apps/${app}/volumes/${id}/snapshots`;
  const list = () => client.call({ doing: `list the snapshots of ${id}`, method: "GET", path }, snapshots);
  const began = run.clock.now();
  const isRecent = ({ created_at }) => !(Date.parse(created_at ?? "") < began - CLOCK_SKEW);
  const ask = async () => {
    const send = () => client.call({ doing: `snapshot the volume ${id}`, method: "POST", path, noRetry: true });
    try {
      await writeToFly(run, { subject: app, write: send, isFinal: isAlreadyScheduled });
      return true;
    } catch (error) {
      if (!isAlreadyScheduled(error)) throw error;
      return false;
    }
  };
  const earlier = new Set((await list()).filter(({ status }) => isOver(status)).map((each) => each.id));
  log(`taking a snapshot of the volume ${id}`);
  let wasAccepted = await ask();
  const seenUnfinished = /* @__PURE__ */ new Set();
  const findFinished = async () => {
    const snapshots2 = (await list()).filter((each) => !earlier.has(each.id));
    for (const each of snapshots2) if (wasAccepted && !isOver(each.status)) seenUnfinished.add(each.id);
    const ours = snapshots2.filter((each) => isRecent(each) || seenUnfinished.has(each.id));
    const done = ours.find(({ status }) => status === "created");
    if (done) return done.id;
    if (ours.length > 0 && ours.every(({ status }) => isOver(status)))
      throw new UserError(`Fly could not take a snapshot of the volume ${id}.`, remedy);
    if (!wasAccepted && ours.length === 0) wasAccepted = await ask();
    return void 0;
  };
  const finished = await pollUntil(run, findFinished, { timeoutMs: PATIENCE, maxDelayMs: 5 * SECOND });
  if (finished) return finished;
  throw new UserError(`The snapshot of the volume ${id} was not complete after 30 minutes.`, remedy);
}
var isOver = (status) => status === "created" || status === "failed";
var isAlreadyScheduled = (error) => error instanceof FlyError && /already scheduled/.test(error.text);

export {
  createVolume,
  awaitVolume,
  snapshotVolume
};
