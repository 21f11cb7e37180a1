// The sandbox in a process of its own, driven over IPC. It is bundled first, since it imports TypeScript.
import { createMachine } from '../src/sandbox/fly/machines.ts'
import { Sandbox } from '../src/sandbox/sandbox.ts'
import { serve } from '../src/sandbox/server.ts'

const options = { keepExchanges: false, ...JSON.parse(process.argv[2]) }
const sandbox = new Sandbox(options)
const server = await serve(sandbox)
const { fly } = sandbox

const requests = []
const handle = sandbox.handle.bind(sandbox)
sandbox.handle = async (request) => {
  const { method, path, query, body, headers } = request
  const entry = {
    method,
    path: `${path}${query.size ? `?${query}` : ''}`,
    body,
    authorization: headers.authorization,
    start: performance.now(),
  }
  requests.push(entry)
  const reply = await handle(request)
  Object.assign(entry, { status: reply.status, end: performance.now() })
  return reply
}

const COMMANDS = {
  configure: (more) => void Object.assign(options, more),
  takeRequests: () => requests.splice(0),
  /** Fly lets apps be created only one a second. */
  addApps: (names) => void names.forEach((name) => fly.addApp(name)),
  /** Brings each app up to `count` machines, with copies of the first machine of `like` that run the app's own image. */
  grow({ apps, count, like }) {
    const [{ region, config }] = fly.machinesOf(like)
    for (const name of apps) {
      const app = fly.apps.get(name) ?? fly.addApp(name)
      const image = name === like ? config.image : `acme/${name}:1`
      while (fly.machinesOf(name).length < count)
        createMachine(fly, app, { region, config: { ...structuredClone(config), image } })
    }
  },
  openPull: () => sandbox.github.repository.openPull({}),
  activity: () => ({
    built: fly.registry.builds.splice(0).map(({ app }) => app),
    restarted: [...new Set(fly.moments.splice(0).flatMap(({ app, event }) => (event === 'launch' ? app : [])))],
  }),
}

process.on('message', ({ command, argument }) => process.send({ result: COMMANDS[command](argument) }))
process.on('disconnect', () => server.close())
process.send({ env: server.env })
