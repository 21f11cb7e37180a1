import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  installTool
} from "./chunk-N5ZL4YRT.js";
import {
  pinOf
} from "./chunk-32TK77SF.js";
import {
  DEFAULT_TOOL,
  TOOL_NAMES
} from "./chunk-AXJFETC5.js";
import {
  targetOf
} from "./chunk-RO6LP4W6.js";

// src/engine/tools-in-use.ts
import path from "node:path";
async function toolsInUse(run) {
  const pinned = TOOL_NAMES.filter((tool) => pinOf(run, tool).wanted.length > 0);
  const tools = new Map(pinned.map((tool) => [tool, []]));
  for (const spec of run.project.units) {
    const tool = await targetOf(spec).tool?.(spec, run.root);
    if (tool) tools.set(tool.name, [...tools.get(tool.name) ?? [], ...tool.requirements]);
  }
  return tools.size > 0 ? tools : /* @__PURE__ */ new Map([[DEFAULT_TOOL, []]]);
}
async function installAll(run) {
  const folders = [];
  for (const [tool, requirements] of await toolsInUse(run)) {
    const { program, label } = await installTool(run, tool, requirements);
    run.log(`${label} is ready`);
    folders.push(path.dirname(program));
  }
  return folders;
}

export {
  toolsInUse,
  installAll
};
