import path from 'node:path'
import { targetOf } from '../targets/index.ts'
import type { PlanContext } from '../targets/target.ts'
import { pinOf } from '../tools/choose.ts'
import { installTool } from '../tools/install.ts'
import type { Requirement } from '../tools/pins.ts'
import { DEFAULT_TOOL, TOOL_NAMES, type ToolName } from '../tools/releases.ts'

/** Each tool that the project pins or uses, with what its units ask of it. Failing any, the default one. */
export async function toolsInUse(run: PlanContext): Promise<Map<ToolName, Requirement[]>> {
  const pinned = TOOL_NAMES.filter((tool) => pinOf(run, tool).wanted.length > 0)
  const tools = new Map(pinned.map((tool): [ToolName, Requirement[]] => [tool, []]))
  for (const spec of run.project.units) {
    const tool = await targetOf(spec).tool?.(spec, run.root)
    if (tool) tools.set(tool.name, [...(tools.get(tool.name) ?? []), ...tool.requirements])
  }
  return tools.size > 0 ? tools : new Map([[DEFAULT_TOOL, []]])
}

/** Installs the run's tools, and gives the folders to put on PATH. */
export async function installAll(run: PlanContext): Promise<string[]> {
  const folders: string[] = []
  for (const [tool, requirements] of await toolsInUse(run)) {
    const { program, label } = await installTool(run, tool, requirements)
    run.log(`${label} is ready`)
    folders.push(path.dirname(program))
  }
  return folders
}
