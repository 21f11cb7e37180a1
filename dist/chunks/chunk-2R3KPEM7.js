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
  planner: async () => (await import("./planner-FBWREFBS.js")).coolifyPlanner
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
  manifest: async () => (await import("./apps-NW3QULAN.js")).appManifest,
  standalone: {
    fileNames: FLY_CONFIG_NAMES,
    load: async (source) => (await import("./single-app-RF3SWBKI.js")).loadSingleApp(source),
    unconfigured: async (name, settings) => (await import("./single-app-RF3SWBKI.js")).unconfiguredApp(name, settings)
  },
  planner: async () => (await import("./app-planner-MFIFWR2Q.js")).appPlanner,
  readAhead: async (names, run) => (await import("./read-ahead-TI2BYQCV.js")).readAppsAhead(names, run),
  async planOperation(operation, spec, run, base) {
    if (operation === "build") return (await import("./build-YXH63DWK.js")).planBuildOf(spec, run);
    if (operation === "run") return (await import("./run-V7MHRX6Z.js")).planRunOf(spec, run);
    return (await import("./rollback-MUKQODGI.js")).planRollbackOf(spec, run, base);
  },
  previews: async () => (await import("./preview-BZOHS332.js")).previewSupport,
  networkOf: async (run, host) => (await import("./peers-FPSFZJ6I.js")).privateNetworkOf(run, host),
  cleanUp: async (run, leftover) => (await import("./clean-up-M2JFUDMP.js")).cleanUp(run, leftover)
};
var serviceTargets = SERVICE_KINDS.map((kind) => ({
  kind,
  namesAreGlobal: false,
  placeOf: ({ org, service }) => [org, service],
  credential,
  manifest: async () => (await import("./manifest-ZF5AI742.js")).serviceManifest(kind),
  planner: async () => (await import("./planner-TZ3PHB72.js")).servicePlanner
}));
var orgTarget = {
  kind: "org",
  namesAreGlobal: false,
  placeOf: ({ org }) => org,
  credential,
  tool,
  manifest: async () => (await import("./org-BRU3NGKH.js")).orgManifest,
  planner: async () => (await import("./planner-ZLNO7MLH.js")).orgPlanner
};

// src/targets/terraform/target.ts
var terraformTarget = {
  kind: "terraform",
  namesAreGlobal: false,
  placeOf: ({ dir, workspace, backendConfig }) => [dir, workspace, backendConfig],
  isOpaqueOffline: true,
  publishedIn: "outputs",
  manifest: async () => (await import("./manifest-77B7BHO5.js")).terraformManifest,
  planner: async () => (await import("./planner-2AFN5TSJ.js")).terraformPlanner,
  async tool(spec, root) {
    const { readDirectory } = await import("./directory-KBA5K7GF.js");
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
