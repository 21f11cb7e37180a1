import { child, scalarText } from '../config/document/node.ts'
import { parseDocument } from '../config/document/parse.ts'
import { ManifestContext } from '../config/manifest/context.ts'
import { decode, type RemedyForKey, substitute } from '../config/manifest/decode.ts'
import { wireInputs } from '../config/manifest/inputs.ts'
import { checkNeeds } from '../config/manifest/needs.ts'
import type { ConfigSource } from '../config/source.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { DEFAULT_TARGET, TARGETS } from '../targets/index.ts'
import type { Project } from '../targets/project.ts'
import { toolPins } from '../tools/manifest.ts'
import { tunnelOf } from '../tunnel/manifest.ts'
import { MANIFEST_FORMAT, manifestParts, manifestSchema } from './manifest-schema.ts'

export async function loadManifest(source: ConfigSource): Promise<Partial<Project>> {
  const { content, settings, diagnostics } = source
  const parsed = await parseDocument(content, 'yaml', diagnostics)
  if (!parsed) return {}
  if (parsed.entries.size === 0) {
    const [usual] = DEFAULT_TARGET.standalone?.fileNames ?? []
    diagnostics.error(1, 'The file is empty.', `Declare something, or delete it so that ${usual} is used.`)
    return {}
  }
  const version = child(parsed, 'version')
  if (Number(scalarText(version)) > MANIFEST_FORMAT) {
    diagnostics.error(
      version?.line,
      `This file has format ${scalarText(version)}, which is newer than this flyplan.`,
      'Upgrade flyplan.',
    )
    return {}
  }
  const root = substitute(parsed, settings.vars ?? {}, diagnostics)
  const parts = await manifestParts()
  const remedyForKey: RemedyForKey = (key, parent) =>
    parts.map((part) => part.remedyForKey?.(key, parent)).find(Boolean)
  const manifest = decode(manifestSchema(parts), root, diagnostics, remedyForKey)
  if (!manifest) return {}

  const unitNames = new Set(parts.flatMap((part) => part.unitNames(manifest)))
  for (const [index, { kind }] of TARGETS.entries())
    await source.onUnitsNamed?.(kind, parts[index]?.unitNames(manifest) ?? [])
  const context = new ManifestContext(root, source, unitNames)
  let units: UnitSpec[] = []
  for (const part of parts) units = units.concat(await part.load(manifest, context, units))
  wireInputs(units, root, diagnostics)
  checkNeeds(units, diagnostics)
  return { units, manifest, tools: toolPins(manifest, context), tunnel: tunnelOf(manifest, context) }
}
