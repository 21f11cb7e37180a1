/** The built command line and Action, as child processes, against a sandbox on loopback. */
import { spawn } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { parse } from 'yaml'
import { Sandbox } from '../../src/sandbox/sandbox.ts'
import { serve } from '../../src/sandbox/server.ts'
import { expectConformance } from './conformance.js'
import { afterTest, ROOT, scratch, writeFiles } from './scratch.js'
import { writesIn } from './simulation.js'

export const BUILD = path.join(ROOT, 'build')

/** Resolves with `{ code, stdout, stderr, output }`. The promise's `child` is the process. */
export function execute(command, args, { cwd, env, stdin = '' } = {}) {
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } })
  afterTest(() => child.kill('SIGKILL'))
  const streams = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (streams[name] += text))
  child.stdin.on('error', () => {}).end(stdin)
  const done = new Promise((resolve, reject) => {
    child
      .on('error', reject)
      .on('close', (code, signal) =>
        resolve({ code: code ?? signal, ...streams, output: streams.stdout + streams.stderr }),
      )
  })
  return Object.assign(done, { child })
}

/** `args` is a list, or a string of words. */
export const flyplan = (args, options) =>
  execute(process.execPath, [path.join(BUILD, 'cli.js'), ...(Array.isArray(args) ? args : args.split(' '))], options)

/** A test may point the runner at a file that is not there. */
const textOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '')

function commandFile(file) {
  const pairs = textOf(file).matchAll(/^(.+)<<(ghadelimiter_.+)\n([^]*?)\n\2$/gm)
  return Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]))
}

const declaredInputs = () => parse(readFileSync(path.join(ROOT, 'action.yml'), 'utf8')).inputs

export async function startProject(files = {}, options = {}) {
  const sandbox = new Sandbox({ bootMs: 40, rateLimit: false, ...options })
  const server = await serve(sandbox)
  const [folder, toolCache] = [scratch(files), scratch()]
  afterTest(() => server.close())
  afterTest(() => expectConformance(sandbox))

  const cli = (args, { env, ...rest } = {}) => flyplan(args, { cwd: folder, env: { ...server.env, ...env }, ...rest })

  const project = {
    sandbox,
    server,
    folder,
    toolCache,
    fly: sandbox.fly,
    repository: sandbox.github.repository,
    write: (more) => writeFiles(folder, more),
    cli,
    /** Lets transitions finish and lists catch up. */
    pass: (ms = sandbox.fly.bootMs * 3) => sandbox.timeline.clock.sleep(ms).then(() => sandbox.timeline.catchUp()),

    /** The plan as JSON. Insists that planning succeeds. */
    async plan(args = [], rest) {
      const { code, stdout, stderr } = await cli(['plan', '--json', ...args], rest)
      if (code !== 0) throw new Error(`plan exited with ${code}: ${stderr}`)
      return JSON.parse(stdout)
    },

    async apply(args = [], rest) {
      const first = sandbox.exchanges.length
      const result = await cli(['apply', '--yes', '--settle', '0s', ...args], rest)
      return { ...result, writes: writesIn(sandbox.exchanges.slice(first)) }
    },

    /** Writes the files, applies, and insists on success and on an empty plan afterwards. */
    async deploy(more = {}, args = [], rest) {
      project.write(more)
      const applied = await project.apply(args, rest)
      if (applied.code !== 0) throw new Error(`apply exited with ${applied.code}: ${applied.output}`)
      expect(await project.plan(args, rest)).toMatchObject({ changes: [], unknown: [] })
      return applied
    },

    /** Runs the Action as a runner would, on a fresh checkout. `onStart` gets the process; `post` runs the post step. */
    async action(trigger, inputs = {}, { env: extra, onStart, build = BUILD } = {}) {
      const [cwd, temp] = [scratch(), scratch({ OUTPUT: '', STEP_SUMMARY: '', STATE: '', PATH: '', ENV: '' })]
      await project.repository.checkOut(trigger.sha, cwd)
      const declared = declaredInputs()
      for (const name of Object.keys(inputs)) if (!declared[name]) throw new Error(`action.yml has no input ${name}`)
      const valueOf = (name) =>
        inputs[name] ?? (name === 'github-token' ? server.env.GITHUB_TOKEN : declared[name].default) ?? ''
      const env = {
        ...server.env,
        ...(await project.repository.environment(trigger, temp)),
        ...Object.fromEntries(Object.keys(declared).map((name) => [`INPUT_${name.toUpperCase()}`, valueOf(name)])),
        ...Object.fromEntries(
          ['OUTPUT', 'STEP_SUMMARY', 'STATE', 'PATH', 'ENV'].map((name) => [`GITHUB_${name}`, path.join(temp, name)]),
        ),
        GITHUB_ACTIONS: 'true',
        GITHUB_WORKSPACE: cwd,
        RUNNER_TEMP: temp,
        RUNNER_TOOL_CACHE: toolCache,
        ...extra,
      }
      const first = sandbox.exchanges.length
      const running = execute(process.execPath, [path.join(build, 'action.js')], { cwd, env })
      onStart?.(running.child)
      const result = await running
      const state = Object.entries(commandFile(env.GITHUB_STATE)).map(([name, value]) => [`STATE_${name}`, value])
      return {
        ...result,
        // The runner does not show the lines that tell it what to mask.
        log: result.output.replace(/^::add-mask::.*\n/gm, ''),
        outputs: commandFile(env.GITHUB_OUTPUT),
        summary: textOf(env.GITHUB_STEP_SUMMARY),
        paths: readFileSync(env.GITHUB_PATH, 'utf8').split('\n').filter(Boolean),
        writes: writesIn(sandbox.exchanges.slice(first)),
        post: () =>
          execute(process.execPath, [path.join(build, 'post.js')], {
            cwd,
            env: { ...env, ...Object.fromEntries(state) },
          }),
      }
    },
  }
  return project
}
