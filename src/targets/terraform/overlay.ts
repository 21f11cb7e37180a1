/** The files that flyplan lays over its copy of a directory: provider pins, and where local state lives. No I/O. */
import path from 'node:path'
import { UserError } from '../../base/errors.ts'
import { allows, exactVersion, formatConstraint, parseConstraint } from '../../tools/constraint.ts'
import type { Directory } from './directory.ts'
import { parseHcl } from './hcl.ts'
import { providerKey, type TerraformSpec } from './spec.ts'

/** Of several override files, the last by name wins. They are not JSON, which a `fileset` is likely to look for. */
const OVERRIDE_FILE = 'zzz_flyplan_override.tf'
const BACKEND_FILE = 'zzz_flyplan_backend.tf'
export const PROVIDER_LOCK = '.terraform.lock.hcl'

/** The local backend's settings as absolute paths, so that state goes straight to the user's own folder. */
export function localState(spec: TerraformSpec, { root, folder, backend }: Directory) {
  if (backend.type !== 'local') return undefined
  const absolute = (setting: string, usual: string): string => {
    const value = { ...backend.settings, ...spec.backendConfig }[setting]
    if (typeof value === 'string' || value === undefined) return path.resolve(root, folder, value || usual)
    throw new UserError(`The local backend's ${setting} is not plain text.`, 'Set it under `backend_config`.')
  }
  return {
    path: absolute('path', 'terraform.tfstate'),
    workspace_dir: absolute('workspace_dir', 'terraform.tfstate.d'),
  }
}

/** Whether `init` can run in the directory itself: nothing must be overridden, and it has nothing to add there. */
export function canInitInPlace(
  spec: TerraformSpec,
  directory: Directory,
  lock: string,
  hasLocalState: boolean,
): boolean {
  const locked = lockedProviders(lock)
  // Every run's `init` is a first one. Given a backend, that moves any state in the usual place into it, and empties the file.
  if (directory.backend.isDeclared && (directory.backend.type === 'local' || hasLocalState)) return false
  if (directory.downloadsModules || (directory.usesProviders && locked.length === 0)) return false
  if (directory.backend.type === 'local' && Object.keys(spec.backendConfig).length > 0) return false
  return Object.entries(spec.providers).every(([key, pin]) =>
    locked.some((each) => each.key === key && allows(pin, each.version)),
  )
}

export const quoted = (text: string): string => JSON.stringify(text).replace(/([$%])\{/g, '$1$1{')
export const block = (head: string, lines: string[]): string => `${head} {\n${lines.join('\n')}\n}`

/** Each file's text, by name. Without `movesState`, a local backend is left as it is written. */
export function overlayFiles(spec: TerraformSpec, directory: Directory, movesState = true): Record<string, string> {
  const pins = Object.entries(spec.providers).flatMap(([key, constraint]) => {
    const declared = directory.providers.filter((provider) => provider.key === key)
    // Without an entry, `random` means hashicorp/random. Any other source must not take a name that is in use.
    const implied = /^hashicorp\/(.*)/.exec(key)?.[1]
    const isFree = implied !== undefined && !directory.providers.some(({ name }) => name === implied)
    const added = { name: isFree ? implied : `pin-${key.replace(/[^a-z0-9]+/g, '-')}`, source: key }
    const version = formatConstraint(constraint)
    return (declared.length > 0 ? declared : [added]).map(
      ({ name, source }) => `${name} = { source = ${quoted(source)}, version = ${quoted(version)} }`,
    )
  })
  const local = movesState && localState(spec, directory)
  const backend = local
    ? [
        block(
          'backend "local"',
          Object.entries(local).map(([key, value]) => `${key} = ${quoted(value)}`),
        ),
      ]
    : []
  const { isDeclared } = directory.backend
  const overrides = [...(pins.length > 0 ? [block('required_providers', pins)] : []), ...(isDeclared ? backend : [])]
  return {
    ...(overrides.length > 0 && { [OVERRIDE_FILE]: block('terraform', overrides) }),
    // Not as an override: had flyplan overlooked a backend, Terraform must refuse two, and not plan from no state.
    ...(!isDeclared && { [BACKEND_FILE]: block('terraform', backend) }),
  }
}

export function lockedProviders(lock: string) {
  return parseHcl(lock).blocks.flatMap(({ labels: [address], attributes: { version }, source }) =>
    address && typeof version === 'string' ? { address, key: providerKey(address), version, source } : [],
  )
}

/**
 * The entries to which the last run's `init` added this platform's hash. Without that hash Terraform cannot check the
 * copy it has kept, and downloads it again.
 */
export function completedEntries(own: string, last: string): { from: string; to: string }[] {
  const hashesIn = (source: string): string[] => source.match(/"(h1|zh):[^"]+"/g) ?? []
  return lockedProviders(own).flatMap(({ address, version, source: from }) => {
    const to = lockedProviders(last).find((each) => each.address === address && each.version === version)?.source ?? ''
    const [few, more] = [hashesIn(from), hashesIn(to)]
    return more.length > few.length && few.every((hash) => more.includes(hash)) ? [{ from, to }] : []
  })
}

/**
 * The user's provider lock, less the entries that a pin rules out: `-upgrade` would free every provider. An exact
 * pin with no entry gets the one from the last run, against which Terraform checks the copy it has kept.
 */
export function providerLock(pins: TerraformSpec['providers'], own: string, last: string): string {
  const overruled = lockedProviders(own).filter(({ key, version }) => !allows(pins[key] ?? [], version))
  const freed = overruled.reduce((text, { source }) => text.replace(source, ''), own)
  const kept = completedEntries(freed, last).reduce((text, { from, to }) => text.replace(from, () => to), freed)
  const keys = lockedProviders(kept).map(({ key }) => key)
  const reused = lockedProviders(last).filter(
    ({ key, version }) => !keys.includes(key) && exactVersion(pins[key] ?? []) === version,
  )
  return [kept, ...reused.map(({ source }) => `${source}\n`)].join('\n')
}

/** A sentence for each provider that a pin took outside what the root module asks for. */
export function overruledConstraints({ providers }: Directory, selected: Record<string, string>): string[] {
  const isWithin = (text: string, version: string): boolean => {
    try {
      return allows(parseConstraint(text), version)
    } catch {
      return true
    }
  }
  return providers.flatMap(({ key, version: asked }) =>
    asked && selected[key] && !isWithin(asked, selected[key])
      ? `The pin of ${key} gives ${selected[key]}, although the directory asks for "${asked}".`
      : [],
  )
}
