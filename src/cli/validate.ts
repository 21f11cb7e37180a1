import { plural } from '../base/words.ts'
import { readProject, selectUnits } from '../engine/load-project.ts'
import { print, tellDiagnostics } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'

export async function run(args: Arguments): Promise<number> {
  const settings = settingsOf(args)
  const { project } = await readProject(process.cwd(), settings)
  const units = selectUnits(project, settings.only)
  tellDiagnostics(project.warnings)
  print(`${project.file} is valid: ${plural(units.length, 'unit')}, ${plural(project.warnings.length, 'warning')}.`)
  return 0
}
