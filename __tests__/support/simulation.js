/** flyplan's source against the sandbox, in this process and in virtual time, with Fly's real pace and rate limits. */
import { setMaxListeners } from 'node:events'
import { runAction } from '../../src/action/run.ts'
import { Cancelled, formatDiagnostic } from '../../src/base/errors.ts'
import { runPipeline } from '../../src/engine/pipeline.ts'
import { NetworkError } from '../../src/http/retry.ts'
import { errorsOf, resultOf, wholePlan } from '../../src/model/outcome.ts'
import { encodeBody, Reset } from '../../src/sandbox/http.ts'
import { Sandbox } from '../../src/sandbox/sandbox.ts'
import { expectConformance } from './conformance.js'
import { afterTest, scratch, writeFiles } from './scratch.js'
import { virtualClock } from './virtual-clock.js'

const ORIGIN = 'http://127.0.0.1:1'

function directTransport(sandbox) {
  return async ({ method, url, headers, body = '', signal }) => {
    if (signal?.aborted) throw new Cancelled()
    const { pathname, searchParams, origin, host } = new URL(url)
    try {
      const reply = await sandbox.handle({ method, path: pathname, query: searchParams, origin, headers, body, signal })
      if (signal?.aborted) throw new Cancelled()
      const { bytes, type } = encodeBody(reply)
      return { status: reply.status, headers: { 'content-type': type, ...reply.headers }, body: bytes.toString() }
    } catch (error) {
      throw error instanceof Reset ? new NetworkError(host, 'other side closed') : error
    }
  }
}

/** Requests that change something at Fly, as `METHOD path`. */
export function writesIn(exchanges) {
  return exchanges
    .map(({ request }) => request)
    .filter(({ method, path, body }) =>
      path === '/graphql' ? body.includes('mutation') : method !== 'GET' && path.startsWith('/v1/'),
    )
    .map(({ method, path }) => `${method} ${path}`)
}

export function simulate(files = {}, { conformance = true, ...options } = {}) {
  const clock = virtualClock()
  const sandbox = new Sandbox({ clock, bootMs: 5000, latencyMs: 50, ...options })
  const folder = scratch(files)
  if (conformance) afterTest(() => expectConformance(sandbox))

  /** `transport` may wrap the one to the sandbox. */
  const hostFor = ({ env, signal = new AbortController().signal, cwd = folder, transport = (send) => send }, log) => {
    setMaxListeners(0, signal)
    const tools = () => Promise.reject(new Error('tools need a real socket: use startProject'))
    return {
      cwd,
      clock,
      signal,
      tools,
      env: { ...sandbox.env(ORIGIN), ...env },
      transport: transport(directTransport(sandbox)),
      log: (line) => log.push(line),
    }
  }

  const run =
    (mode, operation) =>
    async (settings = {}, { commit, reviewer, baseline, ...host } = {}) => {
      const log = []
      const [first, began] = [sandbox.exchanges.length, clock.now()]
      const outcome = await runPipeline(hostFor(host, log), { mode, operation, settings, commit, reviewer, baseline })
      const exchanges = sandbox.exchanges.slice(first)
      return {
        ...wholePlan(outcome),
        outcome,
        result: resultOf(outcome),
        errors: errorsOf(outcome).map(formatDiagnostic).join('\n'),
        notes: outcome.units.flatMap(({ notes = [] }) => notes).join('\n'),
        log: log.join('\n'),
        exchanges,
        writes: writesIn(exchanges),
        tookMs: clock.now() - began,
      }
    }

  const simulation = {
    sandbox,
    clock,
    folder,
    fly: sandbox.fly,
    repository: sandbox.github.repository,
    write: (more) => writeFiles(folder, more),
    host: (options = {}) => hostFor(options, []),
    plan: run('plan'),
    drift: run('drift'),
    apply: run('apply'),
    rollback: run('apply', 'rollback'),
    runCommand: run('apply', 'run'),
    /** Lets transitions finish and lists catch up. */
    pass: (ms = 10_000) => clock.sleep(ms).then(() => sandbox.timeline.catchUp()),

    /** Writes the files, applies, and insists on success and on an empty plan afterwards. */
    async deploy(more = {}, settings = {}, host = {}) {
      simulation.write(more)
      const applied = await simulation.apply(settings, host)
      expect(applied.errors).toBe('')
      const { changes, unknown, errors } = await simulation.plan(settings, host)
      expect({ changes, unknown, errors }).toEqual({ changes: [], unknown: [], errors: '' })
      return applied
    },

    /** Runs the Action's main step for an event, on a fresh checkout of the event's commit, or of `at`. */
    async action(trigger, inputs = {}, { at = trigger.sha, ...host } = {}) {
      const [cwd, temp] = [scratch(), scratch()]
      await simulation.repository.checkOut(at, cwd)
      const env = { ...(await simulation.repository.environment(trigger, temp)), RUNNER_TEMP: temp, ...host.env }
      const result = { outputs: {}, annotations: [], summary: '' }
      const log = []
      const given = { 'github-token': sandbox.env(ORIGIN).GITHUB_TOKEN, ...inputs }
      const passed = await runAction({
        ...hostFor({ ...host, env, cwd }, log),
        input: (name) => given[name] ?? '',
        output: (name, value) => (result.outputs[name] = value),
        annotate: (diagnostic) => result.annotations.push(formatDiagnostic(diagnostic)),
        summary: async (text) => void (result.summary += text),
        addPath: () => {},
        checkoutIn: async () => ({ commit: at, parents: simulation.repository.commits.get(at).parents }),
      })
      return { ...result, passed, log: log.join('\n') }
    },
  }
  return simulation
}
