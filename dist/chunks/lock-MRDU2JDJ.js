import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  toolsInUse
} from "./chunk-OLPPJPV4.js";
import {
  terminalServices
} from "./chunk-ANA2NBGE.js";
import {
  publishedChecksums,
  withNewest
} from "./chunk-2CZMP4LL.js";
import {
  MissingRelease
} from "./chunk-2OKJMCBD.js";
import "./chunk-KAMPN5JR.js";
import {
  pinOf
} from "./chunk-M4CKSHBZ.js";
import "./chunk-NILE5JHT.js";
import "./chunk-WA5YYUR7.js";
import "./chunk-O2BHJ2MO.js";
import {
  settingsOf
} from "./chunk-NQZJZN6N.js";
import "./chunk-PJ7CQUET.js";
import {
  print,
  tellDiagnostics
} from "./chunk-74YN4ESA.js";
import "./chunk-A3G3HYXI.js";
import {
  findProject,
  loadProject
} from "./chunk-IY3CTG4C.js";
import "./chunk-JZNFDZVU.js";
import {
  disagreement,
  formatLock,
  lockBeside,
  parseLock
} from "./chunk-3ZIEWTOL.js";
import {
  PLATFORMS,
  TOOL_NAMES
} from "./chunk-U54TCSSP.js";
import "./chunk-PJJKYIWC.js";
import {
  Diagnostics
} from "./chunk-UUUNRU6X.js";
import "./chunk-IXZPMDHR.js";
import "./chunk-3ODF2RLY.js";
import "./chunk-B3GCPIZ5.js";
import {
  openRun
} from "./chunk-QTB4LIEA.js";
import "./chunk-AXECCP73.js";
import "./chunk-OWKGCOJM.js";
import "./chunk-OCALLNXW.js";
import "./chunk-SK6T7ARW.js";
import "./chunk-4KVMDVNN.js";
import "./chunk-6LNYYMO5.js";
import "./chunk-KZJM5VK3.js";
import "./chunk-75WJ2ZOM.js";
import "./chunk-QMO5RAQW.js";
import "./chunk-25XNGLQY.js";
import "./chunk-T7IRQTXQ.js";
import "./chunk-ZOWTMA3N.js";
import "./chunk-BF7EDOF6.js";
import "./chunk-W6JR5A7T.js";
import "./chunk-U4VMOKCT.js";
import "./chunk-6MK53SPR.js";
import "./chunk-KQQ6LH2M.js";
import {
  workingTree
} from "./chunk-MLLY4ABT.js";
import "./chunk-E53LUO3O.js";
import {
  listOf
} from "./chunk-KPXRUV7I.js";
import "./chunk-PA6TSYUP.js";
import "./chunk-NGI7JDVE.js";
import "./chunk-E5UZK2QP.js";
import {
  ConfigError,
  UserError,
  messageOf
} from "./chunk-YZ6UJEGC.js";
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
