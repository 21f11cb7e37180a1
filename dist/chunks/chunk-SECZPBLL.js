import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  suppliersOf
} from "./chunk-UPPEYCJR.js";
import {
  getOrAdd
} from "./chunk-K4HP7OWG.js";
import {
  suggest
} from "./chunk-UQM4QJTU.js";
import {
  describeSource
} from "./chunk-LMGLTY4R.js";

// src/config/manifest/inputs.ts
var MOST_GUESSES = 20;
function wireInputs(units, root, diagnostics) {
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const lines = linesOfSources(root);
  let guesses = 0;
  for (const unit of units) {
    const uses = [
      ...Object.entries(unit.secrets ?? {}).map(([name, source]) => ({ name, source, isShown: false })),
      ...Object.entries(unit.values ?? {}).map(([name, source]) => ({ name, source, isShown: !unit.hidesValues }))
    ];
    for (const { name, source, isShown } of uses) {
      if (source.from !== "unit") continue;
      const places = lines.get(describeSource(source)) ?? [];
      const line = places.find((each) => each >= (unit.location.line ?? 0)) ?? unit.location.line;
      const input = { name, source, isShown, location: { ...unit.location, line } };
      const supplier = findSupplier(source, byName);
      const problem = supplier ? settleOutput(input, supplier) : {
        message: `${name} comes from ${source.unit}, which is not a unit here.`,
        remedy: guesses++ < MOST_GUESSES ? suggest(source.unit, [...byName.keys()]) : "Correct the name."
      };
      if (problem) diagnostics.error(line, problem.message, problem.remedy);
      else (unit.inputs ??= []).push(input);
    }
    const suppliers = suppliersOf(unit);
    if (suppliers.length === 0) continue;
    unit.needs = [.../* @__PURE__ */ new Set([...unit.needs, ...suppliers])];
    unit.paths = [.../* @__PURE__ */ new Set([...unit.paths, ...suppliers.flatMap((name) => byName.get(name)?.paths ?? [])])];
  }
}
function linesOfSources(node, lines = /* @__PURE__ */ new Map()) {
  if (node.kind === "list") for (const item of node.items) linesOfSources(item, lines);
  if (node.kind !== "table") return lines;
  for (const [key, item] of node.entries) {
    if (key === "from" && item.kind === "string") getOrAdd(lines, item.value.trim(), () => []).push(item.line);
    else linesOfSources(item, lines);
  }
  return lines;
}
function findSupplier(source, units) {
  const parts = describeSource(source).split(".");
  for (let length = parts.length - 1; length > 0; length--) {
    const unit = units.get(parts.slice(0, length).join("."));
    if (!unit) continue;
    Object.assign(source, { unit: unit.name, output: parts.slice(length).join(".") });
    return unit;
  }
  return void 0;
}
function settleOutput(input, { name, gives, removes }) {
  const { source } = input;
  if (gives === "any") return void 0;
  if (!gives) {
    const why = removes?.some((entry) => entry.endsWith(` ${name}`)) ? "is under `remove`" : "gives no values";
    return { message: `${input.name} comes from ${name}, which ${why}.`, remedy: "Take the value from elsewhere." };
  }
  const output = Object.hasOwn(gives, source.output) ? gives[source.output] : void 0;
  if (!output) return noSuchOutput(source, Object.keys(gives));
  if ("remedy" in output) return { ...noSuchOutput(source, []), remedy: output.remedy };
  if (output.sensitive && input.isShown) return tooSensitive(input);
  source.output = output.shortFor ?? source.output;
  return void 0;
}
var noSuchOutput = ({ unit, output }, names) => ({
  message: `${unit} has no output ${output}.`,
  remedy: names.length > 0 ? suggest(output, names) : "It has none at all."
});
var tooSensitive = ({ name, source }) => ({
  message: `${describeSource(source)} is sensitive, and anyone who can read the config or the plan would see ${name}.`,
  remedy: `Move it from \`env\` to \`secrets\`: \`- ${name}: { from: ${describeSource(source)} }\`.`
});

export {
  wireInputs,
  noSuchOutput,
  tooSensitive
};
