import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  coolifyCredentials
} from "./chunk-75WJ2ZOM.js";
import {
  SERVICE_KINDS
} from "./chunk-5JV56HXP.js";
import {
  flyTokenOf,
  tokenPieces
} from "./chunk-FAT2TH57.js";
import {
  FLY_CONFIG_NAMES
} from "./chunk-ZOWTMA3N.js";

// src/targets/coolify/target.ts
var coolifyTarget = {
  kind: "coolify",
  namesAreGlobal: false,
  placeOf: ({ at }) => at,
  publishedIn: "urls",
  credential: {
    secretsIn(settings, env) {
      const { token } = coolifyCredentials(settings, env);
      return token ? [token] : [];
    }
  },
  manifest: async () => (await import("./manifest-3OM5GE65.js")).coolifyManifest,
  planner: async () => (await import("./planner-3N6CU2LH.js")).coolifyPlanner
};

// src/targets/fly/target.ts
var credential = {
  secretsIn(settings, env) {
    const token = flyTokenOf(settings, env);
    return token ? [token, ...tokenPieces(token)] : [];
  }
};
var tool = () => Promise.resolve({ name: "flyctl", requirements: [] });
var appTarget = {
  kind: "app",
  namesAreGlobal: true,
  publishedIn: "urls",
  credential,
  tool,
  manifest: async () => (await import("./apps-ON6OIVNJ.js")).appManifest,
  standalone: {
    fileNames: FLY_CONFIG_NAMES,
    load: async (source) => (await import("./single-app-RF3SWBKI.js")).loadSingleApp(source),
    unconfigured: async (name, settings) => (await import("./single-app-RF3SWBKI.js")).unconfiguredApp(name, settings)
  },
  planner: async () => (await import("./app-planner-ZGDT3DFR.js")).appPlanner,
  readAhead: async (names, run) => (await import("./read-ahead-WK76UAE4.js")).readAppsAhead(names, run),
  async planOperation(operation, spec, run, base) {
    if (operation === "build") return (await import("./build-SWWVYHKA.js")).planBuildOf(spec, run);
    if (operation === "run") return (await import("./run-COT6LGPL.js")).planRunOf(spec, run);
    return (await import("./rollback-KPJIUSMY.js")).planRollbackOf(spec, run, base);
  },
  previews: async () => (await import("./preview-YB3SMKFO.js")).previewSupport,
  networkOf: async (run, host) => (await import("./peers-XO544RBF.js")).privateNetworkOf(run, host),
  cleanUp: async (run, leftover) => (await import("./clean-up-KNZ6WY4A.js")).cleanUp(run, leftover)
};
var serviceTargets = SERVICE_KINDS.map((kind) => ({
  kind,
  namesAreGlobal: false,
  placeOf: ({ org, service }) => [org, service],
  credential,
  manifest: async () => (await import("./manifest-PE56FTMX.js")).serviceManifest(kind),
  planner: async () => (await import("./planner-2O7UIFU6.js")).servicePlanner
}));
var orgTarget = {
  kind: "org",
  namesAreGlobal: false,
  placeOf: ({ org }) => org,
  credential,
  tool,
  manifest: async () => (await import("./org-BRU3NGKH.js")).orgManifest,
  planner: async () => (await import("./planner-H52LMCLV.js")).orgPlanner
};

// src/targets/terraform/target.ts
var terraformTarget = {
  kind: "terraform",
  namesAreGlobal: false,
  placeOf: ({ dir, workspace, backendConfig }) => [dir, workspace, backendConfig],
  isOpaqueOffline: true,
  publishedIn: "outputs",
  manifest: async () => (await import("./manifest-77B7BHO5.js")).terraformManifest,
  planner: async () => (await import("./planner-YJTHQTL3.js")).terraformPlanner,
  async tool(spec, root) {
    const { readDirectory } = await import("./directory-7NGCWHQW.js");
    return { name: spec.tool, requirements: (await readDirectory(root, spec)).requirements };
  }
};

// src/targets/index.ts
var TARGETS = [appTarget, ...serviceTargets, coolifyTarget, terraformTarget, orgTarget];
var DEFAULT_TARGET = appTarget;
function targetOf({ kind }) {
  const target = TARGETS.find((each) => each.kind === kind);
  if (!target) throw new Error(`no target has the kind ${kind}`);
  return target;
}

export {
  TARGETS,
  DEFAULT_TARGET,
  targetOf
};
