import path from 'node:path'
import { suggest } from '../../base/words.ts'
import { child, scalarText } from '../document/node.ts'
import { parseDocument } from '../document/parse.ts'
import { Problems } from '../problems.ts'
import type { Declared } from '../project.ts'
import type { Source } from '../single-app.ts'
import type { UnitSpec } from '../specs.ts'
import { appUnits } from './apps.ts'
import { ManifestContext } from './context.ts'
import { coolifyUnits } from './coolify.ts'
import { decode, substitute } from './decode.ts'
import { orgUnits } from './org.ts'
import { MANIFEST_FORMAT, manifestSchema } from './schema.ts'
import { terraformUnits } from './terraform.ts'
import { toolPins } from './tools.ts'
import { tunnelOf } from './tunnel.ts'

export async function loadManifest({ files, file, content, settings, diagnostics }: Source): Promise<Declared> {
  const problems = new Problems(file, diagnostics)
  const parsed = await parseDocument(content, 'yaml', problems)
  if (!parsed) return { units: [] }
  if (parsed.entries.size === 0) {
    problems.error(1, 'The file is empty.', 'Declare something, or delete it so that fly.toml is used.')
    return { units: [] }
  }
  const version = child(parsed, 'version')
  if (Number(scalarText(version)) > MANIFEST_FORMAT) {
    problems.error(
      version?.line,
      `This file has format ${scalarText(version)}, which is newer than this flyplan.`,
      'Upgrade flyplan.',
    )
    return { units: [] }
  }
  const root = substitute(parsed, settings.vars ?? {}, problems)
  const manifest = decode(manifestSchema, root, problems)
  if (!manifest) return { units: [] }

  const context = new ManifestContext(root, path.posix.dirname(file), files, settings, problems)
  const units: UnitSpec[] = [
    ...(await appUnits(manifest, context)),
    ...(await coolifyUnits(manifest, context)),
    ...(await terraformUnits(manifest, context)),
  ]
  units.push(...orgUnits(manifest, context, units))
  checkNeeds(units, problems)
  return { units, org: manifest.org, tools: toolPins(manifest, context), tunnel: tunnelOf(manifest, context) }
}

function checkNeeds(units: UnitSpec[], problems: Problems): void {
  const byName = new Map<string, UnitSpec>()
  for (const unit of units) {
    if (byName.has(unit.name)) problems.error(unit.place.line, `Two units are named ${unit.name}.`, 'Rename one.')
    byName.set(unit.name, unit)
  }
  const cleared = new Set<string>()
  const trail = new Set<string>()
  const visit = (unit: UnitSpec): void => {
    if (cleared.has(unit.name)) return
    if (trail.has(unit.name)) {
      const circle = [...[...trail].slice([...trail].indexOf(unit.name)), unit.name]
      const why = circle.includes('org') ? ' With `remove.apps`, org needs every other unit.' : ''
      const message = `These units wait for each other: ${circle.join(' needs ')}.${why}`
      return problems.error(unit.place.line, message, 'Remove one of the needs.')
    }
    trail.add(unit.name)
    for (const name of unit.needs) {
      const needed = byName.get(name)
      if (needed) visit(needed)
      else
        problems.error(
          unit.place.line,
          `${unit.name} needs ${name}, which is not a unit here.`,
          suggest(name, [...byName.keys()]),
        )
    }
    trail.delete(unit.name)
    cleared.add(unit.name)
  }
  for (const unit of units) visit(unit)
}
