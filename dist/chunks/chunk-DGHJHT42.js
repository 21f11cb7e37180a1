import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  tryDeclaredForwards
} from "./chunk-3OMITNHD.js";
import {
  findOneApp
} from "./chunk-VVSXUCZT.js";
import {
  redactOutcome
} from "./chunk-JMC6FZYA.js";
import {
  noSuchOutput,
  tooSensitive
} from "./chunk-SECZPBLL.js";
import {
  findProject,
  loadProject,
  selectUnits,
  withPathsFromRoot
} from "./chunk-WGFDY2VJ.js";
import {
  pLimit
} from "./chunk-BWPXDW4G.js";
import {
  isSetOutside,
  isWithheld,
  valueHash
} from "./chunk-ZYARQPVI.js";
import {
  oncePerRun
} from "./chunk-O2BHJ2MO.js";
import {
  isTouchedBy,
  suppliersOf
} from "./chunk-UPPEYCJR.js";
import {
  hasWork,
  joinPlans,
  settingAside
} from "./chunk-IV5P3R2S.js";
import {
  maskSecrets,
  masksFor,
  openRun,
  requireSecrets
} from "./chunk-DN3GP452.js";
import {
  TARGETS,
  targetOf
} from "./chunk-RO6LP4W6.js";
import {
  getOrAdd,
  memoize,
  once
} from "./chunk-K4HP7OWG.js";
import {
  isPrivateName
} from "./chunk-NNI3HLPI.js";
import {
  plural
} from "./chunk-UQM4QJTU.js";
import {
  describeSource,
  placeholderOf,
  publicOutputs,
  sourceInPlaceholder
} from "./chunk-LMGLTY4R.js";
import {
  workingTree
} from "./chunk-OIWCK5EO.js";
import {
  canonical,
  mapValues,
  shortHash
} from "./chunk-WE6I5H4S.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";
import {
  ApplyError,
  Cancelled,
  CommandFailed,
  ConfigError,
  StalePlan,
  UserError,
  diagnosticsOf
} from "./chunk-JZP2LIXN.js";

// src/engine/base-specs.ts
function baseSpecs(baseline, root, file, settings) {
  const load = memoize(async (commit) => {
    try {
      const files = await baseline?.filesAt(commit, root);
      return files && (await loadProject(files, file, { ...settings, image: void 0, imageFrom: void 0, env: void 0 })).units;
    } catch (error) {
      if (error instanceof UserError) return void 0;
      throw error;
    }
  });
  const unitsAt = async (commit) => commit === void 0 ? void 0 : load(commit);
  const baseUnits = once(
    async () => unitsAt(typeof baseline?.commit === "function" ? await baseline.commit() : baseline?.commit)
  );
  return {
    units: baseUnits,
    of: (spec) => async (history) => {
      const units = await unitsAt(history?.verified) ?? await baseUnits();
      return units?.find(({ name, kind }) => name === spec.name && kind === spec.kind);
    }
  };
}
var LAST_COMMIT = {
  commit: "HEAD",
  filesAt: async (commit, root) => (await import("./git-4IM6F6D6.js")).filesAtCommit(root, commit),
  changedFiles: async (root) => (await import("./git-4IM6F6D6.js")).uncommittedFiles(root)
};

// src/review/reviewer.ts
var approveAll = (candidates) => Promise.resolve(candidates.map(({ plan }) => ({ kind: "apply", changes: plan.changes })));

