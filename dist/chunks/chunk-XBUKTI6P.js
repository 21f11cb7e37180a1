import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  filterKeys
} from "./chunk-WE6I5H4S.js";
import {
  SECOND,
  systemClock
} from "./chunk-2AKC75Y4.js";
import {
  Cancelled,
  UserError,
  messageOf
} from "./chunk-JZP2LIXN.js";

// src/tools/child.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { open } from "node:fs/promises";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
var BASICS = /^(PATH|PATHEXT|HOME|USER|USERPROFILE|APPDATA|LOCALAPPDATA|SYSTEMROOT|COMSPEC|TMPDIR|TMP|TEMP|LANG|LC_\w+|TZ|SSL_CERT_(FILE|DIR)|(HTTPS?|NO|ALL)_PROXY)$/i;
var GRACE = 7 * SECOND;
var HAS_GROUPS = process.platform !== "win32";
async function runChild(host, child) {
  const spool = child.spool === void 0 ? void 0 : await open(child.spool, "w+", 384);
  try {
    if (host.signal.aborted) throw new Cancelled();
    const running = spawn(child.command, child.args, {
      cwd: child.cwd,
      env: { ...filterKeys(host.env, (name) => BASICS.test(name)), ...child.env },
      stdio: ["ignore", spool?.fd ?? "pipe", spool?.fd ?? "pipe"],
      // In our process group it would get a terminal's Ctrl-C twice, and Terraform takes the second as "drop everything".
      detached: HAS_GROUPS,
      windowsHide: true
    });
    const ended = supervise(running, child, host.signal);
    if (running.pid !== void 0) child.onStart?.(running.pid);
    const read = (input, stream) => input && createInterface({ input, crlfDelay: Infinity }).on("line", (line) => child.onLine(line, stream));
    read(running.stdout, "stdout");
    read(running.stderr, "stderr");
    const spooled = spool && read(Readable.from(follow(spool, ended)), "stdout");
    if (spooled) await once(spooled, "close");
    return await ended;
  } finally {
    await spool?.close();
  }
}
async function* follow(file, ended) {
  let hasEnded = false;
  const ending = Promise.allSettled([ended]).then(() => hasEnded = true);
  for (let position = 0; ; ) {
    const isLastLook = hasEnded;
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(1 << 16), position });
    position += bytesRead;
    if (bytesRead > 0) yield buffer.subarray(0, bytesRead);
    else if (isLastLook) return;
    else await Promise.race([ending, systemClock.sleep(100)]);
  }
}
function supervise(running, child, signal) {
  let reason;
  const timers = [];
  const after = (ms, action) => {
    timers.push(setTimeout(action, ms));
  };
  const interrupt = (why) => {
    if (reason) return;
    reason = why;
    running.kill("SIGINT");
    after(child.graceMs ?? GRACE, () => killGroup(running));
  };
  const cancel = () => interrupt(new Cancelled());
  signal.addEventListener("abort", cancel);
  after(
    child.timeoutMs,
    () => interrupt(new UserError(`${child.command} was still running after ${child.timeoutMs / SECOND}s, and was stopped.`))
  );
  running.on("exit", () => after(2 * SECOND, () => [running.stdout, running.stderr].forEach((pipe) => pipe?.destroy())));
  return new Promise((resolve, reject) => {
    running.on("error", (error) => reason ??= new UserError(`Could not run ${child.command}: ${messageOf(error)}.`));
    running.on("close", (code) => {
      timers.forEach(clearTimeout);
      signal.removeEventListener("abort", cancel);
      if (reason) reject(reason);
      else resolve({ code: code ?? 1 });
    });
  });
}
function killGroup(running) {
  try {
    if (HAS_GROUPS && running.pid) process.kill(-running.pid, "SIGKILL");
    else running.kill("SIGKILL");
  } catch {
  }
}

export {
  runChild
};
