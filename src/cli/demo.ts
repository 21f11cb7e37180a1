/** Runs the real Action, in this process, against the sandbox. */
import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { runAction } from '../action/run.ts'
import { formatDiagnostic, UserError } from '../base/errors.ts'
import { filterKeys } from '../base/json.ts'
import { isManifest } from '../config/find-config.ts'
import { readProject, selectUnits } from '../engine/load-project.ts'
import { abortOnSignals, systemServices } from '../engine/system.ts'
import type { Transport } from '../http/exchange.ts'
import { suppliersOf, type UnitSpec } from '../model/unit-spec.ts'
import { variablesIn } from '../model/value.ts'
import { logText } from '../report/escape.ts'
import type { Edits, Trigger } from '../sandbox/github/repository.ts'
import { forgetFlyplan } from '../sandbox/fly/as-if-flyctl.ts'
import { Sandbox } from '../sandbox/sandbox.ts'
import { serve } from '../sandbox/server.ts'
import { isApp } from '../targets/fly/config/app-spec.ts'
import { declaredOrganization } from '../targets/fly/config/org-spec.ts'
import { hasColour, print } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'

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
  secrets: 'secret',
  'build-args': 'build-arg',
  'build-secrets': 'build-secret',
}

const heading = (text: string): void => print(`\n${hasColour() ? `\x1b[1m${text}\x1b[0m` : text}\n`)
const indent = (text: string, margin: string): void => print(logText(text.trimEnd()).replace(/^/gm, margin))

/** The user's config, with what the stand-ins need in order to play it. */
async function ownConfig(args: Arguments) {
  const settings = settingsOf(args)
  const { root, project } = await readProject(process.cwd(), settings)
  const { file } = project
  const units = selectUnits(project, settings.only)
  // Terraform has no stand-in: it would act on real state and real providers.
  const needsTerraform = (unit: UnitSpec): boolean =>
    unit.kind === 'terraform' ||
    project.units.some((other) => suppliersOf(unit).includes(other.name) && needsTerraform(other))
  const played = units.filter((unit) => !needsTerraform(unit))
  const leftOut = units.filter((unit) => !played.includes(unit)).map(({ name }) => name)
  if (played.length === 0)
    throw new UserError(`${file} has nothing that the demo can play.`, 'Add a Fly app or a Coolify service.')
  const variables = played.flatMap((unit) => {
    const image = isApp(unit) ? unit.groups?.image : undefined
    const declared = [unit.secrets, image?.kind === 'build' ? image.secrets : {}]
    return declared.flatMap((secrets) => variablesIn(secrets))
  })
  return {
    root,
    file,
    org: declaredOrganization(project),
    leftOut,
    /** The app that the demo's second pull request changes. */
    app: played.filter(isApp).find(({ groups }) => groups)?.name,
    isManifest: isManifest(file),
    only: leftOut.length > 0 ? played.map(({ name }) => name).join() : undefined,
    secrets: Object.fromEntries(variables.map((name) => [name, `made-up-${randomUUID()}`])),
  }
}

/** URLs under `verify` name the user's real app, so they answer from here. */
const confinedTo =
  (origin: string, send: Transport): Transport =>
  (request) =>
    new URL(request.url).origin === origin ? send(request) : Promise.resolve({ status: 200, headers: {}, body: '' })

export async function run(args: Arguments): Promise<number> {
  const own = args.has('config') ? await ownConfig(args) : undefined
  const sandbox = new Sandbox({})
  if (own?.org && !sandbox.fly.orgs.includes(own.org)) sandbox.fly.orgs.push(own.org)
  const server = await serve(sandbox)
  const scratch = await mkdtemp(path.join(tmpdir(), 'flyplan-demo-'))
  const signal = abortOnSignals()
  const { repository } = sandbox.github
  const given: Partial<Record<string, string>> = {
    config: own?.file,
    only: own?.only,
    'github-token': server.env.GITHUB_TOKEN,
  }

  const workflow = async (trigger: Trigger, isShown: boolean): Promise<boolean> => {
    const cwd = own?.root ?? path.join(scratch, 'checkout')
    if (!own) await repository.checkOut(trigger.sha, cwd)
    // Nothing of the user's own accounts may reach this run.
    const inherited = filterKeys(process.env, (name) => /^(PATH|SYSTEMROOT)$/i.test(name))
    const env = {
      ...own?.secrets,
      ...inherited,
      ...server.env,
      ...(await repository.environment(trigger, scratch)),
      RUNNER_TEMP: scratch,
      FLYPLAN_CACHE_DIR: path.join(scratch, 'cache'),
    }
    const ignore = (): void => undefined
    const services = systemServices({ cwd, env, signal, log: (line) => isShown && indent(line, '  ') })
    const input = (name: string): string => given[name] ?? args.list(INPUT_FLAGS[name] ?? name).join('\n')
    const transport = confinedTo(server.env.FLY_FLAPS_BASE_URL ?? '', services.transport)
    const runtime = {
      ...services,
      transport,
      withoutTunnel: true,
      input,
      output: ignore,
      addPath: ignore,
      checkoutIn: () => Promise.resolve(undefined),
      summary: () => Promise.resolve(),
    }
    return runAction(
      {
        ...runtime,
        annotate: (each) => (isShown || each.severity === 'error') && indent(formatDiagnostic(each), '  '),
      },
      { settleMs: 500, withoutPins: true },
    )
  }
  const showComment = (pull: number): void => {
    const body =
      sandbox.github.commentsOn(pull).at(-1)?.body ?? 'There is no comment, since nothing that is live changes.'
    // A browser would show the characters that these stand for.
    const shown = body.replace(/^(<!--.*-->\n)+/, '').replaceAll('&#8203;', '')
    indent(
      shown.replace(/&#(\d+);/g, (_, code: string) => String.fromCodePoint(Number(code))),
      '  │ ',
    )
  }

  const deployQuietly = async (files: Edits): Promise<boolean> => {
    const pull = repository.openPull(files)
    const isDeployed =
      (await workflow(repository.pullEvent(pull), false)) && (await workflow(repository.merge(pull), false))
    if (!isDeployed) showComment(pull)
    return isDeployed
  }
  const change = async (step: number, what: string, files: Edits = {}): Promise<boolean> => {
    heading(`${step}. A pull request ${what}. flyplan comments:`)
    const pull = repository.openPull(files)
    const isPlanned = await workflow(repository.pullEvent(pull), false)
    showComment(pull)
    if (!isPlanned) return false

    heading(`${step + 1}. It is merged, and flyplan applies it.`)
    // As Fly does now and then.
    sandbox.fail(
      { method: 'POST', path: /\/machines\/\w+$/ },
      { status: 422, body: { error: 'machine is in a transitional state' } },
    )
    const isApplied = await workflow(repository.merge(pull), true)
    heading(`${step + 2}. flyplan reports on the merged pull request:`)
    showComment(pull)
    return isApplied
  }

  try {
    print('Fly and GitHub are stand-ins on this computer. No account or network is used.')
    if (own && Object.keys(own.secrets).length > 0) print('Secrets get made-up values.')
    if (own?.leftOut.length) print(`Terraform has no stand-in, so this leaves out ${own.leftOut.join(', ')}.`)
    if (!own) {
      heading('1. The app "shop" is deployed from fly.toml on main.')
      if (!(await deployQuietly({ 'fly.toml': flyToml('1.4.0', '512mb') }))) return 1
      return (await change(2, 'changes the image and the memory', { 'fly.toml': flyToml('1.5.0', '1gb') })) ? 0 : 1
    }
    if (own.app === undefined) return (await change(1, `adds ${own.file}`)) ? 0 : 1

    heading(`1. The stand-in is given ${own.file}, as if \`fly deploy\` had deployed it.`)
    if (!(await deployQuietly({}))) return 1
    await forgetFlyplan(sandbox.fly, signal)
    if (!(await change(2, "adds flyplan's workflow"))) return 1

    // The user's files are only ever read, so the change is one to the workflow.
    Object.assign(given, {
      env: [...args.list('env'), 'GREETING=hello'].join('\n'),
      only: own.isManifest ? own.app : undefined,
    })
    return (await change(5, `gives ${own.app} the variable GREETING, through the input \`env\``)) ? 0 : 1
  } finally {
    await server.close()
    await rm(scratch, { recursive: true, force: true })
  }
}