// src/review/fingerprints.ts
import { createHash } from "node:crypto";
var FINGERPRINT_LENGTH = 7;
var fingerprint = (...parts) => createHash("sha256").update(canonical(parts)).digest("base64").slice(0, FINGERPRINT_LENGTH);
var ANY_VALUE = "*";
var ANY_PULL_REQUEST = "merged";
function reviewItemsOf(change) {
  const { action, impact, fields, removal } = change;
  const item = (parts, isDangerous) => {
    const recorded = fingerprintIn(change, ...parts);
    return { recorded, accepts: [recorded], isDangerous };
  };
  const losesSomething = ["delete", "replace"].includes(action) || ["destroy", "replace"].includes(impact);
  const isDangerousField = dangerTest(change);
  const reviewable = fields.filter((field) => !field.needsNoReview);
  const does = item(["does", action, impact], losesSomething);
  const onlyInputsChange = action === "update" && reviewable.length > 0 && reviewable.every(({ fromInput }) => fromInput);
  return [
    onlyInputsChange ? orAnyPullRequest(does) : does,
    ...dangerousRisks(change).map((risk) => item(["risks", risk], true)),
    ...(removal?.ids ?? []).map((id) => item(["removes", id], true)),
    ...reviewable.flatMap((field) => {
      const newValue = newValueItem(change, field, isDangerousField(field));
      return [field.fromInput ? orAnyPullRequest(newValue) : newValue, ...driftItems(change, field)];
    })
  ];
}
var orAnyPullRequest = (item) => ({ ...item, accepts: [...item.accepts, ANY_PULL_REQUEST] });
var formsOf = (change) => change.sameAs ? [change, { ...change, ...change.sameAs }] : [change];
var fingerprintIn = ({ unit, address }, ...parts) => fingerprint(unit, address, ...parts);
var dangerousRisks = ({ risks = [] }) => risks.filter((risk) => risk !== "shrinks");
function dangerTest(change) {
  const risks = dangerousRisks(change);
  const hasOwnFields = risks.every((risk) => risk === "exposes" || risk === "overwrites-secret");
  const namesItsCause = change.fields.some(({ causesRisk }) => causesRisk);
  return (field) => {
    if (change.action === "delete" || field.forces_replacement) return true;
    if (risks.length === 0) return false;
    if (hasOwnFields && namesItsCause) return Boolean(field.causesRisk);
    return true;
  };
}
function newValueItem(change, field, isDangerous) {
  const any = fingerprintIn(change, "to", field.path, ANY_VALUE);
  if (field.unknown || isWithheld(field, "after")) return { recorded: any, accepts: [any], isDangerous };
  const exact = fingerprintIn(change, "to", field.path, valueHash(field, "after"));
  return { recorded: field.variesPerRun ? any : exact, accepts: [exact, any], isDangerous };
}
function driftItems(change, field) {
  if (!field.drift) return [];
  const any = fingerprintIn(change, "drift", field.path, ANY_VALUE);
  const exact = fingerprintIn(change, "drift", field.path, valueHash(field, "before"));
  const risk = { isDangerous: true, overwritesDrift: true };
  return [
    isWithheld(field, "before") ? { recorded: any, accepts: [exact, any], ...risk } : { recorded: exact, accepts: [exact], ...risk }
  ];
}
function format1LiveValue(change, field) {
  if (field.needsNoReview) return [];
  if (isWithheld(field, "before"))
    return field.drift || isSetOutside(field) ? [fingerprintIn(change, "from", field.path, ANY_VALUE)] : [];
  const isRecorded = field.drift || change.action !== "create";
  return isRecorded ? [fingerprintIn(change, "from", field.path, valueHash(field, "before"))] : [];
}
var unitFingerprint = (unit) => fingerprint(unit, "changes");
var rollbackShown = (unit, { rollback }) => rollback?.effect === "replaces" ? fingerprint(unit, "ends rollback", rollback.id) : void 0;
var entryFingerprint = ({ unit, removal }) => fingerprint(unit, "entry", removal?.entry);
var written = (items) => items.map(({ recorded }) => recorded);
var planFingerprint = (changes) => fingerprint("whole", [...new Set(written(changes.flatMap(reviewItemsOf)))].sort());
function format1PlanFingerprint(changes) {
  const marks = changes.flatMap((change) => [
    ...written(reviewItemsOf(change).filter(({ overwritesDrift }) => !overwritesDrift)),
    ...change.fields.flatMap((field) => format1LiveValue(change, field))
  ]);
  return fingerprint("whole", [...new Set(marks)].sort());
}
function withVarNames(changes, vars = {}) {
  const longestFirst = Object.entries(vars).filter(([, value]) => value !== "").sort(([, a], [, b]) => b.length - a.length);
  const named = (text, from) => {
    const index = longestFirst.findIndex(([, value2], at) => at >= from && text.includes(value2));
    const [name, value] = longestFirst[index] ?? [];
    if (value === void 0) return text;
    const parts = text.split(value).map((part) => named(part, index + 1));
    return parts.join(`\${vars.${name}}`);
  };
  const inFields = (fields) => fields.map((field) => typeof field.after === "string" ? { ...field, after: named(field.after, 0) } : field);
  return changes.map(({ fields, sameAs, ...change }) => ({
    ...change,
    fields: inFields(fields),
    sameAs: sameAs?.fields ? { ...sameAs, fields: inFields(sameAs.fields) } : sameAs
  }));
}
function fingerprintsOf(units) {
  const changes = units.flat();
  const items = changes.flatMap(formsOf).flatMap(reviewItemsOf);
  return [
    .../* @__PURE__ */ new Set([
      ...units.filter((each) => each.length > 0).map(planFingerprint),
      ...changes.filter(({ unreleased }) => !unreleased).map(({ unit }) => unitFingerprint(unit)),
      ...changes.filter(({ removal }) => removal).map(entryFingerprint),
      ...written(items.filter(({ isDangerous }) => isDangerous)),
      ...written(items)
    ])
  ];
}

