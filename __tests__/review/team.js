/** A team that deploys the app shop through pull requests, with the built Action or in a simulation. */
import { editByHand, webApp } from '../support/configs.js'

export const manifest = (app = '', top = '') => `version: 1
apps:
  shop:
    config: fly.toml
    rollout: { settle: 0s }
    ${app}
${top}
`

export const toml = ({ image, memory = 512, rest = '' } = {}) =>
  webApp({ image, rest: `[[vm]]\nmemory = "${memory}mb"\n${rest}` })

export const WITH_WORKER = '[processes]\napp = "web"\nworker = "work"'
export const TCP_PORT = '[[services]]\ninternal_port = 5432\nprotocol = "tcp"\n[[services.ports]]\nport = 5432'
export const DOCS = { 'README.md': 'Words.' }

export const groups = (processes = WITH_WORKER, more = {}) =>
  webApp({ service: 'processes = ["app"]', rest: `[[vm]]\nmemory = "${more.memory ?? 512}mb"\n${processes}` })
export const WITHOUT_WORKER = groups('[processes]\napp = "web"')

/** As if the run had waited for a runner for so long that GitHub must know its pull request by now. */
export function queued(trigger) {
  trigger.payload.repository.pushed_at -= 120
  return trigger
}

/** `world` is from startProject or simulate. `env` is given to every run. */
export function teamIn(world, env = {}) {
  const { repository, sandbox, fly } = world
  const team = {
    ...world,
    github: sandbox.github,

    async run(trigger, inputs, host) {
      const first = sandbox.exchanges.length
      const run = await world.action(trigger, inputs, { ...host, env: { ...env, ...host?.env } })
      const requests = sandbox.exchanges.slice(first).map(({ request }) => request)
      return {
        ...run,
        passed: run.passed ?? run.code === 0,
        result: run.outputs.result,
        approval: /`approve` set to `([\w,]+)`/.exec(run.summary)?.[1],
        writes: requests.filter(({ method, path }) => method !== 'GET' && path.startsWith('/v1/')),
        calls: requests.filter(({ path }) => path.startsWith('/github/')).map((each) => `${each.method} ${each.path}`),
      }
    },

    /** Opens a pull request and lets flyplan plan it. */
    async propose(change, inputs) {
      const pull = repository.openPull(change)
      const { passed, summary } = await team.run(repository.pullEvent(pull, 'opened'), inputs)
      if (!passed) throw new Error(summary)
      return pull
    },

    merge: (pull, inputs, how) => team.run(repository.merge(pull, how), inputs),
    dispatch: (inputs, given) => team.run(repository.trigger('workflow_dispatch', { inputs: given }), inputs),

    /** Deploys the first commit without a pull request. */
    async launch(files = {}) {
      const trigger = repository.push({ 'flyplan.yml': manifest(), 'fly.toml': toml(), ...files })
      const { result, summary } = await team.run(trigger, { unreviewed: 'all' })
      if (result !== 'applied') throw new Error(summary)
      return { ...team, launched: trigger }
    },

    async byHand(change) {
      for (const machine of fly.machinesOf('shop')) editByHand(fly, machine, change)
      await world.pass()
    },

    memory: () => [...new Set(fly.machinesOf('shop').map(({ config }) => config.guest.memory_mb))],
    groups: () => [...new Set(fly.machinesOf('shop').map(({ config }) => config.metadata.fly_process_group))].sort(),
    comments: (pull) => sandbox.github.commentsOn(pull).map(({ body }) => body),
  }
  return team
}
