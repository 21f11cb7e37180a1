/** Builds and pushes an image with flyctl, which touches no machine when given `--build-only`. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import pLimit from 'p-limit'
import { MINUTE } from '../../../base/clock.ts'
import { messageOf, UserError } from '../../../base/errors.ts'
import { filterKeys, mapValues } from '../../../base/json.ts'
import { oncePerRun } from '../../../model/services.ts'
import { describeSource } from '../../../model/value.ts'
import { runChild } from '../../../tools/child.ts'
import { QUIET_FLYCTL } from '../../../tools/flyctl.ts'
import { installTool } from '../../../tools/install.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import type { ImageBuild } from '../config/app-spec.ts'
import { configFlags } from './build-config.ts'

const PASSED_ON =
  /^(FLY_(API|FLAPS|UIEX)_BASE_URL|FLY_REGISTRY_HOST|FLY_FORCE_TRACE|DOCKER_\w+|CI|GITHUB_(ACTIONS|ACTION|SHA|REPOSITORY|EVENT_NAME))$/

const TOOL_FLAGS = { depot: '--depot=true', docker: '--depot=false', buildkit: '--buildkit', nixpacks: '--nixpacks' }

/** Each build is a flyctl process that uploads a whole context. */
const builders = oncePerRun(() => pLimit(4))

function buildSecrets(run: PlanContext, build: ImageBuild): Record<string, string> {
  const declared = mapValues(build.secrets, (source) => {
    const secret = run.resolve(source)
    if (secret.known) return secret.value
    throw new UserError(
      `The build secret variable ${describeSource(source)} is empty or not set.`,
      "Set it in the step's env.",
    )
  })
  return { ...declared, ...run.settings.buildSecrets }
}

function deployArguments(run: PlanContext, app: string, build: ImageBuild, ref: string): string[] {
  const inRoot = (file: string): string => path.join(run.root, file)
  const pairs = (flag: string, values: Record<string, string>): string[] =>
    Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])
  return [
    ...['deploy', inRoot(build.context), '--app', app, '--build-only', '--push'],
    ...[build.local ? '--local-only' : '--remote-only', '--image-label', ref.replace(/.*:/, '')],
    ...(build.dockerfile ? ['--dockerfile', inRoot(build.dockerfile)] : []),
    ...(build.tool ? [TOOL_FLAGS[build.tool]] : []),
    ...(build.target ? ['--build-target', build.target] : []),
    ...pairs('--build-arg', build.args),
    ...pairs('--build-secret', buildSecrets(run, build)),
  ]
}

function tempFolderError(error: unknown): never {
  throw new UserError(
    `The build cannot write to the temporary folder ${tmpdir()}: ${messageOf(error)}.`,
    'Set TMPDIR to a folder that exists, may be written to, and has room.',
  )
}

export async function buildImage(run: PlanContext, app: string, build: ImageBuild, ref: string): Promise<void> {
  const args = deployArguments(run, app, build, ref)
  const home = await mkdtemp(path.join(tmpdir(), 'flyplan-flyctl-')).catch(tempFolderError)
  try {
    const { program: flyctl, label } = await installTool(run, 'flyctl')
    run.log(`${app}: building ${ref} with ${label}`)
    const env = {
      ...filterKeys(run.env, (name) => PASSED_ON.test(name)),
      ...QUIET_FLYCTL,
      FLY_CONFIG_DIR: home,
      FLY_API_TOKEN: flyClient(run).token,
    }
    const onLine = (line: string): void => run.log(`${app}: flyctl: ${line}`)
    const substitute = path.join(home, 'fly.json')
    const { flags, config } = await configFlags(run.root, app, build, substitute)
    if (config !== undefined) await writeFile(substitute, config).catch(tempFolderError)
    args.push(...flags)
    const child = { command: flyctl, args, cwd: run.root, env, timeoutMs: 60 * MINUTE, onLine }
    const { code } = await builders(run)(() => runChild(run, child))
    if (code !== 0)
      throw new UserError(
        `The build failed: flyctl exited with code ${code}.`,
        'Its output is in the log. No machine was touched.',
      )
  } finally {
    await rm(home, { recursive: true, force: true })
  }
}
