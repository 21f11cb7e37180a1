import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LARGEST_FILE
} from "./chunk-OIWCK5EO.js";
import {
  SECOND
} from "./chunk-2AKC75Y4.js";

// src/tools/git.ts
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
function git(root, ...args) {
  const options = { cwd: root, encoding: "buffer", timeout: 20 * SECOND, maxBuffer: LARGEST_FILE };
  return new Promise(
    (resolve) => execFile("git", args, options, (error, output) => resolve(error ? void 0 : output))
  );
}
async function repositoryOfOrigin(root) {
  const url = (await git(root, "remote", "get-url", "origin"))?.toString().trim();
  return /[:/]([^:/]+\/[^:/]+?)(?:\.git)?\/?$/.exec(url ?? "")?.[1];
}
var isCheckout = (root) => existsSync(path.join(root, ".git"));
async function filesAtCommit(root, commit) {
  if (!isCheckout(root) || !/^(HEAD|[0-9a-f]{7,64})$/.test(commit)) return void 0;
  if (!await git(root, "cat-file", "-e", `${commit}^{commit}`)) return void 0;
  return { read: (file) => git(root, "cat-file", "blob", `${commit}:./${file}`) };
}
async function uncommittedFiles(root) {
  const status = isCheckout(root) ? await git(root, "--no-optional-locks", "status", "--porcelain", "-z", "--no-renames", "-uall") : void 0;
  return status?.toString().split("\0").filter(Boolean).map((entry) => entry.slice("XY ".length));
}
async function checkoutIn(root) {
  if (!isCheckout(root)) return void 0;
  const ask = async (...args) => (await git(root, "-c", "safe.directory=*", ...args))?.toString();
  const [commit, text] = await Promise.all([ask("rev-parse", "--verify", "HEAD"), ask("cat-file", "commit", "HEAD")]);
  const [header = ""] = text?.split("\n\n") ?? [];
  return commit ? { commit: commit.trim(), parents: header.match(/(?<=^parent )\w+$/gm) ?? [] } : void 0;
}

export {
  git,
  repositoryOfOrigin,
  filesAtCommit,
  uncommittedFiles,
  checkoutIn
};
