import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  code
} from "./chunk-A3G3HYXI.js";
import {
  isSetOutside,
  isWithheld
} from "./chunk-ZYARQPVI.js";
import {
  errorsOf,
  resultOf,
  wholePlan
} from "./chunk-JOSCZLYS.js";
import {
  listOf,
  plural
} from "./chunk-UQM4QJTU.js";
import {
  groupBy
} from "./chunk-WE6I5H4S.js";

// src/report/operation.ts
var WORDING = {
  build: {
    planned: (names) => `This builds ${names}.`,
    applied: (names) => `Built and pushed the image of ${names}. Nothing was deployed.`,
    unchanged: () => "Nothing was built, and nothing was deployed.",
    failed: (names) => `The build failed for ${names}.`,
    stopped: () => "Nothing was built."
  },
  rollback: {
    planned: (names) => `This rolls ${names} back.`,
    applied: (names) => `Rolled ${names} back, and verified it.`,
    unchanged: () => "Nothing was rolled back: that release is already live.",
    failed: (names) => `The rollback failed for ${names}.`,
    stopped: () => "Nothing was rolled back."
  },
  run: {
    planned: (names) => `This runs a command in ${names}.`,
    applied: (names) => `The command succeeded in ${names}.`,
    unchanged: () => "No command was run.",
    failed: (names) => `The command did not succeed in ${names}.`,
    stopped: () => "No command was run."
  }
};
var operationLine = (operation, result, names) => WORDING[operation][result === "held" || result === "superseded" ? "stopped" : result](names);

