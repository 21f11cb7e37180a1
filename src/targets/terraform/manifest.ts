import * as z from 'zod'
import { UserError } from '../../base/errors.ts'
import { Reader } from '../../config/files.ts'
import type { ManifestContext } from '../../config/manifest/context.ts'
import type { Path, ValuesOf } from '../../config/manifest/decode.ts'
import { fromUnit, needs, secrets, splitValues } from '../../config/manifest/values.ts'
import { variablesIn } from '../../model/value.ts'
import { parseConstraint } from '../../tools/constraint.ts'
import type { toolKeys } from '../../tools/manifest.ts'
import type { ManifestPart } from '../target.ts'
import { providerKey, type TerraformSpec } from './spec.ts'

const texts = (name: z.ZodString, description: string) => z.record(name, z.string()).optional().describe(description)
const identifier = z.string().regex(/^[A-Za-z_][\w-]*$/, 'Use letters, digits, dashes and underscores.')
const source = z
  .string()
  .regex(/^([\w.:-]+\/)?[\w-]+\/[\w-]+$/, 'Give its source, as in hashicorp/random or HOST/NAMESPACE/TYPE.')

const directory = z.strictObject({
  dir: z.string().describe('The folder of the root module.'),
  tool: z
    .enum(['terraform', 'opentofu'])
    .optional()
    .describe('By default `terraform`, unless `tools` pins OpenTofu and not Terraform.'),
  providers: texts(source, "Version constraints by provider source, in place of the root module's."),
  workspace: z.string().optional().describe('The workspace. By default TF_WORKSPACE, else `default`.'),
  vars: z
    .record(identifier, z.union([z.string(), fromUnit]))
    .optional()
    .describe(
      'Input variables, as for `-var`: text, or `{ from: UNIT.OUTPUT }`. Pass any other secret as TF_VAR_NAME.',
    ),
  var_files: z.array(z.string()).optional().describe('Files of input variables, as for `-var-file`.'),
  backend_config: texts(identifier, 'Backend settings, as for `-backend-config`. Not for secrets.'),
  env: texts(identifier, 'Environment variables for Terraform and its providers. Not for secrets.'),
  secrets,
  needs,
})

const terraformKeys = {
  terraform: z
    .record(z.string().regex(/^\w[\w.-]*$/, 'Use letters, digits, dots, dashes and underscores.'), directory)
    .optional()
    .describe('Terraform or OpenTofu directories to plan and apply with the rest, by unit name.'),
}

type TerraformManifest = ValuesOf<typeof terraformKeys & typeof toolKeys>

export const terraformManifest: ManifestPart<TerraformManifest> = {
  keys: terraformKeys,
  unitNames: ({ terraform = {} }) => Object.keys(terraform),
  load: terraformUnits,
}

/** A provider is someone else's code, and these would let it act as the runner or as flyplan. */
// The two that ask for an OIDC token are meant for a provider.
const RUNNERS_OWN =
  /^(INPUT_|STATE_|ACTIONS_(?!ID_TOKEN_REQUEST_(URL|TOKEN)$)|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/i

async function terraformUnits(manifest: TerraformManifest, context: ManifestContext): Promise<TerraformSpec[]> {
  const usualTool = manifest.tools?.opentofu && !manifest.tools.terraform ? 'opentofu' : 'terraform'
  const specs: TerraformSpec[] = []
  for (const [name, entry] of Object.entries(manifest.terraform ?? {})) {
    const at = ['terraform', name]
    const dir = await folderAt([...at, 'dir'], entry.dir, context)
    const varFiles = new Set<string>()
    const reader = new Reader(context.files, context.folder, varFiles)
    for (const [index, file] of (entry.var_files ?? []).entries())
      await reader.read(file, context.location([...at, 'var_files', index]).line, context.diagnostics)
    for (const variable of variablesIn(entry.secrets).filter((each) => RUNNERS_OWN.test(each))) {
      const remedy = "Give Terraform a variable of its own in the step's env."
      context.error([...at, 'secrets'], `${variable} belongs to the runner.`, remedy)
    }
    const providers = providerPins(entry.providers ?? {}, [...at, 'providers'], context)
    const { texts: vars, values } = splitValues(entry.vars)
    specs.push({
      kind: 'terraform',
      name,
      needs: entry.needs ?? [],
      location: context.location(at),
      paths: [context.diagnostics.file, dir, ...varFiles],
      dir,
      tool: entry.tool ?? usualTool,
      providers,
      workspace: entry.workspace,
      vars,
      values,
      hidesValues: true,
      gives: 'any',
      varFiles: [...varFiles],
      backendConfig: entry.backend_config ?? {},
      env: entry.env ?? {},
      secrets: entry.secrets ?? {},
    })
  }
  return specs
}

async function folderAt(at: Path, written: string, context: ManifestContext): Promise<string> {
  const folder = context.resolve(at, written)
  try {
    if (folder !== undefined && (await context.files.hasFolder?.(folder)) === false)
      context.error(at, `There is no folder ${folder}.`, `Paths here start from ${context.folder}/.`)
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    context.error(at, error.message, error.remedy ?? '')
  }
  return folder ?? written
}

function providerPins(written: Record<string, string>, at: Path, context: ManifestContext): TerraformSpec['providers'] {
  const pins: TerraformSpec['providers'] = {}
  for (const [address, text] of Object.entries(written)) {
    const key = providerKey(address)
    if (pins[key]) context.error([...at, address], `${key} is pinned twice.`, 'Keep one.')
    pins[key] = context.attempt([...at, address], () => parseConstraint(text)) ?? []
  }
  return pins
}
