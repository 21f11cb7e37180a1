/** Whether `plan` and `apply` can run in the user's directory, after `init` had to run in a copy. No I/O. */
import { type Directory, type Module, ofType } from './directory.ts'
import { expressionsIn } from './hcl.ts'
import { block, lockedProviders, quoted } from './overlay.ts'
import type { TerraformSpec } from './spec.ts'

function firstUse(modules: Module[], isUse: (text: string) => boolean): string | undefined {
  for (const each of modules.flatMap(({ blocks }) => blocks)) {
    const found = expressionsIn(each).find(({ text }) => isUse(text))
    if (found) return `${each.file}:${found.line}`
  }
  return undefined
}

/** A path that is only read from gives the same result wherever the module is. */
const keepsModulePath = (text: string): boolean =>
  /\bpath ?\. ?module\b/.test(text.replace(/\b(file\w*|templatefile) ?\( ?\\?"\$\{path\.module\}/g, ''))

/** These read their token from the CLI configuration, which `providerOverrides` takes the place of. */
function needsCliCredentials({ backend }: Directory, modules: Module[]): boolean {
  if (['cloud', 'remote'].includes(backend.type)) return true
  const everywhere = modules.flatMap(({ blocks }) => blocks)
  return ofType(everywhere, 'resource', 'data', 'ephemeral').some(
    ({ labels: [type = ''], attributes }) =>
      type.startsWith('tfe_') || (type === 'terraform_remote_state' && attributes.backend === 'remote'),
  )
}

export function sameProviders(lock: string, other: string): boolean {
  const entries = (text: string): string =>
    lockedProviders(text)
      .map(({ source }) => source.replace(/^\s*constraints\s*=.*|\s/gm, ''))
      .sort()
      .join()
  return entries(lock) === entries(other)
}

/** The end of a sentence, or `undefined` if nothing keeps it there. */
export function whyInCopy(
  spec: TerraformSpec,
  directory: Directory,
  modules: Module[],
  isLockUsable: boolean,
): string | undefined {
  const downloaded = modules.filter(({ isDownloaded }) => isDownloaded)
  const modulePath = firstUse(downloaded, keepsModulePath)
  if (modulePath) return `${modulePath} needs its module to be under .terraform`
  const dataFolder = firstUse(modules, (text) => /(?<![\w-])\.terraform[/"]/.test(text))
  if (dataFolder) return `${dataFolder} reads from .terraform`
  if (!directory.backend.isDeclared && Object.keys(spec.backendConfig).length > 0)
    return 'it has `backend_config` and no backend block'
  if (!isLockUsable && needsCliCredentials(directory, modules))
    return 'its lock file lacks a provider, a version or this platform'
  return undefined
}

/** A warning for a directory that can tell that it runs in the copy. */
export function differencesInCopy(spec: TerraformSpec, modules: Module[], why: string): string[] {
  const use = firstUse(modules, (text) => /\babspath ?\(|\bpath ?\. ?cwd\b/.test(text))
  if (!use) return []
  return [
    `${spec.dir} runs in a copy, because ${why}. The absolute path at ${use} is not the one that a run by hand gets.`,
  ]
}

/** A CLI configuration under which Terraform takes each provider from a folder, and asks no lock file about it. */
export function providerOverrides(folders: Record<string, string>): string {
  const lines = Object.entries(folders).map(([address, folder]) => `${quoted(address)} = ${JSON.stringify(folder)}`)
  return `${block('provider_installation', [block('dev_overrides', lines)])}\n`
}

export const isAboutOverrides = (warning: string): boolean => warning === 'Provider development overrides are in effect'
