/** Where each tool's makers publish it, and what they call the files. */
import type { Env } from '../base/env.ts'
import { UserError } from '../base/errors.ts'

export const TOOL_NAMES = ['flyctl', 'terraform', 'opentofu'] as const
export type ToolName = (typeof TOOL_NAMES)[number]

export const isToolName = (name: string): name is ToolName => TOOL_NAMES.some((tool) => tool === name)

/** Named as Go and Terraform name them. */
export const PLATFORMS = ['linux', 'darwin', 'windows'].flatMap((system) => [`${system}_amd64`, `${system}_arm64`])

export const THIS_PLATFORM = `${process.platform.replace('win32', 'windows')}_${process.arch.replace('x64', 'amd64')}`

interface Publisher {
  program: string
  /** Older releases name their files otherwise, or lack the JSON output that flyplan reads. */
  oldest: string
  folder(version: string): string
  archive(version: string, platform: string): string
  checksums(version: string): string
}

function flyctlArchive(version: string, platform: string): string {
  const name = platform.replace('linux', 'Linux').replace('darwin', 'macOS').replace('windows', 'Windows')
  return `flyctl_${version}_${name.replace('amd64', 'x86_64')}.${platform.startsWith('windows') ? 'zip' : 'tar.gz'}`
}

export const PUBLISHERS: Record<ToolName, Publisher> = {
  flyctl: {
    program: 'flyctl',
    oldest: '0.3.12',
    folder: (version) => `https://github.com/superfly/flyctl/releases/download/v${version}`,
    archive: flyctlArchive,
    checksums: (version) => `flyctl_${version}_checksums.txt`,
  },
  terraform: {
    program: 'terraform',
    oldest: '1.0.0',
    folder: (version) => `https://releases.hashicorp.com/terraform/${version}`,
    archive: (version, platform) => `terraform_${version}_${platform}.zip`,
    checksums: (version) => `terraform_${version}_SHA256SUMS`,
  },
  opentofu: {
    program: 'tofu',
    oldest: '1.6.0',
    folder: (version) => `https://github.com/opentofu/opentofu/releases/download/v${version}`,
    archive: (version, platform) => `tofu_${version}_${platform}.zip`,
    checksums: (version) => `tofu_${version}_SHA256SUMS`,
  },
}

export const executable = (name: string): string => (process.platform === 'win32' ? `${name}.exe` : name)

export function mirrorOf(env: Env): string | undefined {
  const mirror = env.FLYPLAN_MIRROR?.trim().replace(/\/+$/, '')
  if (!mirror) return undefined
  // A password in it would end up in messages.
  if (/^https?:\/\/[^@?#]+$/.test(mirror) && URL.canParse(mirror)) return mirror
  throw new UserError(
    'FLYPLAN_MIRROR is not a usable URL.',
    'Write it as https://HOST/PATH, with no password or query.',
  )
}

export function releaseUrl(env: Env, tool: ToolName, version: string, file: string): string {
  const mirror = mirrorOf(env)
  return `${mirror ? `${mirror}/${tool}/${version}` : PUBLISHERS[tool].folder(version)}/${file}`
}

/** What `mode: setup` and `flyplan lock` take when the config uses no tool. */
export const DEFAULT_TOOL: ToolName = 'flyctl'
