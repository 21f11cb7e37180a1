import path from 'node:path'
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
import { checkNeeds } from './needs.ts'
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
