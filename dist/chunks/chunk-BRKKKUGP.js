import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  whyGone
} from "./chunk-55OJOL3V.js";
import {
  approveAll,
  runProject
} from "./chunk-DGHJHT42.js";
import {
  redactOutcome
} from "./chunk-JMC6FZYA.js";
import {
  readProject,
  selectUnits
} from "./chunk-WGFDY2VJ.js";
import {
  resultOf,
  succeeded
} from "./chunk-JOSCZLYS.js";
import {
  joinPlans
} from "./chunk-IV5P3R2S.js";
import {
  maskSecrets,
  openRun
} from "./chunk-DN3GP452.js";
import {
  DEFAULT_TARGET
} from "./chunk-RO6LP4W6.js";
import {
  mapConcurrent
} from "./chunk-K4HP7OWG.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import {
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  ConfigError,
  UserError,
  diagnosticsOf,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/engine/preview/down.ts
async function removeAll({ run, support }, found, whyDue, keptServices) {
  const due = found.filter(({ mark }) => whyDue(mark) !== void 0);
  const outcomes = await mapConcurrent(
    due,
    8,
    ({ mark }) => deletion(
      run,
      mark.app,
      whyDue(mark),
      () => support.remove(run, mark, (now) => whyDue(now) !== void 0, keptServices)
    )
  );
  return outcomes.flatMap((units, index) => {
    const services = due[index]?.mark.services?.filter((service) => !keptServices?.includes(service)) ?? [];
    const note = `Its data services are gone too: ${listOf(services)}.`;
    return units.map((unit) => unit.notes && services.length > 0 ? { ...unit, notes: [...unit.notes, note] } : unit);
  });
}
async function deletion(run, app, why, remove) {
  const change = { unit: app, address: `app/${app}`, title: `app ${app}`, count: 1, fields: [] };
  const plan = joinPlans([{ changes: [{ ...change, action: "delete", impact: "destroy" }] }]);
  const unit = { name: app, needs: [], status: "applied", plan, errors: [] };
  try {
    if (!await remove()) return [];
    run.log(`${app}: deleted`);
    return [{ ...unit, changed: true, notes: [`Deleted, since ${why}.`] }];
  } catch (error) {
    return [{ ...unit, status: "failed", errors: diagnosticsOf(error) }];
  }
}
async function removeUnmarked({ run, support }, apps) {
  const warnings = [];
  const remove = async (app) => {
    const { isDeleted, holds } = await support.removeUnmarked(run, app);
    const message = `${app} has a preview's name and no machine to carry a mark. It stays, and is still billed, with ${holds}.`;
    if (holds) warnings.push({ severity: "warning", message, remedy: "If it was a preview, delete it by hand." });
    return isDeleted;
  };
  const why = "a run that did not finish left it empty";
  const units = await mapConcurrent(apps, 8, ({ app }) => deletion(run, app, why, () => remove(app)));
  return { units: units.flat(), warnings };
}
async function unrecordedServices({ run, support, repository }, found, only) {
  const recorded = found.flatMap(({ mark }) => mark.services ?? []);
  return (await support.findServices(run, repository)).filter(({ service, pull }) => pull === (only ?? pull) && !recorded.includes(service)).map(({ service }) => ({
    severity: "warning",
    message: `${service} has a preview's name, and no app's mark records it. It stays, and is still billed.`,
    remedy: "Delete it by hand."
  }));
}
var outOfReach = (app) => ({
  severity: "error",
  message: `This token may not read ${app}. If that is this preview, it is still billed.`,
  remedy: "Run again with a token for the organization that it was made in."
});
var incomplete = (gap) => ({
  severity: "error",
  message: `${gap} A preview that should be gone may still be billed.`,
  remedy: "Run again."
});
async function previewDown(session, { found, gaps, unreadable = [] }, { pull, step, why }) {
  const { run, support } = session;
  const isMeant = (mark) => mark.pull === pull && mark.step === (step ?? mark.step);
  const marked = await removeAll(session, found, (mark) => isMeant(mark) ? why : void 0);
  const unmarked = await removeUnmarked(session, await support.findUnmarked(run, pull));
  const units = [...marked, ...unmarked.units];
  return {
    mode: "apply",
    config: run.project.file,
    units,
    diagnostics: [
      ...gaps.map(incomplete),
      ...unreadable.map(outOfReach),
      ...unmarked.warnings,
      ...await unrecordedServices(session, found, pull)
    ],
    preview: { state: "gone", why }
  };
}
async function sweep(session, stateOf) {
  const { run, support, repository } = session;
  const [{ found, gaps }, unmarked] = await Promise.all([support.find(run, repository), support.findUnmarked(run)]);
  const marks = found.map(({ mark }) => mark);
  const diagnostics = gaps.map(incomplete);
  const states = /* @__PURE__ */ new Map();
  for (const pull of new Set([...marks, ...unmarked].map((each) => each.pull))) {
    try {
      states.set(pull, await stateOf(pull));
    } catch (error) {
      const apps = marks.filter((mark) => mark.pull === pull).map(({ app }) => app);
      if (apps.length === 0) continue;
      const message = `${listOf(apps)} may still be billed. ${messageOf(error)}`;
      diagnostics.push({ severity: "error", message, remedy: error instanceof UserError ? error.remedy : void 0 });
    }
  }
  const whyDue = (mark) => {
    const state = states.get(mark.pull);
    return state && whyGone(mark, state, run.clock.now());
  };
  const marked = await removeAll(session, found, whyDue);
  const leftOver = await removeUnmarked(
    session,
    unmarked.filter(({ pull }) => states.get(pull)?.isOpen === false)
  );
  const units = [...marked, ...leftOver.units];
  diagnostics.push(...leftOver.warnings, ...await unrecordedServices(session, found));
  const kept = new Set(marks.filter((mark) => !whyDue(mark)).map(({ pull }) => pull)).size;
  return {
    outcome: { mode: "apply", config: "", units, diagnostics, preview: { state: "swept", kept } },
    due: marks.flatMap((mark) => {
      const why = whyDue(mark);
      return why === void 0 ? [] : { mark, why };
    })
  };
}

