import path from 'node:path'
import type { Run } from '../model/run.ts'
import { pinOf } from '../tools/choose.ts'
import { installTool } from '../tools/install.ts'
import type { Requirement } from '../tools/pins.ts'
import { TOOL_NAMES, type ToolName } from '../tools/releases.ts'

/** Each tool that the project pins or uses, with what its Terraform directories ask of it. Failing any, flyctl. */
export async function toolsInUse(run: Run): Promise<Map<ToolName, Requirement[]>> {
  const pinned = TOOL_NAMES.filter((tool) => pinOf(run, tool).wanted.length > 0)
  const tools = new Map(pinned.map((tool): [ToolName, Requirement[]] => [tool, []]))
  for (const unit of run.project?.units ?? []) {
    if (unit.kind === 'app' || unit.kind === 'org') tools.set('flyctl', [])
    if (unit.kind !== 'terraform') continue
    const { readDirectory } = await import('../targets/terraform/directory.ts')
    tools.set(unit.tool, [...(tools.get(unit.tool) ?? []), ...(await readDirectory(run.root, unit)).requirements])
  }
  return tools.size > 0 ? tools : new Map([['flyctl', []]])
}

/** Installs the run's tools, and gives the folders to put on PATH. */
export async function installAll(run: Run): Promise<string[]> {
  const folders: string[] = []
  for (const [tool, requirements] of await toolsInUse(run)) {
    const { program, label } = await installTool(run, tool, requirements)
    run.log(`${label} is ready`)
    folders.push(path.dirname(program))
  }
  return folders
}
