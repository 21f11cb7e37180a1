import path from 'node:path'
import { child, scalarText } from '../config/document/node.ts'
import { parseDocument } from '../config/document/parse.ts'
import { ManifestContext } from '../config/manifest/context.ts'
import { decode, substitute } from '../config/manifest/decode.ts'
import { checkNeeds } from '../config/manifest/needs.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { coolifyUnits } from '../targets/coolify/config/manifest.ts'
import type { ConfigSource } from '../targets/fly/config/single-app.ts'
import { appUnits } from '../targets/fly/manifest/apps.ts'
import { orgUnits } from '../targets/fly/manifest/org.ts'
import type { Declared } from '../targets/project.ts'
import { terraformUnits } from '../targets/terraform/manifest.ts'
import { toolPins } from '../tools/manifest.ts'
import { tunnelOf } from '../tunnel/manifest.ts'
import { MANIFEST_FORMAT, manifestSchema } from './manifest-schema.ts'

export async function loadManifest({ files, file, content, settings, diagnostics }: ConfigSource): Promise<Declared> {
  const parsed = await parseDocument(content, 'yaml', diagnostics)
  if (!parsed) return { units: [] }
  if (parsed.entries.size === 0) {
    diagnostics.error(1, 'The file is empty.', 'Declare something, or delete it so that fly.toml is used.')
    return { units: [] }
  }
  const version = child(parsed, 'version')
  if (Number(scalarText(version)) > MANIFEST_FORMAT) {
    diagnostics.error(
      version?.line,
      `This file has format ${scalarText(version)}, which is newer than this flyplan.`,
      'Upgrade flyplan.',
    )
    return { units: [] }
  }
  const root = substitute(parsed, settings.vars ?? {}, diagnostics)
  const manifest = decode(manifestSchema, root, diagnostics)
  if (!manifest) return { units: [] }

  const context = new ManifestContext(root, path.posix.dirname(file), files, settings, diagnostics)
  const units: UnitSpec[] = [
    ...(await appUnits(manifest, context)),
    ...(await coolifyUnits(manifest, context)),
    ...(await terraformUnits(manifest, context)),
  ]
  units.push(...orgUnits(manifest, context, units))
  checkNeeds(units, diagnostics)
  return { units, org: manifest.org, tools: toolPins(manifest, context), tunnel: tunnelOf(manifest, context) }
}