// src/review/classify.ts
var POLICIES = ["safe", "none", "all"];
function classifyChanges(unit, seen, policy) {
  const { changes, variants } = unit;
  const isWholePlanSeen = [changes, ...variants].some((all) => seen.has(planFingerprint(all)));
  const isSeenInFormat1 = [changes, ...variants].some((all) => seen.has(format1PlanFingerprint(all)));
  return changes.map((change, index) => {
    const spellings = [change, ...variants.flatMap((variant) => variant[index] ?? [])].map(formsOf);
    const unseenIn = (form) => {
      if (change.needsNoReview || isWholePlanSeen) return [];
      const unseen = unseenItems(
        spellings.flatMap((forms) => forms[form] ?? []),
        seen
      );
      return isSeenInFormat1 ? unseen.filter(({ overwritesDrift }) => overwritesDrift) : unseen;
    };
    const unseenByForm = formsOf(change).map((_, form) => unseenIn(form));
    const isReviewed = unseenByForm.some((unseen) => unseen.length === 0);
    const isDangerUnseen = unseenByForm.every((unseen) => unseen.some(({ isDangerous }) => isDangerous));
    if (isStaleRemoval(change, isReviewed, unit, seen)) return "stale-removal";
    if (isReviewed) return "reviewed";
    if (policy === "all") return "allowed";
    if (policy === "none") return "held";
    return isDangerUnseen ? "held" : "allowed";
  });
}
function isCoveredBy(changes, approved) {
  const unit = { changes, variants: [], oldEntries: [], sinceApplied: false };
  return classifyChanges(unit, new Set(fingerprintsOf([approved])), "none").every((status) => status === "reviewed");
}
function unseenItems(spellings, seen) {
  const all = spellings.map(reviewItemsOf);
  const isSeen = (item) => item?.accepts.some((each) => seen.has(each)) ?? false;
  return (all[0] ?? []).filter((_, index) => !all.some((items) => isSeen(items[index])));
}
function isStaleRemoval(change, isReviewed, unit, seen) {
  if (!change.removal) return false;
  if (isSpentEntry(change, unit)) return true;
  if (isReviewed) return false;
  return unit.oldEntries.includes(change.removal.entry) || seen.has(entryFingerprint(change));
}
function isSpentEntry({ removal }, { oldEntries, sinceApplied }) {
  return removal !== void 0 && sinceApplied && oldEntries.includes(removal.entry);
}
function approvalId(changes, verified) {
  const lost = changes.filter(({ impact }) => impact === "destroy").reduce((sum, { count }) => sum + count, 0);
  return shortHash([planFingerprint(changes), lost, verified], 10);
}

// src/model/approval.ts
function approvalOf(changes) {
  const approved = new Set(changes.map(canonical));
  return { changes, includes: (change) => approved.has(canonical(change)) };
}

