import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  coolifyCredentials
} from "./chunk-75WJ2ZOM.js";
import {
  flyTokenOf,
  tokenPieces
} from "./chunk-HBY4TRPJ.js";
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
  manifest: async () => (await import("./manifest-7MTE3Q7V.js")).coolifyManifest,
  planner: async () => (await import("./planner-MAVJRLA7.js")).coolifyPlanner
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
  manifest: async () => (await import("./apps-O4O5424N.js")).appManifest,
  standalone: {
    fileNames: FLY_CONFIG_NAMES,
    load: async (source) => (await import("./single-app-REEKMGWI.js")).loadSingleApp(source)
  },
  planner: async () => (await import("./app-planner-62SSC3OK.js")).appPlanner,
  networkOf: async (run, host) => (await import("./peers-RXOLHP2V.js")).privateNetworkOf(run, host),
  cleanUp: async (run, leftover) => (await import("./clean-up-Q6XWOLL2.js")).cleanUp(run, leftover)
};
var orgTarget = {
  kind: "org",
  namesAreGlobal: false,
  placeOf: ({ org }) => org,
  credential,
  tool,
  manifest: async () => (await import("./org-YDJHYYKU.js")).orgManifest,
  planner: async () => (await import("./planner-DI6K6HRE.js")).orgPlanner
};

// src/targets/terraform/target.ts
var terraformTarget = {
  kind: "terraform",
  namesAreGlobal: false,
  placeOf: ({ dir, workspace, backendConfig }) => [dir, workspace, backendConfig],
  isOpaqueOffline: true,
  publishedIn: "outputs",
  manifest: async () => (await import("./manifest-VR4J5WIV.js")).terraformManifest,
  planner: async () => (await import("./planner-RXBO5GQ2.js")).terraformPlanner,
  async tool(spec, root) {
    const { readDirectory } = await import("./directory-NTDWJK25.js");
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
