import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Redactor
} from "./chunk-SK6T7ARW.js";
import {
  NO_PROJECT
} from "./chunk-OCALLNXW.js";
import {
  TARGETS
} from "./chunk-RO6LP4W6.js";
import {
  isPrivateName
} from "./chunk-NNI3HLPI.js";
import {
  NetworkError,
  rateLimitWaitMs
} from "./chunk-5G5ERF5A.js";
import {
  describeSource
} from "./chunk-LMGLTY4R.js";
import {
  mapValues
} from "./chunk-WE6I5H4S.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  ConfigError,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/engine/secrets.ts
function masksFor(services, settings) {
  const redactor = new Redactor();
  const mask = (secret) => {
    redactor.add(secret);
    services.mask?.(secret);
  };
  const given = [
    ...TARGETS.flatMap(({ credential }) => credential?.secretsIn(settings, services.env) ?? []),
    settings.githubToken,
    ...Object.values(settings.buildSecrets ?? {})
  ];
  for (const secret of new Set(given)) if (secret) mask(secret);
  return { mask, redact: (text) => redactor.text(text) };
}
function resolveSecret(source, env, masks) {
  const value = env[source.variable];
  if (!value) return { known: false, sensitive: true };
  masks.mask(value);
  return { known: true, value, sensitive: true };
}
function maskSecrets(units, run) {
  for (const { secrets = {} } of units) for (const source of Object.values(secrets)) run.resolve(source);
}
function requireSecrets(units, run) {
  const errors = [];
  for (const { name: unit, location, secrets = {} } of units) {
    for (const [name, source] of Object.entries(secrets)) {
      if (source.from !== "env" || run.resolve(source).known || run.mode !== "apply") continue;
      const variable = describeSource(source);
      const isEmpty = run.env[variable] === "";
      const advice = isEmpty ? "GitHub gives an empty value for a secret that does not exist, so check the repository's secrets." : `In a workflow, give the step \`env: { ${variable}: "\${{ secrets.${variable} }}" }\`.`;
      errors.push({
        ...location,
        severity: "error",
        message: `The secret ${name} of ${unit} comes from the variable ${variable}, which is ${isEmpty ? "empty" : "not set"}.`,
        remedy: `Nothing was written. ${advice}`
      });
    }
  }
  if (errors.length > 0) throw new ConfigError(errors);
}

// src/http/progress.ts
var QUIET = 10 * SECOND;
function withProgress(send, { clock, log }) {
  const troubles = /* @__PURE__ */ new Map();
  const quietUntil = /* @__PURE__ */ new Map();
  const tellRetry = (host, trouble) => {
    if (clock.now() < (quietUntil.get(host) ?? 0)) return;
    quietUntil.set(host, clock.now() + QUIET);
    log(`${trouble} Trying again.`);
  };
  const toldWaitUntil = /* @__PURE__ */ new Map();
  const tellWait = (host, waitMs = 0) => {
    if (waitMs < QUIET || clock.now() < (toldWaitUntil.get(host) ?? 0)) return;
    toldWaitUntil.set(host, clock.now() + QUIET);
    log(`${host} is limiting requests for the next ${Math.ceil(waitMs / SECOND)}s.`);
  };
  return async (request) => {
    const { host } = new URL(request.url);
    const key = `${request.method} ${request.url}`;
    const earlier = troubles.get(key) ?? unusable(host, request.after);
    if (earlier) tellRetry(host, earlier);
    troubles.delete(key);
    try {
      const reply = await send(request);
      const answer = badAnswer(request, reply);
      if (answer) troubles.set(key, `${host} answered with ${answer}.`);
      tellWait(host, rateLimitWaitMs(reply, clock.now()));
      return reply;
    } catch (error) {
      if (error instanceof NetworkError) troubles.set(key, error.message);
      throw error;
    }
  };
}
function badAnswer({ headers }, { status, body }) {
  if (status === 429 || status >= 500) return String(status);
  const isCallToApi = "authorization" in headers;
  return isCallToApi && status === 200 && /^\s*</.test(body) ? "a web page" : void 0;
}
function unusable(host, reply) {
  if (!reply) return void 0;
  const answer = reply.status < 300 ? "an error, or a reply that flyplan cannot read" : reply.status;
  return `${host} answered with ${answer}.`;
}

// src/engine/unit-values.ts
var UnitValues = class {
  constructor(mask) {
    this.mask = mask;
  }
  mask;
  outputs = /* @__PURE__ */ new Map();
  set(unit, outputs) {
    const planned = this.outputs.get(unit);
    this.outputs.set(
      unit,
      mapValues(outputs, (value, name) => ({ ...value, changes: value.changes ?? planned?.[name]?.changes }))
    );
  }
  /** `undefined` while the unit has not said. */
  namesOf(unit) {
    const outputs = this.outputs.get(unit);
    return outputs && Object.keys(outputs);
  }
  /** What is not text is given as JSON, and null as empty text. */
  resolve({ unit, output }) {
    const found = this.namesOf(unit)?.includes(output) ? this.outputs.get(unit)?.[output] : void 0;
    if (!found?.known) return found ?? { known: false, sensitive: false };
    const given = found.value ?? "";
    const value = typeof given === "string" ? given : JSON.stringify(given);
    if (found.sensitive && value) this.mask(value);
    return { ...found, value };
  }
};

// src/engine/open-run.ts
function openRun(services, settings, facts = {}) {
  const masks = masksFor(services, settings);
  const log = (line) => services.log(masks.redact(line));
  const values = new UnitValues((secret) => masks.mask(secret));
  const deferred = [];
  const send = async (request) => {
    if (services.withoutTunnel || !isPrivateName(new URL(request.url).hostname)) return services.transport(request);
    const { tunnelsOf } = await import("./tunnels-567WQXUK.js");
    return tunnelsOf(run).transport(request);
  };
  const run = Object.freeze({
    ...services,
    ...masks,
    settings,
    mode: facts.mode ?? "plan",
    purpose: facts.purpose ?? (facts.commit === void 0 ? "ad-hoc" : "automatic-deploy"),
    root: facts.root ?? services.cwd,
    project: facts.project ?? NO_PROJECT,
    commit: facts.commit,
    baseUnits: facts.baseUnits ?? (() => Promise.resolve(void 0)),
    changedFiles: facts.changedFiles ?? (() => Promise.resolve(void 0)),
    log,
    transport: withProgress(send, { clock: services.clock, log }),
    values,
    resolve: (source) => source.from === "env" ? resolveSecret(source, services.env, masks) : values.resolve(source),
    networkOf: (host) => privateNetwork(run, host),
    defer(cleanUp, options) {
      if (options?.afterAllOthers) deferred.unshift(cleanUp);
      else deferred.push(cleanUp);
    }
  });
  const close = async () => {
    for (let cleanUp = deferred.pop(); cleanUp; cleanUp = deferred.pop()) {
      await cleanUp().catch((error) => log(`could not clean up: ${messageOf(error)}`));
    }
  };
  return { run, close };
}
async function privateNetwork(run, host) {
  for (const target of TARGETS) if (target.networkOf) return target.networkOf(run, host);
  throw new Error("no target has a private network");
}

export {
  withProgress,
  masksFor,
  maskSecrets,
  requireSecrets,
  openRun
};