// src/engine/apply-unit.ts
async function applyUnit(run, first, attempts) {
  const { outcome, verdict } = first;
  const approved = verdict?.kind === "apply" ? approvedPlan(outcome.plan, verdict.changes) : outcome.plan;
  const earlier = [];
  const hasNothingToWrite = verdict?.kind === "apply" && verdict.changes.length === 0;
  const last = await applyUntilFresh(run, first, attempts, earlier).catch((error) => {
    const notes = error instanceof ApplyError ? error.notes : void 0;
    const isOnlyUnwell = hasNothingToWrite && earlier.length === 0 && !notes?.length || void 0;
    const exitCode = error instanceof CommandFailed ? error.exitCode : void 0;
    return { ...outcome, plan: approved, status: "failed", errors: diagnosticsOf(error), notes, isOnlyUnwell, exitCode };
  });
  return withEarlierAttempts(last, earlier, approved);
}
function approvedPlan(plan, approved) {
  const kept = new Set(approved);
  return settingAside(
    plan,
    plan.changes.filter((change) => !kept.has(change))
  );
}
async function applyUntilFresh(run, first, attempts, earlier) {
  let entry = first;
  for (let replans = 0; ; replans++) {
    try {
      return await attempts.withinLimit(() => carryOut(run, entry));
    } catch (error) {
      if (!(error instanceof StalePlan)) throw error;
      earlier.push(error.progress);
      if (replans === attempts.mostReplans) throw error;
      run.log(`${entry.spec.name}: ${error.message} Planning again.`);
      await run.clock.sleep(SECOND, run.signal);
      entry = await attempts.replan(entry.spec);
    }
  }
}
function withEarlierAttempts(last, earlier, approved) {
  const wrote = earlier.filter(({ notes: notes2, machineVersions: machineVersions2 }) => notes2.length + machineVersions2.length > 0);
  if (wrote.length === 0) return last;
  const notes = [...wrote.flatMap((each) => each.notes), ...last.notes ?? []];
  if (last.status === "unchanged") return { ...last, notes, changed: true, status: "applied", plan: approved };
  const saysWhereThingsStand = last.status === "applied" || last.status === "failed" && last.notes?.length;
  const machineVersions = saysWhereThingsStand ? [] : wrote.at(-1)?.machineVersions ?? [];
  return { ...last, notes: [...notes, ...machineVersions], changed: true };
}
async function carryOut(run, { spec, outcome, planned, verdict }) {
  if (!planned || !verdict) return outcome;
  if (verdict.kind === "hold") return { ...outcome, status: "held", held: verdict.held, notes: [verdict.reason] };
  const plan = { ...outcome.plan, warnings: [...outcome.plan.warnings, ...verdict.warnings ?? []] };
  if (verdict.kind === "superseded") {
    return {
      ...outcome,
      plan: { ...plan, changes: [], cost: void 0 },
      status: "superseded",
      notes: [verdict.reason]
    };
  }
  const approval = approvalOf(verdict.changes);
  if (plan.changes.some((change) => !change.removal && !approval.includes(change)))
    throw new Error(`the review of ${spec.name} set aside a change that is no deletion under remove`);
  if (run.signal.aborted) throw new Cancelled();
  const applied = await planned.apply(approval);
  const changed = verdict.changes.length > 0 || Boolean(applied.changed);
  return {
    ...outcome,
    ...applied.outputs && published(spec, applied.outputs),
    notes: applied.notes,
    image: applied.image,
    changed,
    plan: approvedPlan(plan, verdict.changes),
    status: changed ? "applied" : "unchanged"
  };
}
function published(spec, all) {
  const outputs = publicOutputs(all);
  const { publishedIn } = targetOf(spec);
  if (publishedIn === "outputs") return { outputs };
  if (publishedIn === "urls" && typeof outputs.url === "string") return { url: outputs.url };
  return {};
}

// src/engine/in-order.ts
function inDependencyOrder(items, before, work) {
  const results = /* @__PURE__ */ new Map();
  const start = async (item) => work(item, await Promise.all(before(item).map(resultOf)));
  const resultOf = (item) => getOrAdd(results, item, () => Promise.resolve().then(() => start(item)));
  return Promise.all(items.map(resultOf));
}

// src/engine/inputs.ts
var outputReader = oncePerRun(
  (run) => memoize(async (name) => {
    const spec = run.project.units.find((unit) => unit.name === name);
    const outputs = spec && await (await targetOf(spec).planner()).readOutputs?.(spec, run);
    if (outputs) run.values.set(name, outputs);
  })
);
async function checkInputs(run, { inputs = [] }) {
  const { only = [] } = run.settings;
  const isLeftOut = ({ source }) => only.length > 0 && !only.includes(source.unit);
  await Promise.all(inputs.filter(isLeftOut).map(({ source }) => outputReader(run)(source.unit)));
  const problemWith = (input) => {
    const { name, source, isShown } = input;
    const names = run.values.namesOf(source.unit);
    if (names && !names.includes(source.output)) {
      if (!isLeftOut(input)) return noSuchOutput(source, names);
      if (run.mode !== "apply") return void 0;
      return { ...noSuchOutput(source, names), remedy: `\`only\` leaves ${source.unit} out. Apply it first.` };
    }
    const value = run.resolve(source);
    if (value.sensitive && isShown) return tooSensitive(input);
    if (value.known && value.value === "" && value.sensitive)
      return { message: `${describeSource(source)} is empty, and would overwrite ${name}.`, remedy: "Give it a value." };
    return void 0;
  };
  const errors = inputs.flatMap((input) => {
    const problem = problemWith(input);
    return problem ? [{ ...input.location, severity: "error", ...problem }] : [];
  });
  if (errors.length > 0) throw new ConfigError(errors);
}
function filling(run, { inputs = [] }) {
  const known = /* @__PURE__ */ new Map();
  for (const { source, isShown } of inputs) {
    const value = run.resolve(source);
    if (isShown && value.known) known.set(placeholderOf(source), value.value);
  }
  return (settings) => mapValues(settings, (text) => known.get(text) ?? text);
}
function withUnknownFields(plan) {
  const hasPlaceholder = ({ before, after }) => (sourceInPlaceholder(before) ?? sourceInPlaceholder(after)) !== void 0;
  const shown = (field) => {
    const earlier = sourceInPlaceholder(field.before);
    return {
      ...field,
      ...earlier !== void 0 && { before: `(from ${earlier})` },
      ...sourceInPlaceholder(field.after) !== void 0 && { after: void 0, unknown: true }
    };
  };
  if (!plan.changes.some(({ fields }) => fields.some(hasPlaceholder))) return plan;
  const changes = plan.changes.map(({ sameAs, ...change }) => ({
    ...change,
    fields: change.fields.map(shown),
    sameAs: sameAs?.fields ? { ...sameAs, fields: sameAs.fields.map(shown) } : sameAs
  }));
  return { ...plan, changes };
}