// src/report/preview.ts
function previewLine(outcome, preview) {
  const result = resultOf(outcome);
  const deleted = outcome.units.filter(({ status }) => status === "applied").length;
  switch (preview.state) {
    case "up": {
      const of = preview.commit ? ` of \`${preview.commit.slice(0, 7)}\`` : "";
      if (result === "superseded") return `The preview${of} was not deployed.`;
      if (preview.keepsEarlier) return `The preview${of} failed. The earlier one is still there, and still billed.`;
      return result === "failed" ? `The preview${of} failed.` : `The preview${of} is up.`;
    }
    case "gone":
      if (result === "failed") return "The preview may not be gone: its teardown failed.";
      return `${deleted > 0 ? "The preview is gone" : "There is no preview"}, since ${preview.why}.`;
    case "swept":
      return `The sweep ${result === "failed" ? "failed. It " : ""}deleted ${plural(deleted, "app")}, and kept ${plural(preview.kept, "preview")}.`;
  }
}
function previewFacts(preview) {
  if (preview.state !== "up" || preview.monthly === void 0) return [];
  const { monthly, expiresAt, leftOut = [] } = preview;
  const expiry = expiresAt && `${new Date(expiresAt).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return [
    `It costs up to ${monthly.toFixed(2)} USD a month, and less while it sleeps.`,
    `It is deleted when the pull request closes${expiry ? `, or at ${expiry} if there is no push before then` : ""}.`,
    ...leftOut.length > 0 ? [`Left out: ${listOf(leftOut)}.`] : []
  ];
}
var isPublicUrl = (url) => url.startsWith("https://");
function linkItems({ units }) {
  const withUrl = units.flatMap(({ name, url }) => url === void 0 ? [] : { name, url });
  return [
    ...withUrl.filter(({ url }) => isPublicUrl(url)).map(({ name, url }) => `- ${code(name)}: ${encodeURI(url)}`),
    ...withUrl.filter(({ url }) => !isPublicUrl(url)).map(({ name, url }) => `- ${code(name)}: ${code(url)}, private`)
  ];
}

// src/report/summary.ts
var SIGNS = {
  create: "+",
  update: "~",
  replace: "\xB1",
  delete: "-",
  import: "<",
  move: ">",
  forget: "."
};
var ORDER = ["delete", "replace", "forget", "create", "import", "move", "update"];
var LONGEST_VALUE = 300;
var total = (changes) => changes.reduce((sum, { count }) => sum + count, 0);
function tally(changes, done = false) {
  const byAction = groupBy(changes, ({ action }) => action);
  const past = (action) => action === "forget" ? "forgotten" : `${action.replace(/e$/, "")}ed`;
  return ORDER.filter((action) => byAction.has(action)).map((action) => `${total(byAction.get(action) ?? [])} ${done ? past(action) : `to ${action}`}`).join(", ");
}
function worstImpact(changes) {
  return ["destroy", "replace", "restart"].find((worst) => changes.some(({ impact }) => impact === worst)) ?? "none";
}
var endsRollback = ({ rollback }) => rollback !== void 0 && rollback.effect !== "matches";
var isByHand = ({ drift, byRollback }) => Boolean(drift) && !byRollback;
function unitNames(units) {
  return units.length > 3 ? plural(units.length, "unit") : listOf(units.map(({ name }) => `\`${name}\``));
}
function worstOf(changes, isComplete, would) {
  const impact = worstImpact(changes);
  if (impact === "destroy" || impact === "replace") {
    const lost = [...new Set(changes.filter((change) => change.impact === impact).map(subject))];
    const named = lost.slice(0, 3).map((each) => `\`${each.slice(0, LONGEST_VALUE)}\``);
    return `It ${would ? `would ${impact}` : `${impact}s`} ${listOf(lost.length > 3 ? [...named, "more"] : named)}.`;
  }
  if (changes.some(({ fields }) => fields.some(isByHand)))
    return `It ${would ? "would undo" : "undoes"} a manual change.`;
  return isComplete ? `Nothing ${would ? "would be" : "is"} destroyed.` : "";
}
function headline(outcome) {
  const { mode, units } = outcome;
  const having = (status) => units.filter((unit) => unit.status === status);
  const changing = units.filter(({ plan }) => plan.changes.length > 0);
  const result = resultOf(outcome);
  if (outcome.preview) return previewLine(outcome, outcome.preview);
  if (outcome.operation && (result !== "failed" || having(result).length > 0))
    return operationLine(outcome.operation, result, unitNames(having(result)));
  switch (result) {
    case "failed":
      if (having("failed").length === 0)
        return `Nothing was done, because of ${plural(errorsOf(outcome).length, "problem")}.`;
      if (mode === "drift" && changing.length > 0)
        return `What is live differs from the repository in ${unitNames(changing)}.`;
      return `The ${mode === "apply" ? "apply" : "plan"} failed for ${unitNames(having("failed"))}.`;
    case "held": {
      let why = approval(outcome) ? "some changes were not reviewed" : "the changes were not approved";
      if (approval(outcome) && having("held").every(({ plan }) => endsRollback(plan))) why = "a rollback is in force";
      const begun = having("held").filter(({ changed }) => changed);
      if (begun.length > 0) return `The apply to ${unitNames(begun)} stopped partway: ${why}.`;
      return `Nothing was written to ${unitNames(having("held"))}: ${why}.`;
    }
    case "superseded":
      if (having("superseded").some(({ changed }) => changed))
        return `The apply stopped partway: a later commit has taken over ${unitNames(having("superseded"))}.`;
      return `Nothing was deployed: a later commit has taken over ${unitNames(having("superseded"))}.`;
    case "unchanged":
      return unchangedLine(outcome);
    case "applied": {
      const done = tally(
        having("applied").flatMap(({ plan }) => plan.changes),
        true
      );
      return `Applied to ${unitNames(having("applied"))} and verified${done && `: ${done}`}.`;
    }
    case "planned":
      return plannedLine(outcome);
  }
}
function unchangedLine({ mode, units }) {
  const leftAlone = units.flatMap(({ plan }) => plan.leftAlone ?? []).map((title) => `\`${title}\``);
  const what = leftAlone.length > 3 ? plural(leftAlone.length, "thing") : listOf(leftAlone);
  if (what) return `No changes: this does not delete ${what}, which an earlier \`remove\` entry matches.`;
  const idle = units.flatMap(
    ({ name, plan }) => (plan.scaledToZero ?? []).map((title) => `\`${title}\` in \`${name}\``)
  );
  if (idle.length > 0)
    return `Nothing is deployed to what was scaled to zero: ${listOf(idle.slice(0, 3))}. There are no other changes.`;
  if (mode === "offline") return "The config is valid, and no change from the base branch was found.";
  return "No changes: what is live matches the config.";
}
function plannedLine(outcome) {
  const { units, isHypothetical = false } = outcome;
  const { changes: all, unknown } = wholePlan(outcome);
  if (all.length === 0) return `The plan is incomplete: ${plural(unknown.length, "thing")} could not be read.`;
  const { own, unreleased } = byRelease(all);
  const waiting = unreleased.length > 0 ? `Merged earlier, and not yet released: ${tally(unreleased)}.` : "";
  const caveat = unknown.length > 0 ? `; ${plural(unknown.length, "thing")} could not be read` : "";
  if (own.length === 0) return `This pull request changes nothing itself${caveat}. ${waiting}`;
  const names = new Set(own.map(({ unit }) => unit));
  const changing = unitNames(units.filter(({ name }) => names.has(name)));
  const lead = `${isHypothetical ? "A deploy of this would change" : "This changes"} ${changing}: ${tally(own)}${caveat}.`;
  return [lead, worstOf(own, !caveat && !waiting, isHypothetical), waiting].filter(Boolean).join(" ");
}
function byRelease(changes) {
  const own = [];
  const unreleased = [];
  for (const change of changes) {
    const earlier = change.fields.filter((field) => field.unreleased);
    if (change.unreleased) unreleased.push(change);
    else own.push({ ...change, fields: change.fields.filter((field) => !field.unreleased) });
    if (earlier.length > 0) unreleased.push({ ...change, fields: earlier, notes: void 0 });
  }
  return { own, unreleased };
}
var howToDispatch = ({ dispatchCommand }, ids, quote) => dispatchCommand ? `, as in ${quote(`${dispatchCommand} -f approve=${ids}`)}` : "";
function subject({ title, count, counts }) {
  if (counts) return `${plural(count, counts)} of ${title}`;
  return count > 1 ? `${title} (\xD7${count})` : title;
}
function changeLine(change) {
  return `${SIGNS[change.action] ?? "~"} ${change.action} ${subject(change)}${change.impact === "restart" ? ", with a restart" : ""}`;
}
var hasRisk = (risk) => (change) => change.risks?.includes(risk) ?? false;
var notesOf = ({ notes = [] }) => notes.join(" ");
var pathsWith = (applies, { fields }) => fields.filter(applies).map(({ path }) => `\`${path}\``).join(", ");
function whyReplaced(change) {
  const forcing = pathsWith((field) => field.forces_replacement, change);
  return [forcing && `Forced by ${forcing}.`, notesOf(change)].filter(Boolean).join(" ");
}
var CONCERN_KINDS = [
  { label: "Destroys", applies: ({ impact }) => impact === "destroy" },
  { label: "Replaces", applies: ({ impact }) => impact === "replace", detail: whyReplaced },
  { label: "Creates", applies: (change) => hasRisk("creates-app")(change) && notesOf(change) !== "" },
  { label: "Creates", applies: hasRisk("creates-service") },
  { label: "Starts empty", applies: hasRisk("starts-empty") },
  { label: "Shrinks", applies: hasRisk("shrinks") },
  { label: "Exposes", applies: hasRisk("exposes"), isOncePerAddress: true },
  { label: "Grants access", applies: hasRisk("grants-access") },
  { label: "Overwrites a secret", applies: hasRisk("overwrites-secret") },
  {
    label: "Undoes a manual change",
    applies: ({ fields }) => fields.some(isByHand),
    detail: (change) => `${pathsWith(isByHand, change)}.`
  },
  {
    label: "Undoes a rollback",
    applies: ({ fields }) => fields.some(({ byRollback }) => byRollback),
    detail: (change) => `${pathsWith((field) => field.byRollback, change)}.`
  }
];
function concerns(changes) {
  return CONCERN_KINDS.flatMap(({ label, applies, detail = notesOf, isOncePerAddress }) => {
    const keyOf = ({ unit, address, fields }) => JSON.stringify([unit, address, isOncePerAddress || fields]);
    const alike = [...groupBy(changes.filter(applies), keyOf).values()];
    return alike.flatMap(([change]) => change ? { label, change, detail: detail(change) } : []);
  });
}
function shown(value) {
  const text = JSON.stringify(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}\u2026` : text;
}
function oldText(field) {
  if (field.before !== void 0) return shown(field.before);
  if (!field.digests?.before) return void 0;
  return isSetOutside(field) && !field.byRollback ? "(set outside this repository)" : "(hidden)";
}
function newText(field) {
  if (field.unknown) return "(known after apply)";
  if (field.after !== void 0) return shown(field.after);
  return isWithheld(field, "after") ? "(hidden)" : void 0;
}
function fieldLines(field) {
  const { path } = field;
  const old = oldText(field);
  const next = newText(field);
  const remarks = [
    isByHand(field) && "changed by hand",
    field.byRollback && "rolled back",
    field.forces_replacement && "forces replacement"
  ].filter(Boolean).join(", ");
  const lines = [old && `-   ${path} = ${old}`, next && `+   ${path} = ${next}`].filter(
    (line) => typeof line === "string"
  );
  return lines.map((line, index) => index === 0 && remarks ? `${line}  # ${remarks}` : line);
}
function diffLines(change) {
  return [
    changeLine(change),
    ...change.fields.flatMap(fieldLines),
    ...(change.notes ?? []).flatMap((note) => note.split("\n")).map((line) => `#   ${line}`)
  ];
}
function keepSnippets(changes) {
  const all = changes.flatMap(
    ({ fields }) => fields.flatMap(({ drift, keepSnippet }) => drift && keepSnippet?.trimEnd() || [])
  );
  const pieces = [...new Set(all)].map((snippet) => snippet.split("\n"));
  const byPlace = groupBy(pieces, (lines) => lines.length === 2 ? lines[0] : lines.join("\n"));
  return [...byPlace.values()].map(
    (same) => same.flatMap((lines, index) => lines.slice(index === 0 ? 0 : 1)).join("\n")
  );
}
var approval = ({ units }) => units.flatMap(({ held }) => held?.id ?? []).join();
function costLine(outcome) {
  const { cost } = wholePlan(outcome);
  if (!cost || Math.abs(cost.monthly) < 5e-3) return void 0;
  const amount = `${cost.monthly < 0 ? "\u2212" : "+"}${Math.abs(cost.monthly).toFixed(2)} USD`;
  return `Estimated cost: ${amount} a month, at list prices of ${cost.pricesAsOf}.`;
}

export {
  previewFacts,
  isPublicUrl,
  linkItems,
  tally,
  worstImpact,
  endsRollback,
  headline,
  byRelease,
  howToDispatch,
  subject,
  concerns,
  diffLines,
  keepSnippets,
  approval,
  costLine
};
