import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  FLY_CONFIG_NAMES
} from "./chunk-ZOWTMA3N.js";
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
  manifest: async () => (await import("./manifest-2MROKAQV.js")).coolifyManifest,
  planner: async () => (await import("./planner-OLHLZJ52.js")).coolifyPlanner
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
  manifest: async () => (await import("./apps-22GJJST6.js")).appManifest,
  standalone: {
    fileNames: FLY_CONFIG_NAMES,
    load: async (source) => (await import("./single-app-R2DOG2KL.js")).loadSingleApp(source),
    unconfigured: async (name, settings) => (await import("./single-app-R2DOG2KL.js")).unconfiguredApp(name, settings)
  },
  planner: async () => (await import("./app-planner-LI53FDXY.js")).appPlanner,
  async planOperation(operation, spec, run, base) {
    if (operation === "build") return (await import("./build-EUL2QYDE.js")).planBuildOf(spec, run);
    if (operation === "run") return (await import("./run-QSKZL5JR.js")).planRunOf(spec, run);
    return (await import("./rollback-J5W5AQMU.js")).planRollbackOf(spec, run, base);
  },
  previews: async () => (await import("./preview-IQ2WDRAR.js")).previewSupport,
  networkOf: async (run, host) => (await import("./peers-WWWHSZ25.js")).privateNetworkOf(run, host),
  cleanUp: async (run, leftover) => (await import("./clean-up-34QGCZ2Q.js")).cleanUp(run, leftover)
};
var serviceTargets = SERVICE_KINDS.map((kind) => ({
  kind,
  namesAreGlobal: false,
  placeOf: ({ org, service }) => [org, service],
  credential,
  manifest: async () => (await import("./manifest-SVWTXIXM.js")).serviceManifest(kind),
  planner: async () => (await import("./planner-CECN4KC4.js")).servicePlanner
}));
var orgTarget = {
  kind: "org",
  namesAreGlobal: false,
  placeOf: ({ org }) => org,
  credential,
  tool,
  manifest: async () => (await import("./org-MCRQLQT7.js")).orgManifest,
  planner: async () => (await import("./planner-AMKSCC4S.js")).orgPlanner
};

// src/targets/terraform/target.ts
var terraformTarget = {
  kind: "terraform",
  namesAreGlobal: false,
  placeOf: ({ dir, workspace, backendConfig }) => [dir, workspace, backendConfig],
  isOpaqueOffline: true,
  publishedIn: "outputs",
  manifest: async () => (await import("./manifest-RO2R4XK3.js")).terraformManifest,
  planner: async () => (await import("./planner-FLBWEWEK.js")).terraformPlanner,
  async tool(spec, root) {
    const { readDirectory } = await import("./directory-PP3S6HPE.js");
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
