import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/errors.ts
var UserError = class extends Error {
  constructor(message, remedy) {
    super(message);
    this.remedy = remedy;
  }
  remedy;
};
var ConfigError = class extends UserError {
  constructor(diagnostics) {
    super(diagnostics.map(formatDiagnostic).join("\n"));
    this.diagnostics = diagnostics;
  }
  diagnostics;
};
var StalePlan = class extends UserError {
  constructor(message, remedy, progress = { notes: [], machineVersions: [] }) {
    super(message, remedy);
    this.progress = progress;
  }
  progress;
};
var ApplyError = class extends UserError {
  constructor(cause, notes) {
    super(cause.message, cause.remedy);
    this.notes = notes;
  }
  notes;
};
var CommandFailed = class extends UserError {
  constructor(message, remedy, exitCode) {
    super(message, remedy);
    this.exitCode = exitCode;
  }
  exitCode;
};
var Cancelled = class extends UserError {
  constructor() {
    super("The run was cancelled.", "Run it again: it continues from where this one stopped.");
  }
};
var isError = (diagnostic) => diagnostic.severity === "error";
function formatLocation({ file, line }) {
  return [file, file && line].filter(Boolean).join(":");
}
function formatDiagnostic(diagnostic) {
  const place = formatLocation(diagnostic);
  const text = [diagnostic.message, diagnostic.remedy].filter(Boolean).join(" ");
  return `${place && `${place}: `}${diagnostic.severity}: ${text}`;
}
function property(error, name) {
  const value = typeof error === "object" && error !== null ? Reflect.get(error, name) : void 0;
  return typeof value === "string" ? value : void 0;
}
var messageOf = (error) => property(error, "message") || (codeOf(error) ?? String(error));
var codeOf = (error) => property(error, "code");
var NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];
var FILE_FAULTS = [...NO_ROOM, "EIO", "EROFS", "EMFILE", "ENFILE", "ENOENT"];
function isFileError(error) {
  if (property(error, "syscall") === void 0) return false;
  return property(error, "path") !== void 0 || FILE_FAULTS.includes(codeOf(error) ?? "");
}
function fileError(error) {
  const advice = NO_ROOM.includes(codeOf(error) ?? "") ? "Make room on the disk." : "Check that the folder exists and that this user may use it.";
  return {
    severity: "error",
    message: `Could not use a local file or folder: ${messageOf(error)}.`,
    remedy: `${advice} TMPDIR (RUNNER_TEMP in a workflow) sets the temporary folder, and FLYPLAN_CACHE_DIR the cache.`
  };
}
function diagnosticsOf(error) {
  if (error instanceof ConfigError) return error.diagnostics;
  if (error instanceof UserError) return [{ severity: "error", message: error.message, remedy: error.remedy }];
  if (isFileError(error)) return [fileError(error)];
  const trace = property(error, "stack") ?? String(error);
  return [{ severity: "error", message: `This is a bug in flyplan; please report it.
${trace}` }];
}

export {
  UserError,
  ConfigError,
  StalePlan,
  ApplyError,
  CommandFailed,
  Cancelled,
  isError,
  formatLocation,
  formatDiagnostic,
  messageOf,
  codeOf,
  isFileError,
  diagnosticsOf
};
