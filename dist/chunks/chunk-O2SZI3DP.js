import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LARGEST_FILE
} from "./chunk-MLLY4ABT.js";
import {
  SECOND
} from "./chunk-NGI7JDVE.js";

// src/tools/git.ts
import { execFile } from "node:child_process";
function git(root, ...args) {
  const options = { cwd: root, encoding: "buffer", timeout: 20 * SECOND, maxBuffer: LARGEST_FILE };
  return new Promise(
    (resolve) => execFile("git", args, options, (error, output) => resolve(error ? void 0 : output))
  );
}
async function filesAtCommit(root, commit) {
  if (!/^(HEAD|[0-9a-f]{7,64})$/.test(commit) || !await git(root, "cat-file", "-e", `${commit}^{commit}`))
    return void 0;
  return { read: (file) => git(root, "cat-file", "blob", `${commit}:./${file}`) };
}

export {
  git,
  filesAtCommit
};
