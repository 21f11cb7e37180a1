import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UserError
} from "./chunk-JZP2LIXN.js";

// src/tools/releases.ts
var TOOL_NAMES = ["flyctl", "terraform", "opentofu"];
var isToolName = (name) => TOOL_NAMES.some((tool) => tool === name);
var PLATFORMS = ["linux", "darwin", "windows"].flatMap((system) => [`${system}_amd64`, `${system}_arm64`]);
var THIS_PLATFORM = `${process.platform.replace("win32", "windows")}_${process.arch.replace("x64", "amd64")}`;
function flyctlArchive(version, platform) {
  const name = platform.replace("linux", "Linux").replace("darwin", "macOS").replace("windows", "Windows");
  return `flyctl_${version}_${name.replace("amd64", "x86_64")}.${platform.startsWith("windows") ? "zip" : "tar.gz"}`;
}
var PUBLISHERS = {
  flyctl: {
    program: "flyctl",
    oldest: "0.3.12",
    folder: (version) => `https://github.com/superfly/flyctl/releases/download/v${version}`,
    archive: flyctlArchive,
    checksums: (version) => `flyctl_${version}_checksums.txt`
  },
  terraform: {
    program: "terraform",
    oldest: "1.0.0",
    folder: (version) => `https://releases.hashicorp.com/terraform/${version}`,
    archive: (version, platform) => `terraform_${version}_${platform}.zip`,
    checksums: (version) => `terraform_${version}_SHA256SUMS`
  },
  opentofu: {
    program: "tofu",
    oldest: "1.6.0",
    folder: (version) => `https://github.com/opentofu/opentofu/releases/download/v${version}`,
    archive: (version, platform) => `tofu_${version}_${platform}.zip`,
    checksums: (version) => `tofu_${version}_SHA256SUMS`
  }
};
var executable = (name) => process.platform === "win32" ? `${name}.exe` : name;
function mirrorOf(env) {
  const mirror = env.FLYPLAN_MIRROR?.trim().replace(/\/+$/, "");
  if (!mirror) return void 0;
  if (/^https?:\/\/[^@?#]+$/.test(mirror) && URL.canParse(mirror)) return mirror;
  throw new UserError(
    "FLYPLAN_MIRROR is not a usable URL.",
    "Write it as https://HOST/PATH, with no password or query."
  );
}
function releaseUrl(env, tool, version, file) {
  const mirror = mirrorOf(env);
  return `${mirror ? `${mirror}/${tool}/${version}` : PUBLISHERS[tool].folder(version)}/${file}`;
}
var DEFAULT_TOOL = "flyctl";

export {
  TOOL_NAMES,
  isToolName,
  PLATFORMS,
  THIS_PLATFORM,
  PUBLISHERS,
  executable,
  mirrorOf,
  releaseUrl,
  DEFAULT_TOOL
};
