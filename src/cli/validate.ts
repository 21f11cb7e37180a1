import { plural } from '../base/words.ts'
import { workingTree } from '../config/files.ts'
import { findConfig, loadProject, selectUnits } from '../engine/load-project.ts'
import { print, tellDiagnostics } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'

export async function run(args: Arguments): Promise<number> {
  const settings = settingsOf(args)
  const { root, file } = await findConfig(process.cwd(), settings.config)
  const project = await loadProject(workingTree(root), file, settings)
  const units = selectUnits(project, settings.only)
  tellDiagnostics(project.warnings)
  print(`${file} is valid: ${plural(units.length, 'unit')}, ${plural(project.warnings.length, 'warning')}.`)
  return 0
}