// src/engine/apply-units.ts
var UNITS_AT_ONCE = 32;
var MOST_REPLANS = 3;
async function applyUnits(run, planned, review, plan) {
  const attempts = {
    mostReplans: MOST_REPLANS,
    withinLimit: pLimit(UNITS_AT_ONCE),
    async replan(spec, approved) {
      const entry = await plan(spec);
      const [reviewed = entry] = await withVerdicts([entry], review, approved);
      return reviewed;
    }
  };
  const entries = await withVerdicts(planned, review);
  const byName = new Map(entries.map((entry, index) => [entry.spec.name, { entry, index }]));
  const needsOf = ({ spec }) => spec.needs.flatMap((name) => byName.get(name) ?? []).sort((a, b) => a.index - b.index).map(({ entry }) => entry);
  return inDependencyOrder(entries, needsOf, async (entry, needed) => {
    const blocker = needed.find((need) => blocks(need, entry.spec));
    if (entry.outcome.status === "failed") return entry.outcome;
    if (!blocker) return applyUnit(run, await afterSuppliers(run, entry, needed, attempts), attempts);
    return applyDespite(blocker, run, entry, attempts);
  });
}
function blocks({ status, isOnlyUnwell }, dependent) {
  if (isOnlyUnwell && !dependent.needsAllUnits) return false;
  return ["failed", "held", "skipped"].includes(status);
}
async function afterSuppliers(run, entry, needed, attempts) {
  const { spec, base, outcome, verdict } = entry;
  const suppliers = needed.filter(({ name }) => suppliersOf(spec).includes(name));
  if (!spec.inputs?.length && suppliers.length === 0) return entry;
  if (verdict?.kind === "superseded") return entry;
  const notApplied = suppliers.filter(({ status }) => status === "superseded");
  try {
    await Promise.all(notApplied.map(({ name }) => outputReader(run)(name)));
  } catch (error) {
    return { spec, base, outcome: { ...outcome, status: "failed", errors: diagnosticsOf(error) } };
  }
  const lacking = spec.inputs?.find(({ source }) => !run.resolve(source).known);
  if (lacking) {
    const message = `It needs ${describeSource(lacking.source)}, which this run could not get.`;
    if (suppliers.some(({ status }) => status === "failed"))
      return { spec, base, outcome: { ...outcome, status: "skipped", notes: [message] } };
    return { spec, base, outcome: { ...outcome, status: "failed", errors: [{ severity: "error", message }] } };
  }
  const isStale = outcome.plan.isDeferred || notApplied.length > 0 || suppliers.some(({ changed }) => changed);
  return isStale ? attempts.replan(spec, verdict?.kind === "apply" ? verdict.changes : void 0) : entry;
}
async function withVerdicts(entries, review, approved) {
  const candidates = entries.filter(({ outcome }) => outcome.status !== "failed").map(({ spec, base, outcome }) => ({
    spec,
    base,
    plan: outcome.plan,
    hasGlobalName: targetOf(spec).namesAreGlobal,
    place: targetOf(spec).placeOf?.(spec),
    isApproved: approved && isCoveredBy(outcome.plan.changes, approved)
  }));
  if (candidates.length === 0) return entries;
  const verdicts = await review(
    candidates,
    entries.map(({ outcome }) => outcome)
  );
  const byName = new Map(candidates.map(({ spec }, index) => [spec.name, verdicts[index]]));
  return entries.map((entry) => ({ ...entry, verdict: byName.get(entry.spec.name) }));
}
async function applyDespite(blocker, run, entry, attempts) {
  const { spec, outcome, verdict } = entry;
  const fate = blocker.status === "failed" ? "failed" : `was ${blocker.status}`;
  const skipped = { ...outcome, status: "skipped", notes: [`It needs ${blocker.name}, which ${fate}.`] };
  if (!spec.needsAllUnits || verdict?.kind !== "apply") return skipped;
  const free = verdict.changes.filter(({ needsAllUnits }) => !needsAllUnits);
  if (free.length === 0) return skipped;
  const result = await applyUnit(
    run,
    { ...entry, verdict: { ...verdict, changes: free } },
    { ...attempts, mostReplans: 0 }
  );
  if (free.length === verdict.changes.length) return result;
  const note = `${spec.needsAllUnits.whenBlocked}, since ${blocker.name} ${fate}.`;
  return {
    ...result,
    plan: { ...result.plan, leftAlone: void 0, isPartial: true },
    notes: [...result.notes ?? [], note]
  };
}

