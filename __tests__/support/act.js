/** Runs workflows with the real act. It opens a socket to a public address on every start, so it must be cut off. */
import { cpSync, existsSync, symlinkSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import path from 'node:path'
import { BUILD, execute } from './project.js'
import { ROOT, scratch, writeFiles } from './scratch.js'

export const TOOLS = process.env.FLYPLAN_TOOLS ?? path.join(ROOT, '.tools')

/** A program that .ci/install put in place, under the prefix of that name. */
export function program(name, prefix = 'actions') {
  const file = path.join(TOOLS, prefix, 'bin', name)
  if (!existsSync(file)) throw new Error(`${file} is missing: run .ci/install`)
  return file
}

/** Offline, act cannot fetch actions. It runs actions/checkout itself, and flyplan comes from this folder. */
const LOCAL_ACTION = 'OWNER/flyplan@v1'

/** The arguments and environment of one run, for callers that start it in a namespace of their own. */
export async function actCommand({ repository, server }, trigger, { workflow, secrets = {}, env = {}, args = [] }) {
  const [cwd, home, action] = [scratch(), scratch(), scratch()]
  await repository.checkOut(trigger.sha, cwd)
  writeFiles(cwd, { '.github/workflows/fly.yml': workflow })
  for (const file of ['action.yml', 'package.json']) cpSync(path.join(ROOT, file), path.join(action, file))
  cpSync(BUILD, path.join(action, 'dist'), { recursive: true })
  const bin = scratch()
  symlinkSync(program('node'), path.join(bin, 'node'))

  const { GITHUB_EVENT_PATH: eventFile, GITHUB_SHA } = await repository.environment(trigger, home)
  const { FLY_API_TOKEN, GITHUB_TOKEN, SANDBOX_READ_ONLY_TOKEN: _, ...addresses } = server.env
  const flags = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])
  return {
    command: program('act'),
    args: [
      ...[trigger.event, '-e', eventFile, '-W', '.github/workflows/fly.yml', '--actor', trigger.actor],
      ...['-P', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--pull=false', '--no-cache-server'],
      ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1', '--container-daemon-socket', '-'],
      ...['--local-repository', `${LOCAL_ACTION}=${action}`],
      ...flags('--env', { ...addresses, SHA_REF: GITHUB_SHA, GITHUB_REF: trigger.ref, ...env }),
      ...flags('-s', { FLY_API_TOKEN, GITHUB_TOKEN, ...secrets }),
      ...args,
    ],
    options: { cwd, env: { PATH: `${bin}:/usr/bin:/bin`, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' } },
  }
}

/** `project` is from startProject. */
export async function act(project, trigger, run) {
  if (Object.keys(networkInterfaces()).some((name) => name !== 'lo')) {
    throw new Error('act must run in a network namespace that has only loopback: use `npm run test:real`')
  }
  const { command, args, options } = await actCommand(project, trigger, run)
  return execute(command, args, options)
}
