import * as z from 'zod'
import type { ManifestContext } from '../config/manifest/context.ts'
import type { ValuesOf } from '../config/manifest/decode.ts'
import { requirementOf, type ToolPins } from './pins.ts'
import { TOOL_NAMES } from './releases.ts'

const constraint = (tool: string) =>
  z.string().optional().describe(`The version of ${tool}: exact, a range such as \`~> 1.2\`, or \`latest\`.`)

export const toolKeys = {
  tools: z
    .strictObject({
      flyctl: constraint('flyctl'),
      terraform: constraint('Terraform'),
      opentofu: constraint('OpenTofu'),
    })
    .optional()
    .describe("Version constraints, in Terraform's grammar. `flyplan lock` turns them into versions and checksums."),
}

export function toolPins(manifest: ValuesOf<typeof toolKeys>, context: ManifestContext): ToolPins {
  const pins: ToolPins = {}
  for (const tool of TOOL_NAMES) {
    const at = ['tools', tool]
    const text = manifest.tools?.[tool]
    const wanted = text === undefined ? undefined : context.attempt(at, () => requirementOf(text, `tools.${tool}`))
    if (wanted) pins[tool] = { wanted: [{ ...wanted, ...context.location(at) }] }
  }
  return pins
}
