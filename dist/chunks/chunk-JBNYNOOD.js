import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  STRATEGIES
} from "./chunk-KOBZ4HZG.js";
import {
  durationMs
} from "./chunk-KQQ6LH2M.js";
import {
  MINUTE,
  SECOND
} from "./chunk-2AKC75Y4.js";

// src/targets/fly/config/app-spec.ts
var BUILD_TOOLS = ["depot", "docker", "buildkit", "nixpacks"];
var isApp = (unit) => unit.kind === "app";
var removalEntry = (kind, name) => `${kind}: ${name}`;
var groupMounts = ({ groups }) => groups?.config.toml.mounts ?? [];
function rolloutSettingsOf(config, chosen, settings) {
  const deploy = config?.toml.deploy;
  return {
    strategy: chosen.strategy ?? STRATEGIES.find((name) => name === deploy?.strategy) ?? "rolling",
    maxUnavailable: chosen.maxUnavailable ?? deploy?.max_unavailable ?? 0.33,
    settleMs: settings.settleMs ?? chosen.settleMs ?? 10 * SECOND,
    waitTimeoutMs: chosen.waitTimeoutMs ?? (durationMs(deploy?.wait_timeout) || 5 * MINUTE),
    releaseTimeoutMs: durationMs(deploy?.release_command_timeout) || 5 * MINUTE,
    onFailure: chosen.onFailure,
    snapshot: chosen.snapshot ?? true
  };
}

export {
  BUILD_TOOLS,
  isApp,
  removalEntry,
  groupMounts,
  rolloutSettingsOf
};
