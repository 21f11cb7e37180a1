import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  toolsInUse
} from "./chunk-LBQJN6E2.js";
import {
  terminalServices
} from "./chunk-KBREBPKT.js";
import {
  publishedChecksums,
  withNewest
} from "./chunk-N5ZL4YRT.js";
import {
  MissingRelease
} from "./chunk-SHNLQ3A2.js";
import "./chunk-P5PI3MDE.js";
import {
  pinOf
} from "./chunk-32TK77SF.js";
import "./chunk-MWZEGFP7.js";
import "./chunk-OKL3LW2B.js";
import {
  settingsOf
} from "./chunk-2IBLIMEC.js";
import {
  print,
  tellDiagnostics
} from "./chunk-EHBYLVTL.js";
import "./chunk-HK6F525T.js";
import "./chunk-A3G3HYXI.js";
import {
  findProject,
  loadProject
} from "./chunk-WGFDY2VJ.js";
import "./chunk-356DPCJL.js";
import {
  disagreement,
  formatLock,
  lockBeside,
  parseLock
} from "./chunk-DXJEF4YH.js";
import {
  PLATFORMS,
  TOOL_NAMES
} from "./chunk-AXJFETC5.js";
import "./chunk-H6GRVPXP.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import "./chunk-O2BHJ2MO.js";
import "./chunk-JOSCZLYS.js";
import "./chunk-IV5P3R2S.js";
import "./chunk-GRYCBHHO.js";
import {
  openRun
} from "./chunk-DN3GP452.js";
import "./chunk-2OWSQOOY.js";
import "./chunk-TEOYI64Y.js";
import "./chunk-UNUXI2AL.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-OCALLNXW.js";
import "./chunk-RO6LP4W6.js";
import "./chunk-CQPWR5NR.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-5JV56HXP.js";
import "./chunk-BCNU7Q5Y.js";
import "./chunk-FAT2TH57.js";
import "./chunk-K4HP7OWG.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-NNI3HLPI.js";
import "./chunk-5G5ERF5A.js";
import "./chunk-KQQ6LH2M.js";
import "./chunk-CFVUE4RX.js";
import {
  listOf
} from "./chunk-UQM4QJTU.js";
import "./chunk-LMGLTY4R.js";
import {
  workingTree
} from "./chunk-OIWCK5EO.js";
import "./chunk-WE6I5H4S.js";
import "./chunk-2AKC75Y4.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";
import "./chunk-5XWL5JNG.js";

// src/cli/lock.ts
import { rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";

// src/engine/lock.ts
async function resolveLock(run2, file, old, upgrade) {
  const lock = { ...old };
  for (const [tool, requirements] of await toolsInUse(run2)) {
    const free = pinOf(run2, tool, requirements);
    const kept = { ...free, locked: old[tool] };
    const pin = upgrade || disagreement(tool, kept) ? free : kept;
    lock[tool] = await withNewest(run2, tool, pin, (release) => entryFor(run2, file, release, old[tool]));
  }
  return lock;
}
async function entryFor(run2, file, release, old) {
  const { tool, version } = release;
  const sha256 = await publishedChecksums(run2, release);
  if (Object.keys(sha256).length === 0)
    throw new MissingRelease(`${tool} ${version} has no checksum for any known platform.`, "Use another version.");
  const known = old?.version === version ? old.sha256 : {};
  const altered = Object.keys(known).find((platform) => sha256[platform] && sha256[platform] !== known[platform]);
  if (altered) {
    throw new UserError(
      `The published checksum of ${tool} ${version} for ${altered} is not the one in ${file}.`,
      `A release should never change. If you trust the new one, delete ${file} and run this again.`
    );
  }
  return { file, version, sha256: { ...sha256, ...known } };
}

// src/cli/lock.ts
async function run(args) {
  const services = terminalServices();
  const settings = settingsOf(args);
  const { root, file: config } = await findProject(services.cwd, settings.config);
  const files = workingTree(root);
  const file = lockBeside(config);
  const content = await files.read(file);
  const old = content ? await salvage(content, file) : {};
  const unlocked = { ...files, read: async (name) => name === file ? void 0 : files.read(name) };
  const project = await loadProject(unlocked, config, settings);
  const { run: run2, close } = openRun(services, settings, { root, project });
  try {
    const lock = await resolveLock(run2, file, old, args.has("upgrade"));
    const isSame = formatLock(lock) === content?.toString();
    if (!isSame) await replace(path.join(root, file), formatLock(lock));
    print([...describe(lock, old), isSame ? `${file} is up to date.` : `Wrote ${file}. Commit it.`].join("\n"));
    return 0;
  } finally {
    await close();
  }
}
async function salvage(content, file) {
  const diagnostics = new Diagnostics(file);
  const lock = await parseLock(content, diagnostics);
  if (lock === "newer") throw new ConfigError(diagnostics.all);
  tellDiagnostics(
    diagnostics.all.map((each) => ({ ...each, severity: "warning", remedy: "That part is written anew." }))
  );
  return lock;
}
async function replace(file, text) {
  const draft = `${file}.${process.pid}`;
  try {
    await writeFile(draft, text, { flag: "wx" });
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => void 0);
    throw new UserError(`Could not write ${file}: ${messageOf(error)}.`);
  }
}
function describe(lock, old) {
  return TOOL_NAMES.flatMap((tool) => {
    const entry = lock[tool];
    const before = old[tool]?.version;
    if (!entry) return [];
    const lacking = PLATFORMS.filter((platform) => !entry.sha256[platform]);
    const was = before && before !== entry.version ? ` (was ${before})` : "";
    return `${tool} ${entry.version}${was}${lacking.length > 0 ? `, with no build for ${listOf(lacking, "or")}` : ""}`;
  });
}
export {
  run
};
