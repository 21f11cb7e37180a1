import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  RESTART_POLICIES,
  SIZE_PRESETS,
  groupNames,
  memoryMb,
  sectionsOf,
  splitCommand,
  volumeGb
} from "./chunk-KK6HMABV.js";
import {
  lineOf
} from "./chunk-E2ZOGB4L.js";
import {
  durationMs
} from "./chunk-KQQ6LH2M.js";
import {
  listOf,
  suggest
} from "./chunk-UQM4QJTU.js";

// src/targets/fly/config/fly-toml/validate.ts
var STRATEGIES = ["rolling", "immediate", "canary", "bluegreen"];
function validate(toml, diagnostics) {
  for (const step of [
    checkDeploy,
    checkBuild,
    checkCommands,
    checkChecks,
    checkServices,
    checkGroupNames,
    checkGroups
  ]) {
    step(toml, diagnostics);
  }
  for (const mount of toml.mounts ?? []) checkMount(mount, diagnostics);
  for (const restart of toml.restart ?? []) {
    if (RESTART_POLICIES.has(restart.policy ?? "")) continue;
    const message = `"${restart.policy ?? ""}" is not a restart policy.`;
    diagnostics.error(lineOf(restart, "policy"), message, "Use always, on-failure or never.");
  }
}
function checkDeploy({ deploy, mounts }, diagnostics) {
  const line = lineOf(deploy, "strategy");
  if (deploy?.strategy && !STRATEGIES.some((name) => name === deploy.strategy)) {
    diagnostics.error(line, `"${deploy.strategy}" is not a deploy strategy.`, suggest(deploy.strategy, STRATEGIES));
  }
  if (deploy?.strategy === "canary" && mounts?.length) {
    diagnostics.error(line, "The canary strategy cannot be used with volumes.", "Use rolling.");
  }
  if (deploy?.release_command && deploy.release_command_vm) checkVm(deploy.release_command_vm, diagnostics);
}
function checkBuild({ build }, diagnostics) {
  if (!build) return;
  if (build.compression && !["gzip", "zstd"].includes(build.compression)) {
    diagnostics.error(lineOf(build, "compression"), `"${build.compression}" is not a compression.`, "Use gzip or zstd.");
  }
  const level = build.compression_level ?? 0;
  if (level < 0 || level > 9) {
    diagnostics.error(lineOf(build, "compression_level"), `compression_level is ${level}.`, "Use 0 to 9.");
  }
  const ways = Object.entries({
    "an image": build.image,
    buildpacks: build.builder || build.buildpacks?.length,
    "a Dockerfile": build.dockerfile || build["build-target"],
    "a builtin": build.builtin
  }).flatMap(([way, used]) => used ? [way] : []);
  if (ways.length > 1) diagnostics.warn(lineOf(build), `[build] names ${listOf(ways)}; only one is used.`, "Keep one.");
}
function checkCommands(toml, diagnostics) {
  const check = (table, key, command = "") => {
    const line = lineOf(table, key.toLowerCase());
    const words = splitCommand(command);
    if (!words) diagnostics.error(line, `The command for ${key} has an open quote or ends in a backslash.`, "Close it.");
    if (command.includes("\xA0"))
      diagnostics.warn(line, `The command for ${key} holds a no-break space, which does not end a word.`, "Retype it.");
    const operator = words?.find((word) => ["&&", "||", "|", ";", ">"].includes(word));
    if (operator) {
      const message = `No shell runs the command for ${key}, so ${operator} is passed as an ordinary argument.`;
      diagnostics.warn(line, message, `Unless the image's entrypoint is a shell, wrap it: sh -c '...'.`);
    }
  };
  for (const [group, command] of Object.entries(toml.processes ?? {})) check(toml.processes, group, command);
  check(toml.deploy, "release_command", toml.deploy?.release_command);
  check(toml, "console_command", toml.console_command);
}
function checkChecks(toml, diagnostics) {
  for (const [name, check] of Object.entries(toml.checks ?? {})) {
    if (check.type !== "http" && check.type !== "tcp") {
      diagnostics.error(lineOf(check, "type"), `The check ${name} has no usable type.`, 'Set type to "http" or "tcp".');
    }
    if ((durationMs(check.interval) ?? Infinity) < 2e3) {
      diagnostics.error(lineOf(check, "interval"), `The check ${name} runs every ${check.interval}.`, "Use 2s or more.");
    }
    if ((durationMs(check.timeout) ?? 0) > 6e4) {
      diagnostics.error(lineOf(check, "timeout"), `The check ${name} waits ${check.timeout}.`, "Use 60s or less.");
    }
  }
}
function checkServices(toml, diagnostics) {
  const { http_service: http, services = [] } = toml;
  const groups = Object.keys(toml.processes ?? {});
  for (const service of [...http ? [http] : [], ...services]) {
    if (groups.length === 0 || service.processes?.length) continue;
    const remedy = `Add processes = ["${groups[0]}"], or whichever of ${listOf(groups)} serves it.`;
    diagnostics.error(lineOf(service), "This service does not say which process group it belongs to.", remedy);
  }
  for (const service of services.filter(({ ports }) => !ports?.length)) {
    diagnostics.warn(
      lineOf(service),
      "This service has no ports, so Fly's proxy sends it nothing.",
      "Add [[services.ports]]."
    );
  }
  const checks = [http?.checks, ...services.flatMap((service) => [service.tcp_checks, service.http_checks])];
  for (const check of checks.flatMap((each) => each ?? [])) {
    for (const key of ["interval", "timeout", "grace_period"]) {
      const ms = durationMs(check[key]);
      if (ms === void 0 || ms >= 1e3 && ms <= 6e4 || ms === 0 && key === "grace_period") continue;
      diagnostics.warn(lineOf(check, key), `This check's ${key} is ${check[key]}.`, "Fly expects 1s to 1m.");
    }
  }
}
function checkGroupNames(toml, diagnostics) {
  const groups = groupNames(toml);
  const check = (report, sections) => {
    for (const section of sections) {
      for (const name of section?.processes ?? []) {
        if (groups.includes(name) || name === "" && report === "warn") continue;
        diagnostics[report](lineOf(section, "processes"), `There is no process group "${name}".`, suggest(name, groups));
      }
    }
  };
  check("error", [toml.http_service, toml.services, toml.restart].flat());
  check("warn", [toml.mounts, toml.metrics, toml.vm, Object.values(toml.checks ?? {})].flat());
  for (const file of toml.files ?? []) {
    if (!file.processes?.length) continue;
    const message = "flyctl ignores processes on a file, and gives the file to every group.";
    diagnostics.warn(lineOf(file, "processes"), message, "Remove the key.");
  }
}
function checkGroups(toml, diagnostics) {
  const used = /* @__PURE__ */ new Set();
  for (const group of groupNames(toml)) {
    const { checks, httpService, vm } = sectionsOf(toml, group);
    for (const [name, check] of checks) {
      if (check.port !== void 0 || httpService) continue;
      const message = `The check ${name} has no port, and the group ${group} has no http_service to take one from.`;
      diagnostics.error(lineOf(check), message, "Add a port.");
    }
    if (vm) checkVm(vm, diagnostics);
    used.add(vm);
  }
  for (const vm of toml.vm?.filter((each) => !used.has(each)) ?? []) {
    diagnostics.warn(
      lineOf(vm),
      "No group uses this [[vm]]: each takes one entry, and entries never merge.",
      "Remove it."
    );
  }
}
function checkVm(vm, diagnostics) {
  if (vm.size && !SIZE_PRESETS.has(vm.size)) {
    diagnostics.error(
      lineOf(vm, "size"),
      `"${vm.size}" is not a machine size.`,
      suggest(vm.size, [...SIZE_PRESETS.keys()])
    );
  }
  if (!vm.memory) return;
  const line = lineOf(vm, "memory");
  const memory = memoryMb(vm.memory);
  if (!memory) diagnostics.error(line, `"${vm.memory}" is not an amount of memory.`, 'Write it as in "512mb" or "2gb".');
  else if (vm.memory_mb && vm.memory_mb !== memory) {
    diagnostics.warn(line, `memory_mb overrides memory, so machines get ${vm.memory_mb} MB.`, "Keep one of the two.");
  }
}
function checkMount(mount, diagnostics) {
  const size = (key) => {
    const gb = mount[key] ? volumeGb(mount[key]) ?? 0 : void 0;
    if (gb === void 0 || gb >= 1) return gb ?? 0;
    diagnostics.error(lineOf(mount, key), `${key} is "${mount[key]}".`, 'Write a size of 1 GB or more, as in "10gb".');
    return 0;
  };
  const within = (key, value, least, most) => {
    if (value < least || value > most)
      diagnostics.error(lineOf(mount, key), `${key} is ${value}.`, `Use ${least} to ${most}.`);
  };
  size("initial_size");
  within("snapshot_retention", mount.snapshot_retention ?? 1, 1, 60);
  const increment = size("auto_extend_size_increment");
  const limit = size("auto_extend_size_limit");
  const threshold = mount.auto_extend_size_threshold ?? 0;
  if (threshold === 0 && increment === 0 && limit === 0) return;
  within("auto_extend_size_threshold", threshold, 50, 99);
  within("auto_extend_size_increment", increment, 1, 100);
  within("auto_extend_size_limit", limit, 0, 500);
}

export {
  STRATEGIES,
  validate
};
