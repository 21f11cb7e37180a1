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
  manifest: async () => (await import("./manifest-N5J527QV.js")).coolifyManifest,
  planner: async () => (await import("./planner-PJZNM6B6.js")).coolifyPlanner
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
  manifest: async () => (await import("./apps-PH2TIWBL.js")).appManifest,
  standalone: {
    fileNames: FLY_CONFIG_NAMES,
    load: async (source) => (await import("./single-app-EYH2RW4I.js")).loadSingleApp(source),
    unconfigured: async (name, settings) => (await import("./single-app-EYH2RW4I.js")).unconfiguredApp(name, settings)
  },
  planner: async () => (await import("./app-planner-AE2SX43V.js")).appPlanner,
  readAhead: async (names, run) => (await import("./read-ahead-GYMTWFOP.js")).readAppsAhead(names, run),
  async planOperation(operation, spec, run, base) {
    if (operation === "build") return (await import("./build-Z3KHJ3JS.js")).planBuildOf(spec, run);
    if (operation === "run") return (await import("./run-PMXSRRVE.js")).planRunOf(spec, run);
    return (await import("./rollback-6AG6IIAA.js")).planRollbackOf(spec, run, base);
  },
  previews: async () => (await import("./preview-GQLO4XHK.js")).previewSupport,
  networkOf: async (run, host) => (await import("./peers-U4M2AAFE.js")).privateNetworkOf(run, host),
  cleanUp: async (run, leftover) => (await import("./clean-up-SDZIM4GA.js")).cleanUp(run, leftover)
};
var serviceTargets = SERVICE_KINDS.map((kind) => ({
  kind,
  namesAreGlobal: false,
  placeOf: ({ org, service }) => [org, service],
  credential,
  manifest: async () => (await import("./manifest-WFEZ6WKJ.js")).serviceManifest(kind),
  planner: async () => (await import("./planner-OJ7BQQZ6.js")).servicePlanner
}));
var orgTarget = {
  kind: "org",
  namesAreGlobal: false,
  placeOf: ({ org }) => org,
  credential,
  tool,
  manifest: async () => (await import("./org-EKMDNQUY.js")).orgManifest,
  planner: async () => (await import("./planner-LOHYNVEK.js")).orgPlanner
};

// src/targets/terraform/target.ts
var terraformTarget = {
  kind: "terraform",
  namesAreGlobal: false,
  placeOf: ({ dir, workspace, backendConfig }) => [dir, workspace, backendConfig],
  isOpaqueOffline: true,
  publishedIn: "outputs",
  manifest: async () => (await import("./manifest-2G2554YX.js")).terraformManifest,
  planner: async () => (await import("./planner-CQ6754QB.js")).terraformPlanner,
  async tool(spec, root) {
    const { readDirectory } = await import("./directory-BDR3QT32.js");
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