// src/review/removals.ts
async function entriesBefore(plan, base, history) {
  if (!plan.changes.some(({ removal }) => removal)) return [];
  return (await base(history))?.removes ?? [];
}
function leftAlone({ unit, address, title }) {
  return {
    unit,
    address,
    message: `The ${title} is left alone: a \`remove\` entry deletes only what the pull request that added it showed. Take the entry out; to delete this too, add it again in a later pull request.`
  };
}
function stillDue({ unit, address, title }) {
  const message = `An earlier \`remove\` entry has not been applied yet. The next apply deletes the ${title} if the pull request that added the entry showed it.`;
  return { unit, address, message };
}
function perhapsDue({ unit, address, title }) {
  const message = `An earlier \`remove\` entry matches the ${title}. It is deleted only if the pull request that added the entry showed it, and is not applied yet.`;
  return { unit, address, message };
}
async function withoutOldRemovals(plan, base) {
  const isAmong = (entries, { removal }) => removal !== void 0 && entries.includes(removal.entry);
  const inBase = await entriesBefore(plan, base);
  const old = plan.changes.filter((change) => isAmong(inBase, change));
  if (old.length === 0) return plan;
  const atLastApply = await entriesBefore(plan, base, plan.history);
  const warningOf = (change) => {
    if (plan.history?.verified === void 0) return perhapsDue(change);
    return isAmong(atLastApply, change) ? leftAlone(change) : stillDue(change);
  };
  return { ...settingAside(plan, old), warnings: [...plan.warnings, ...old.map(warningOf)] };
}

// src/engine/unreleased.ts
async function explainedSince(before, files, { spec, config }) {
  if (!before) return () => true;
  const target = targetOf(spec);
  const declared = (await target.planner()).planOffline(before, spec);
  const touchesSource = isTouchedBy(
    spec.paths,
    files?.filter((file) => file !== config)
  );
  if (target.isOpaqueOffline) return () => touchesSource || declared.length > 0;
  return (change, field) => {
    const here = declared.filter(({ address }) => address === change.address);
    if (!field) return change.action !== "update" && here.some(({ action }) => action === change.action);
    const isRebuilt = change.action === "update" && field.path === "image" && field.variesPerRun && touchesSource;
    return isRebuilt || here.some(({ fields }) => fields.some(({ path }) => path === field.path));
  };
}
async function explainedByMerges({ history }, unit, release) {
  const commit = history?.verified ?? release?.commit;
  const before = commit === void 0 ? void 0 : await unit.base({ verified: commit });
  return explainedSince(before, commit === release?.commit ? release?.filesSince : void 0, unit);
}
async function withUnreleasedMarked(plan, unit, awaited) {
  if (plan.changes.length === 0) return plan;
  const isOwn = await explainedSince(await unit.base(), awaited.ownFiles, unit);
  const isMerged = await explainedByMerges(plan, unit, awaited.lastRelease);
  const marked = (change) => {
    if (change.removal || isOwn(change)) return change;
    const isForThisComment = (field) => Boolean(field.drift) || isOwn(change, field);
    const waits = (field) => !isForThisComment(field) && isMerged(change, field);
    if (change.action !== "update") {
      const isEarlier = !change.fields.some(isForThisComment) && (isMerged(change) || change.fields.some(waits));
      return isEarlier ? { ...change, unreleased: true } : change;
    }
    if (change.fields.length > 0 && change.fields.every(waits)) return { ...change, unreleased: true };
    return { ...change, fields: change.fields.map((field) => waits(field) ? { ...field, unreleased: true } : field) };
  };
  return { ...plan, changes: plan.changes.map(marked) };
}
async function withoutUnreleased(plan, unit, awaited) {
  const isReleaseKnown = (plan.history?.verified ?? awaited.lastRelease) !== void 0;
  if (plan.changes.length === 0 || !isReleaseKnown) return plan;
  const isMerged = await explainedByMerges(plan, unit, awaited.lastRelease);
  const changes = plan.changes.flatMap((change) => {
    const waits = (field) => !field.drift && isMerged(change, field);
    if (change.action === "update") {
      const fields = change.fields.filter((field) => !waits(field));
      return fields.length > 0 || change.fields.length === 0 ? [{ ...change, fields }] : [];
    }
    if (change.fields.some(({ drift }) => drift)) return [change];
    return isMerged(change) || change.fields.some(waits) ? [] : [change];
  });
  return { ...plan, changes, cost: void 0 };
}

