/** Reads the `flyctl deploy` commands in a workflow's script. No I/O. */
import { splitCommand } from '../targets/fly/config/fly-toml/split-command.ts'

/** What one deploy asks for. A value can hold `${{ … }}`. Paths start from the folder that flyctl works in. */
export interface DeployFlags {
  /** The argument that flyctl changes into, and builds from. */
  folder?: string
  config?: string
  app?: string
  image?: string
  dockerfile?: string
  token?: string
  /** It has a token that only the old job could work out. */
  hasUnknownToken?: boolean
  env: Record<string, string>
  buildArgs: Record<string, string>
  buildSecrets: Record<string, string>
  /** The flags that are not carried over, as they were written. */
  unknown: string[]
  /** Only a shell could tell whether it runs, or for which app. */
  isUnclear?: boolean
}

const TEXTS = new Map<string, 'config' | 'app' | 'image' | 'dockerfile' | 'token'>([
  ['-c', 'config'],
  ['--config', 'config'],
  ['-a', 'app'],
  ['--app', 'app'],
  ['-i', 'image'],
  ['--image', 'image'],
  ['--dockerfile', 'dockerfile'],
  ['-t', 'token'],
  ['--access-token', 'token'],
])
const PAIRS = new Map<string, 'env' | 'buildArgs' | 'buildSecrets'>([
  ['-e', 'env'],
  ['--env', 'env'],
  ['--build-arg', 'buildArgs'],
  ['--build-secret', 'buildSecrets'],
])
/** flyplan does these anyway. */
const IMPLIED = ['--remote-only', '--yes', '-y', '--auto-confirm', '--now', '--verbose']
/** Any other flag takes the next word as its value. */
const SWITCHES =
  /^--(local-only|detach|no-cache|ha|depot|buildkit|nixpacks|build-only|push|flycast|no-public-ips|skip-release-command|smoke-checks|update-only|debug|dns-checks|wg|recreate-builder|https-failover)$/
