import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  coolifyCredentials
} from "./chunk-75WJ2ZOM.js";
import {
  flyTokenOf,
  tokenPieces
} from "./chunk-T7IRQTXQ.js";
import {
  FLY_CONFIG_NAMES
} from "./chunk-ZOWTMA3N.js";

// src/targets/coolify/target.ts
var coolifyTarget = {
  kind: "coolify",
  namesAreGlobal: false,
  publishedIn: "urls",
  credential: {
    secretsIn(settings, env) {
      const { token } = coolifyCredentials(settings, env);
      return token ? [token] : [];
    }
  },
  manifest: async () => (await import("./manifest-PT2EMC4X.js")).coolifyManifest,
  planner: async () => (await import("./planner-DMTHA744.js")).coolifyPlanner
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
  manifest: async () => (await import("./apps-H3NSZIEL.js")).appManifest,
  standalone: {
    fileNames: FLY_CONFIG_NAMES,
    load: async (source) => (await import("./single-app-TIYANNUO.js")).loadSingleApp(source)
  },
  planner: async () => (await import("./app-planner-EOYWBYGW.js")).appPlanner,
  networkOf: async (run, host) => (await import("./peers-ABGB4CCK.js")).privateNetworkOf(run, host),
  cleanUp: async (run, leftover) => (await import("./clean-up-AMAYYRMT.js")).cleanUp(run, leftover)
};
var orgTarget = {
  kind: "org",
  namesAreGlobal: false,
  credential,
  tool,
  manifest: async () => (await import("./org-YAIQQPTJ.js")).orgManifest,
  planner: async () => (await import("./planner-ORVWGHDD.js")).orgPlanner
};

// src/targets/terraform/target.ts
var terraformTarget = {
  kind: "terraform",
  namesAreGlobal: false,
  publishedIn: "outputs",
  manifest: async () => (await import("./manifest-SWKWMWDJ.js")).terraformManifest,
  planner: async () => (await import("./planner-O3WZU6XV.js")).terraformPlanner,
  async tool(spec, root) {
    const { readDirectory } = await import("./directory-GO2MJP4A.js");
    return { name: spec.tool, requirements: (await readDirectory(root, spec)).requirements };
  }
};

// src/targets/index.ts
var TARGETS = [appTarget, coolifyTarget, terraformTarget, orgTarget];
function targetOf({ kind }) {
  const target = TARGETS.find((each) => each.kind === kind);
  if (!target) throw new Error(`no target has the kind ${kind}`);
  return target;
}

export {
  TARGETS,
  targetOf
};