// src/engine/plan-unit.ts
async function planUnit(run, spec, base, { operation, isRecorded, awaitsRelease }) {
  const outcome = { name: spec.name, needs: spec.needs, status: "failed", plan: joinPlans([]), errors: [] };
  try {
    const target = targetOf(spec);
    const planner = await target.planner();
    const planLive = () => operation ? target.planOperation?.(operation, spec, run, base) : planWithValues(run, planner, spec, base);
    const planned = run.mode === "offline" ? void 0 : await planLive();
    let plan = withUnknownFields(planned?.plan ?? await planOffline(run, planner, spec, base));
    if (plan.isDeferred && run.mode === "drift") plan = joinPlans([{ warnings: plan.unknown }]);
    if (isRecorded && run.mode !== "apply") plan = await withoutOldRemovals(plan, base);
    const unit = { spec, base, config: run.project.file };
    if (awaitsRelease && run.mode === "drift") plan = await withoutUnreleased(plan, unit, awaitsRelease);
    if (awaitsRelease && run.mode === "plan") plan = await withUnreleasedMarked(plan, unit, awaitsRelease);
    const errors = objections(run.mode, spec, plan);
    if (errors.length > 0) return { spec, base, planned, outcome: { ...outcome, plan, errors } };
    return { spec, base, planned, outcome: { ...outcome, plan, status: hasWork(plan) ? "planned" : "unchanged" } };
  } catch (error) {
    return { spec, base, outcome: { ...outcome, errors: diagnosticsOf(error) } };
  }
}
async function planWithValues(run, planner, spec, base) {
  await checkInputs(run, spec);
  const fill = filling(run, spec);
  const filled = (each) => (each.values && planner.withValues?.(each, fill)) ?? each;
  const planned = await planner.plan(filled(spec), run, async (history) => {
    const earlier = await base(history);
    return earlier && filled(earlier);
  });
  if (planned.outputs) run.values.set(spec.name, planned.outputs);
  return {
    plan: planned.plan,
    async apply(approved) {
      const applied = await planned.apply(approved);
      if (applied.outputs) run.values.set(spec.name, applied.outputs);
      return applied;
    }
  };
}
function planInOrder(specs, atOnce, plan) {
  const byName = new Map(specs.map((spec) => [spec.name, spec]));
  const withinLimit = pLimit(atOnce);
  const suppliers = (spec) => suppliersOf(spec).flatMap((name) => byName.get(name) ?? []);
  return inDependencyOrder(specs, suppliers, (spec) => withinLimit(() => plan(spec)));
}
async function planOffline(run, planner, spec, base) {
  const message = `The base branch has no ${run.project.file} that flyplan can read, so all of ${spec.name} is shown as new.`;
  const warnings = await run.baseUnits() ? [] : [{ unit: spec.name, message }];
  return joinPlans([{ changes: planner.planOffline(await base(), spec), warnings }]);
}
function objections(mode, { name }, { unknown, changes, isDeferred }) {
  if (mode !== "apply" && mode !== "drift" || isDeferred) return [];
  const errors = unknown.map(({ message: message2 }) => ({
    severity: "error",
    message: `${name} cannot be fully read. ${message2}`
  }));
  if (mode === "apply" || changes.length === 0) return errors;
  const message = `${name} differs from the repository by ${plural(changes.length, "change")}.`;
  return [
    ...errors,
    { severity: "error", message, remedy: "Change the config to keep what is live, or run an apply to undo it." }
  ];
}