const RUNNER_VARIABLES = /^GITHUB_(SHA|REF|REF_NAME|REPOSITORY|RUN_ID|RUN_NUMBER|ACTOR)$/
const OLD_JOBS_CONTEXT = /(?<![\w.-])(steps|needs|matrix|strategy|inputs|env|github\.event\.workflow_run)(?![\w-])/i
/** The new workflow runs for the push itself. Of an earlier run it can say only these. */
const OF_EARLIER_RUN = { head_sha: 'github.sha', head_branch: 'github.ref_name' }
/** A pull request would plan another app than its merge deploys. */
const VARIES_BY_EVENT = /\$\{\{[^}]*\bgithub\.(ref|head_ref|base_ref|event(?!\.repository))/
export const UNKNOWABLE = '\0'

/** The value as a step of another workflow can say it, or `undefined` if only the old job knows it. */
export function portable(text: string, env: Record<string, string>): string | undefined {
  let filled = text.replace(
    /\$\{\{\s*env\.(\w+)\s*\}\}|\$\{\{.*?\}\}|\$\{(\w+)\}|\$(\w+)|\$[({]|`/g,
    (whole, ...groups: unknown[]) => {
      const name = groups.slice(0, 3).find((group) => typeof group === 'string')
      if (name === undefined) return whole.startsWith('${{') ? whole : UNKNOWABLE
      if (Object.hasOwn(env, name)) return env[name] ?? ''
      return RUNNER_VARIABLES.test(name) ? `\${{ github.${name.slice('GITHUB_'.length).toLowerCase()} }}` : UNKNOWABLE
    },
  )
  for (const [name, own] of Object.entries(OF_EARLIER_RUN))
    filled = filled.replaceAll(`github.event.workflow_run.${name}`, own)
  const expressions = (filled.match(/\$\{\{.*?\}\}/gs) ?? []).map((each) => each.replace(/'[^']*'/g, ''))
  const isOfOldJob = expressions.some((each) => OLD_JOBS_CONTEXT.test(each))
  return isOfOldJob || filled.includes(UNKNOWABLE) ? undefined : filled
}

const QUOTED = String.raw`'[^']*'|"(?:[^"\\]|\\.)*"`
const CONTROL_FLOW = /^(if|case|for|while|until|function|pushd|eval|source|exit|\.)$|^[({]|\(\)/

/** `npm test && fly deploy` fails the job if the tests do. These pass over the deploy and go on. */
function maySkipDeploy(line: string): boolean {
  const [before = '', after] = line.split(/\bfly(?:ctl)? deploy\b/)
  if (after === undefined) return false
  if (before.includes('||')) return true
  const asksFirst = /(^|[|;&!])\s*(\[\[?|test|grep)\s/.test(before)
  return before.includes('&&') && (asksFirst || after.includes('||'))
}

export interface Script {
  /** Each comes with the folders that `cd` has changed to before it. */
  deploys: { cd: string[]; flags: DeployFlags }[]
  /** It also runs something else. */
  hasMore: boolean
}

export function deploysIn(script: string, stepEnv: Record<string, string>): Script {
  // Expressions and substitutions hold spaces and operators of their own.
  const kept: string[] = []
  const plain = script
    .replace(/\\\r?\n/g, ' ')
    .replace(/\$\{\{.*?\}\}|\$\([^()]*\)/g, (whole) => `\uE000${kept.push(whole) - 1}\uE000`)
    .replace(new RegExp(`(${QUOTED})|(?<!\\S)#.*|\\s\\d?>>?\\s*\\S+`, 'g'), '$1')
  const restored = (word: string): string =>
    word.replace(/\uE000(\d+)\uE000/g, (_, index: string) => kept[Number(index)] ?? '')
  const commands = (plain.match(new RegExp(`(?:${QUOTED}|[^\\n;&|])+`, 'g')) ?? []).map((text) => ({
    text,
    words: splitCommand(text)?.map(restored),
  }))
  const isUnclear =
    commands.some(({ words }) => !words || CONTROL_FLOW.test(words[0] ?? '')) ||
    plain
      .replace(/(&&|\|\|)\s+/g, '$1 ')
      .split('\n')
      .some(maySkipDeploy)

  const found: Script = { deploys: [], hasMore: false }
  const cd: string[] = []
  const env = { ...stepEnv }
  for (const { text, words = text.split(/\s+/) } of commands) {
    const at = words.findIndex(
      (word, index) => /(^|[/(])fly(ctl)?$/.test(word) && /^deploy\)?$/.test(words[index + 1] ?? ''),
    )
    const assigned = (at < 0 ? words : words.slice(0, at)).flatMap((word) => {
      const [, name, value = ''] = /^(\w+)=(.*)/s.exec(word) ?? []
      return name === undefined ? [] : [[name, portable(value, env) ?? UNKNOWABLE] as const]
    })
    if (at >= 0 && words[0] !== 'echo') {
      const own = { ...env, ...Object.fromEntries(assigned) }
      const flags = flagsIn(words.slice(at + 2), own)
      const named = own.FLY_APP ? portable(own.FLY_APP, own) : ''
      const app = flags.app ?? (named || undefined)
      const hasUnclearApp = app ? VARIES_BY_EVENT.test(app) : named === undefined
      found.deploys.push({
        cd: [...cd],
        flags: { ...flags, ...tokenOf(flags, own), app, isUnclear: isUnclear || hasUnclearApp },
      })
    } else if (words[0] === 'cd' && words[1]) cd.push(words[1])
    else if (words[0] === 'export' || assigned.length === words.length) Object.assign(env, Object.fromEntries(assigned))
    else found.hasMore ||= !['echo', 'set'].includes(words[0] ?? '')
  }
  return found
}

/** The flag outranks the variables, as in flyctl. */
export function tokenOf({ token, unknown }: Pick<DeployFlags, 'token' | 'unknown'>, env: Record<string, string>) {
  if (unknown.some((flag) => /^(-t|--access-token)\b/.test(flag))) return { hasUnknownToken: true }
  const written = token ?? portable(env.FLY_ACCESS_TOKEN ?? env.FLY_API_TOKEN ?? '', env)
  return written === undefined ? { hasUnknownToken: true } : { token: written || undefined }
}

function flagAndValue(word: string): (string | undefined)[] {
  if (!word.startsWith('-')) return ['', word]
  // A short flag needs nothing between it and its value.
  return /^(-[a-z])=?(.+)/s.exec(word)?.slice(1) ?? word.split(/=(.*)/s)
}

function flagsIn(words: string[], env: Record<string, string>): DeployFlags {
  const flags: DeployFlags = { env: {}, buildArgs: {}, buildSecrets: {}, unknown: [] }
  const queue = [...words]
  for (let word = queue.shift(); word !== undefined; word = queue.shift()) {
    const [flag = '', attached] = flagAndValue(word)
    if (IMPLIED.includes(flag)) continue
    const next =
      attached === undefined && !SWITCHES.test(flag) && !queue[0]?.startsWith('-') ? queue.shift() : undefined
    const value = portable(attached ?? next ?? '', env)
    const [name = '', pairValue] = value?.split(/=(.*)/s) ?? []
    const [asText, asPair] = [flag === '' ? 'folder' : TEXTS.get(flag), PAIRS.get(flag)] as const
    if (asText && value) flags[asText] = value
    else if (asPair && pairValue !== undefined) flags[asPair][name] = pairValue
    else flags.unknown.push([word, next].filter(Boolean).join(' ').replaceAll(UNKNOWABLE, ''))
  }
  return flags
}
