import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  FLY_CONFIG_NAMES
} from "./chunk-ZOWTMA3N.js";
import {
  coolifyCredentials
} from "./chunk-75WJ2ZOM.js";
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
  manifest: async () => (await import("./manifest-6IWREZ6B.js")).coolifyManifest,
  planner: async () => (await import("./planner-PKBBEKEB.js")).coolifyPlanner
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
  manifest: async () => (await import("./apps-6M47P46P.js")).appManifest,
  standalone: {
    fileNames: FLY_CONFIG_NAMES,
    load: async (source) => (await import("./single-app-U3OY7FUB.js")).loadSingleApp(source),
    unconfigured: async (name, settings) => (await import("./single-app-U3OY7FUB.js")).unconfiguredApp(name, settings)
  },
  planner: async () => (await import("./app-planner-LPTU5QHS.js")).appPlanner,
  async planOperation(operation, spec, run, base) {
    if (operation === "build") return (await import("./build-I6XOJZ4C.js")).planBuildOf(spec, run);
    if (operation === "run") return (await import("./run-NRLOGXTF.js")).planRunOf(spec, run);
    return (await import("./rollback-GJWJ4HWA.js")).planRollbackOf(spec, run, base);
  },
  networkOf: async (run, host) => (await import("./peers-6LFLMWL3.js")).privateNetworkOf(run, host),
  cleanUp: async (run, leftover) => (await import("./clean-up-AZEF3NJ2.js")).cleanUp(run, leftover)
};
var orgTarget = {
  kind: "org",
  namesAreGlobal: false,
  placeOf: ({ org }) => org,
  credential,
  tool,
  manifest: async () => (await import("./org-SMSZCQJS.js")).orgManifest,
  planner: async () => (await import("./planner-M3NTHAW6.js")).orgPlanner
};

// src/targets/terraform/target.ts
var terraformTarget = {
  kind: "terraform",
  namesAreGlobal: false,
  placeOf: ({ dir, workspace, backendConfig }) => [dir, workspace, backendConfig],
  isOpaqueOffline: true,
  publishedIn: "outputs",
  manifest: async () => (await import("./manifest-Y57G2DQW.js")).terraformManifest,
  planner: async () => (await import("./planner-2XLTXLRR.js")).terraformPlanner,
  async tool(spec, root) {
    const { readDirectory } = await import("./directory-J3XDF2EX.js");
    return { name: spec.tool, requirements: (await readDirectory(root, spec)).requirements };
  }
};

// src/targets/index.ts
var TARGETS = [appTarget, coolifyTarget, terraformTarget, orgTarget];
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
