import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  terminalServices
} from "./chunk-KBREBPKT.js";
import {
  settingsOf
} from "./chunk-2IBLIMEC.js";
import {
  findOneApp
} from "./chunk-VVSXUCZT.js";
import {
  redactDiagnostic
} from "./chunk-JMC6FZYA.js";
import {
  maskSecrets,
  openRun
} from "./chunk-DN3GP452.js";
import {
  ConfigError,
  diagnosticsOf
} from "./chunk-JZP2LIXN.js";

// src/cli/one-app.ts
async function withOneApp(args, read) {
  const services = terminalServices();
  const settings = settingsOf(args);
  const { root, project, spec } = await findOneApp(services.cwd, settings);
  const { run, close } = openRun(services, settings, { root, project });
  maskSecrets([spec], run);
  try {
    return await read(run, spec);
  } catch (error) {
    throw new ConfigError(diagnosticsOf(error).map((each) => redactDiagnostic(each, run.redact)));
  } finally {
    await close();
  }
}

export {
  withOneApp
};