// src/engine/read-ahead.ts
import { setMaxListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
var FEWEST_UNITS = 10;
var FRESH_FOR = 2 * SECOND;
function readAhead(services, settings, files) {
  const { clock, transport } = services;
  const kept = /* @__PURE__ */ new Map();
  const stopping = new AbortController();
  const signal = AbortSignal.any([services.signal, stopping.signal]);
  setMaxListeners(0, signal);
  const sendAndKeep = (request) => {
    if (isPrivateName(new URL(request.url).hostname)) return new Promise(() => {
    });
    const reply = transport({ ...request, signal });
    reply.catch(() => void 0);
    kept.set(request.url, { reply, until: clock.now() + FRESH_FOR });
    return new Promise(() => {
    });
  };
  const takeOrSend = (request) => {
    const early = request.method === "GET" ? kept.get(request.url) : void 0;
    kept.delete(request.url);
    return early && clock.now() < early.until ? early.reply : transport(request);
  };
  return {
    services: { ...services, transport: takeOrSend },
    files: {
      ...files,
      // Files are read synchronously, so sockets move only in these pauses.
      read: (file) => kept.size > 0 ? setImmediate().then(() => files.read(file)) : files.read(file)
    },
    async onUnitsNamed(kind, names) {
      const { only = [] } = settings;
      const chosen = only.length > 0 ? names.filter((name) => only.includes(name)) : names;
      if (chosen.length < FEWEST_UNITS) return;
      const { run } = openRun({ ...services, transport: sendAndKeep, withoutTunnel: true }, settings);
      await TARGETS.find((target) => target.kind === kind)?.readAhead?.(chosen.slice(0, UNITS_AT_ONCE), run);
    },
    /** Drops the requests that nobody asked for, as after an error in the config. */
    stop: () => stopping.abort()
  };
}

// src/engine/pipeline.ts
async function runPipeline(services, request) {
  const { mode, operation, settings } = request;
  let config = settings.config ?? "";
  try {
    if (operation === "rollback" || operation === "run") {
      const { root: root2, project, spec } = await findOneApp(services.cwd, settings);
      config = project.file;
      return await runProject(services, { ...request, settings: { ...settings, only: [spec.name] } }, root2, project);
    }
    const { root, file } = await findProject(services.cwd, settings.config);
    config = file;
    const rooted = { ...request, settings: withPathsFromRoot(settings, services.cwd, root) };
    if (operation || mode !== "plan" && mode !== "drift")
      return await runProject(services, rooted, root, await loadProject(workingTree(root), file, rooted.settings));
    const ahead = readAhead(services, settings, workingTree(root));
    try {
      const project = await loadProject(ahead.files, file, rooted.settings, { onUnitsNamed: ahead.onUnitsNamed });
      return await runProject(ahead.services, rooted, root, project);
    } finally {
      ahead.stop();
    }
  } catch (error) {
    const outcome = { mode, operation, config, units: [], diagnostics: diagnosticsOf(error) };
    return redactOutcome(outcome, masksFor(services, settings).redact);
  }
}
async function runProject(services, request, root, project) {
  const { mode, operation, purpose, settings, commit, isRecorded, reviewer = approveAll } = request;
  const base = baseSpecs(request.baseline, root, project.file, settings);
  const changedFiles = once(async () => request.baseline?.changedFiles?.(root));
  const { run, close } = openRun(services, settings, {
    mode,
    purpose,
    root,
    project,
    commit,
    baseUnits: base.units,
    changedFiles
  });
  const outcome = { mode, operation, config: project.file, units: [], diagnostics: project.warnings };
  try {
    let specs = selectUnits(project, settings.only);
    maskSecrets(specs, run);
    if (operation)
      specs = specs.filter((spec) => targetOf(spec).planOperation !== void 0).map((spec) => ({ ...spec, needs: [], inputs: [], fedBy: [] }));
    else {
      requireSecrets(specs, run);
      outcome.diagnostics = [...project.warnings, ...await tryDeclaredForwards(run)];
    }
    const plan = (spec) => planUnit(run, spec, base.of(spec), request);
    const entries = await planInOrder(specs, UNITS_AT_ONCE, plan);
    outcome.units = entries.map((entry) => entry.outcome);
    if (isRecorded && mode === "plan") {
      const forms = outcome.units.flatMap(({ plan: { changes } }) => [changes, withVarNames(changes, settings.vars)]);
      outcome.fingerprints = [
        ...outcome.units.flatMap(({ name, plan: plan2 }) => rollbackShown(name, plan2) ?? []),
        ...fingerprintsOf(forms)
      ];
    }
    const review = (candidates, units) => reviewer(candidates, run, redactOutcome({ ...outcome, mode: "plan", units }, run.redact));
    if (mode === "apply") outcome.units = await applyUnits(run, entries, review, plan);
  } catch (error) {
    outcome.diagnostics = [...outcome.diagnostics, ...diagnosticsOf(error)];
  }
  await close();
  return redactOutcome(outcome, run.redact);
}

export {
  LAST_COMMIT,
  FINGERPRINT_LENGTH,
  ANY_PULL_REQUEST,
  unitFingerprint,
  rollbackShown,
  withVarNames,
  approveAll,
  POLICIES,
  classifyChanges,
  isSpentEntry,
  approvalId,
  entriesBefore,
  leftAlone,
  runPipeline,
  runProject
};
