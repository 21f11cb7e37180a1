import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  providerKey
} from "./chunk-O3RK6K77.js";
import {
  parseConstraint
} from "./chunk-H6GRVPXP.js";
import {
  fromUnit,
  needs,
  secrets,
  splitValues
} from "./chunk-TBTQIS2O.js";
import {
  _enum,
  array,
  record,
  strictObject,
  string,
  union
} from "./chunk-XX2W4VNU.js";
import "./chunk-IWNQ6GV2.js";
import "./chunk-KQQ6LH2M.js";
import {
  variablesIn
} from "./chunk-LMGLTY4R.js";
import {
  Reader
} from "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import {
  UserError
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/targets/terraform/manifest.ts
var texts = (name, description) => record(name, string()).optional().describe(description);
var identifier = string().regex(/^[A-Za-z_][\w-]*$/, "Use letters, digits, dashes and underscores.");
var source = string().regex(/^([\w.:-]+\/)?[\w-]+\/[\w-]+$/, "Give its source, as in hashicorp/random or HOST/NAMESPACE/TYPE.");
var directory = strictObject({
  dir: string().describe("The folder of the root module."),
  tool: _enum(["terraform", "opentofu"]).optional().describe("By default `terraform`, unless `tools` pins OpenTofu and not Terraform."),
  providers: texts(source, "Version constraints by provider source, in place of the root module's."),
  workspace: string().optional().describe("The workspace. By default TF_WORKSPACE, else `default`."),
  vars: record(identifier, union([string(), fromUnit])).optional().describe(
    "Input variables, as for `-var`: text, or `{ from: UNIT.OUTPUT }`. Pass any other secret as TF_VAR_NAME."
  ),
  var_files: array(string()).optional().describe("Files of input variables, as for `-var-file`."),
  backend_config: texts(identifier, "Backend settings, as for `-backend-config`. Not for secrets."),
  env: texts(identifier, "Environment variables for Terraform and its providers. Not for secrets."),
  secrets,
  needs
});
var terraformKeys = {
  terraform: record(string().regex(/^\w[\w.-]*$/, "Use letters, digits, dots, dashes and underscores."), directory).optional().describe("Terraform or OpenTofu directories to plan and apply with the rest, by unit name.")
};
var terraformManifest = {
  keys: terraformKeys,
  unitNames: ({ terraform = {} }) => Object.keys(terraform),
  load: terraformUnits
};
var RUNNERS_OWN = /^(INPUT_|STATE_|ACTIONS_(?!ID_TOKEN_REQUEST_(URL|TOKEN)$)|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/i;
async function terraformUnits(manifest, context) {
  const usualTool = manifest.tools?.opentofu && !manifest.tools.terraform ? "opentofu" : "terraform";
  const specs = [];
  for (const [name, entry] of Object.entries(manifest.terraform ?? {})) {
    const at = ["terraform", name];
    const dir = await folderAt([...at, "dir"], entry.dir, context);
    const varFiles = /* @__PURE__ */ new Set();
    const reader = new Reader(context.files, context.folder, varFiles);
    for (const [index, file] of (entry.var_files ?? []).entries())
      await reader.read(file, context.location([...at, "var_files", index]).line, context.diagnostics);
    for (const variable of variablesIn(entry.secrets).filter((each) => RUNNERS_OWN.test(each))) {
      const remedy = "Give Terraform a variable of its own in the step's env.";
      context.error([...at, "secrets"], `${variable} belongs to the runner.`, remedy);
    }
    const providers = providerPins(entry.providers ?? {}, [...at, "providers"], context);
    const { texts: vars, values } = splitValues(entry.vars);
    specs.push({
      kind: "terraform",
      name,
      needs: entry.needs ?? [],
      location: context.location(at),
      paths: [context.diagnostics.file, dir, ...varFiles],
      dir,
      tool: entry.tool ?? usualTool,
      providers,
      workspace: entry.workspace,
      vars,
      values,
      hidesValues: true,
      gives: "any",
      varFiles: [...varFiles],
      backendConfig: entry.backend_config ?? {},
      env: entry.env ?? {},
      secrets: entry.secrets ?? {}
    });
  }
  return specs;
}
async function folderAt(at, written, context) {
  const folder = context.resolve(at, written);
  try {
    if (folder !== void 0 && await context.files.hasFolder?.(folder) === false)
      context.error(at, `There is no folder ${folder}.`, `Paths here start from ${context.folder}/.`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    context.error(at, error.message, error.remedy ?? "");
  }
  return folder ?? written;
}
function providerPins(written, at, context) {
  const pins = {};
  for (const [address, text] of Object.entries(written)) {
    const key = providerKey(address);
    if (pins[key]) context.error([...at, address], `${key} is pinned twice.`, "Keep one.");
    pins[key] = context.attempt([...at, address], () => parseConstraint(text)) ?? [];
  }
  return pins;
}
export {
  terraformManifest
};