// src/engine/preview/session.ts
async function withPreviews(services, settings, repository, work) {
  let configError;
  const found = await readProject(services.cwd, settings).catch((error) => {
    configError = error;
  });
  const { run, close } = openRun(services, settings, { mode: "apply", ...found });
  let outcome;
  try {
    const support = await DEFAULT_TARGET.previews?.();
    if (!support) throw new Error("the default target keeps no previews");
    maskSecrets(run.project.units, run);
    outcome = await work({ services, run, support, repository, configError });
  } catch (error) {
    outcome = { mode: "apply", config: run.project.file, units: [], diagnostics: diagnosticsOf(error) };
  }
  await close();
  return redactOutcome(outcome, run.redact);
}
function stepKey({ settings, project }, id) {
  const { config, only = [], app, vars = {} } = settings;
  const inNames = Object.values(vars).filter((value) => value && project.units.some(({ name }) => name.includes(value)));
  return shortHash(["preview", id ?? [config ?? "", only.toSorted(), app ?? "", ...inNames.sort()]], 16);
}

// src/engine/preview/up.ts
async function previewUp(session, request) {
  const { services, run, support, repository, configError } = session;
  if (configError) throw configError;
  const { label, expireMs, limit } = support.rulesOf(run.project);
  const { pull, step, commit, pushedAt } = request.mark;
  const { found, gaps } = request.previews;
  selectUnits(run.project, run.settings.only);
  refuseOverLimit(found, pull, limit);
  const expiresAt = expireMs === void 0 ? void 0 : pushedAt + expireMs;
  const own = found.filter(({ mark }) => mark.pull === pull && mark.step === step);
  const stack = await support.stackOf(
    run,
    { ...request.mark, repository, label, expiresAt },
    own.map(({ mark }) => mark)
  );
  const misplaced = own.filter((each) => stack.isMisplaced(each));
  if (misplaced.length > 0 && !await request.whyOvertaken?.()) {
    const moved = await removeAll(session, misplaced, () => "previews are now made in another organization");
    const errors = moved.flatMap((unit) => unit.errors);
    if (errors.length > 0) throw new ConfigError(errors);
  }
  const outcome = await runProject(
    { ...services, env: { ...services.env, ...stack.env } },
    {
      mode: "apply",
      settings: { ...run.settings, only: [], buildSecrets: stack.buildSecrets },
      commit,
      reviewer: allOrNothing(request)
    },
    run.root,
    stack.project
  );
  const isCurrent = succeeded(outcome) && resultOf(outcome) !== "superseded";
  const dropped = isCurrent ? await removeDropped(session, own, stack) : { units: [], diagnostics: [] };
  const unsure = gaps.map((gap) => ({
    severity: "warning",
    message: `${gap} \`previews.limit\` may be exceeded.`
  }));
  return {
    ...outcome,
    units: [
      ...outcome.units.map((unit) => ({ ...unit, name: stack.origins[unit.name] ?? unit.name, needs: [] })),
      ...dropped.units
    ],
    diagnostics: [...outcome.diagnostics, ...dropped.diagnostics, ...unsure],
    preview: {
      state: "up",
      commit,
      expiresAt,
      monthly: stack.monthly + outcome.units.reduce((total, { plan }) => total + (plan.standingCost ?? 0), 0),
      leftOut: stack.leftOut
    }
  };
}
async function removeDropped(session, own, stack) {
  const { run, support } = session;
  const stays = (mark) => mark.app in stack.origins;
  const diagnostics = [];
  for (const { org, mark } of own.filter((each) => stays(each.mark))) {
    const unused = (mark.services ?? []).filter((service) => !stack.services.includes(service));
    try {
      for (const each of unused.length > 0 ? await support.removeServices(run, org, unused) : [])
        diagnostics.push({ severity: "warning", message: `Deleted ${each}, which the preview no longer uses.` });
    } catch (error) {
      diagnostics.push(...diagnosticsOf(error));
    }
  }
  const units = await removeAll(
    session,
    own,
    (mark) => stays(mark) ? void 0 : "it has left the config",
    stack.services
  );
  return { units, diagnostics };
}
function refuseOverLimit(found, pull, limit) {
  const pulls = [...new Set(found.map(({ mark }) => mark.pull))].sort((a, b) => a - b);
  if (pulls.includes(pull) || pulls.length < limit) return;
  throw new UserError(
    `There is no preview, since the limit is ${limit} and these pull requests have one: ${listOf(pulls.map(String))}.`,
    "Close one of them, or sweep if one is closed, and run again. Or raise `previews.limit` in flyplan.yml."
  );
}
var allOrNothing = (request) => async (candidates, run, plans) => {
  const overtaken = await request.whyOvertaken?.();
  if (overtaken) return candidates.map(() => ({ kind: "superseded", reason: `Nothing was deployed: ${overtaken}.` }));
  if (resultOf(plans) !== "failed") return approveAll(candidates, run, plans);
  return candidates.map(() => ({
    kind: "superseded",
    reason: "Nothing was written, since another app could not be planned."
  }));
};

export {
  previewDown,
  sweep,
  withPreviews,
  stepKey,
  previewUp
};
