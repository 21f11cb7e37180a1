/** Runs the real Action, in this process, against the sandbox. */
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { runAction } from '../action/run.ts'
import { formatDiagnostic } from '../base/errors.ts'
import { filterKeys } from '../base/json.ts'
import { findConfig } from '../config/load.ts'
import { abortOnSignals, systemHost } from '../engine/host.ts'
import { logText } from '../report/escape.ts'
import type { Trigger } from '../sandbox/github/repository.ts'
import { Sandbox } from '../sandbox/sandbox.ts'
import { serve } from '../sandbox/server.ts'
import { hasColour, print } from './console.ts'
import type { Arguments } from './flags.ts'

const flyToml = (version: string, memory: string): string => `app = "shop"
primary_region = "ams"

[build]
image = "ghcr.io/acme/shop:${version}"

[deploy]
release_command = "bin/migrate"

[http_service]
internal_port = 8080
force_https = true

[[http_service.checks]]
path = "/health"
interval = "10s"
timeout = "2s"

[[vm]]
memory = "${memory}"
`

/** The flags that stand for an input of another name. */
const INPUT_FLAGS: Partial<Record<string, string>> = {
  vars: 'var',
  'build-args': 'build-arg',
  'build-secrets': 'build-secret',
}

const heading = (text: string): void => print(`\n${hasColour() ? `\x1b[1m${text}\x1b[0m` : text}\n`)
const indent = (text: string, margin: string): void => print(logText(text.trimEnd()).replace(/^/gm, margin))

export async function run(args: Arguments): Promise<number> {
  const own = args.has('config') ? await findConfig(process.cwd(), args.text('config')) : undefined
  const sandbox = new Sandbox({})
  const server = await serve(sandbox)
  const scratch = await mkdtemp(path.join(tmpdir(), 'flyplan-demo-'))
  const signal = abortOnSignals()
  const { repository } = sandbox.github
  const given: Partial<Record<string, string>> = { config: own?.file, 'github-token': server.env.GITHUB_TOKEN }

  const workflow = async (trigger: Trigger, isShown: boolean): Promise<boolean> => {
    const cwd = own?.root ?? path.join(scratch, 'checkout')
    if (!own) await repository.checkOut(trigger.sha, cwd)
    // Nothing of the user's own accounts may reach this run.
    const inherited = filterKeys(process.env, (name) => /^(PATH|SYSTEMROOT)$/i.test(name))
    const env = {
      ...inherited,
      ...server.env,
      ...(await repository.environment(trigger, scratch)),
      RUNNER_TEMP: scratch,
    }
    const ignore = (): void => undefined
    const host = systemHost({ cwd, env, signal, log: (line) => isShown && indent(line, '  ') })
    const input = (name: string): string => given[name] ?? args.list(INPUT_FLAGS[name] ?? name).join('\n')
    const runner = { ...host, input, output: ignore, addPath: ignore, summary: () => Promise.resolve() }
    return runAction({ ...runner, annotate: (each) => indent(formatDiagnostic(each), '  ') }, { settleMs: 500 })
  }
  const showComment = (pull: number): void => {
    const body = sandbox.github.commentsOn(pull).at(-1)?.body ?? 'There was nothing to say.'
    indent(body.replace(/^(<!--.*-->\n)+/, ''), '  │ ')
  }

  try {
    print('Fly and GitHub are stand-ins on this computer. No account or network is used.')
    if (!own) {
      heading('1. The app "shop" is deployed from fly.toml on main.')
      if (!(await workflow(repository.push({ 'fly.toml': flyToml('1.4.0', '512mb') }), false))) return 1
    } else heading(`1. Nothing is live yet.`)

    heading(`2. A pull request ${own ? `adds ${own.file}` : 'changes the image and the memory'}. flyplan comments:`)
    const pull = repository.openPull(own ? {} : { 'fly.toml': flyToml('1.5.0', '1gb') })
    const planned = await workflow(repository.pullEvent(pull), false)
    showComment(pull)
    if (!planned) return 1

    heading('3. It is merged, and flyplan applies it.')
    // As Fly does now and then.
    sandbox.fail(
      { method: 'POST', path: /\/machines\/\w+$/ },
      { status: 422, body: { error: 'machine is in a transitional state' } },
    )
    const applied = await workflow(repository.merge(pull), true)
    heading('4. flyplan reports on the merged pull request:')
    showComment(pull)
    return applied ? 0 : 1
  } finally {
    await server.close()
    await rm(scratch, { recursive: true, force: true })
  }
}
