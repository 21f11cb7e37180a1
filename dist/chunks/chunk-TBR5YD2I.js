import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  addPath,
  core_exports,
  getInput,
  info,
  saveState,
  setOutput,
  setSecret,
  summary
} from "./chunk-HOUHOKDH.js";
import {
  checkoutIn
} from "./chunk-TT6ZYFE2.js";
import {
  logText
} from "./chunk-A3G3HYXI.js";
import {
  abortOnSignals,
  systemServices
} from "./chunk-GRYCBHHO.js";
import {
  UserError,
  formatDiagnostic,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/action/github-runtime.ts
import path from "node:path";
var MOST_ANNOTATIONS = 10;
function writing(variable, write) {
  try {
    write();
  } catch (error) {
    throw new UserError(`Could not write ${variable}: ${messageOf(error)}.`, "Check the runner's disk.");
  }
}
function githubRuntime() {
  const { env } = process;
  const log = (line) => info(logText(line));
  const annotated = { error: 0, warning: 0 };
  const noted = /* @__PURE__ */ new Set();
  let canSaveState = Boolean(env.GITHUB_STATE);
  return {
    ...systemServices({ cwd: env.GITHUB_WORKSPACE || process.cwd(), env, signal: abortOnSignals(), log }),
    tools: async () => (await import("./tool-cache-G55SRXPN.js")).runnerToolStore,
    forwarder: path.join(path.dirname(process.argv[1] ?? ""), "forwarder.js"),
    mask: (secret) => setSecret(secret),
    noteLeftover(key, leftover) {
      if (leftover === void 0 && !noted.has(key)) return;
      if (leftover === void 0) noted.delete(key);
      else noted.add(key);
      try {
        if (canSaveState) saveState(`leftover_${key.replace(/\W/g, "_")}`, leftover ?? "");
      } catch (error) {
        canSaveState = false;
        log(`Could not write GITHUB_STATE, so the post step cannot tidy up after a kill: ${messageOf(error)}.`);
      }
    },
    checkoutIn,
    input: (name) => getInput(name),
    output: (name, value) => writing("GITHUB_OUTPUT", () => setOutput(name, value)),
    addPath: (folder) => writing("GITHUB_PATH", () => addPath(folder)),
    annotate(diagnostic) {
      const { severity, message, remedy, file, line } = diagnostic;
      if (++annotated[severity] > MOST_ANNOTATIONS) return log(formatDiagnostic(diagnostic));
      const where = file ? `${file}${line ? `:${line}` : ""}: ` : "";
      core_exports[severity](logText(where + [message, remedy].filter(Boolean).join(" ")), {
        file,
        startLine: line,
        title: "flyplan"
      });
    },
    async summary(markdown) {
      if (env.GITHUB_STEP_SUMMARY) await summary.addRaw(markdown).write();
    }
  };
}

export {
  githubRuntime
};
