// What only a live account can tell. Each answer is printed, and none can fail the run.
import { setTimeout } from 'node:timers/promises'
import { isStandIn, machines, platform, send } from './api.js'

const { FLYPLAN_LIVE_READ_ONLY_TOKEN: READ_ONLY, FLYPLAN_LIVE_SLOW } = process.env
const LISTS = ['ip_assignments', 'secrets', 'volumes', 'certificates']
const said = ({ status, text }) => (status < 300 ? `${status}` : `${status} ${text.slice(0, 200)}`)

/** Gives the first answer that is not false or undefined, or `undefined` when the time is up. */
async function poll(seconds, ask) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await setTimeout(500)) {
    const answer = await ask()
    if (answer) return answer
  }
}

async function resolves(token, app, ref) {
  const query = 'query Image($app: String!, $ref: String!) { app(name: $app) { image(ref: $ref) { digest } } }'
  const { data } = await platform('POST', '/graphql', { token, body: { query, variables: { app, ref } } })
  return data?.errors?.[0].message ?? (data?.data?.app?.image ? 'yes' : 'null')
}

/** It starts when the app is first deployed. */
export async function timeToAnswer(app) {
  if (isStandIn) return 'not asked: the stand-in has no DNS'
  const began = Date.now()
  const isUp = async () =>
    (await send('GET', `https://${app}.fly.dev/`, { token: '' }).catch(() => ({}))).status === 200
  return (await poll(300, isUp))
    ? `${Math.round((Date.now() - began) / 1000)} s after the deploy ended`
    : 'not in 300 s'
}

/** These use a machine of their own in `app`, and so come last. */
export function questionsFor({ app, region, answered }) {
  const check = { type: 'http', port: 80, path: '/', interval: '10s', timeout: '2s' }
  const service = { protocol: 'tcp', internal_port: 80, autostop: true, ports: [{ port: 8080, handlers: ['http'] }] }
  const config = {
    image: 'nginx:1.26-alpine',
    guest: { cpu_kind: 'shared', cpus: 1, memory_mb: 256 },
    checks: { up: check },
    services: [service],
  }
  let own
  const read = async () => (await machines('GET', own)).data ?? {}
  const isHealthy = async () => {
    const machine = await read()
    return machine.state === 'started' && machine.checks?.[0]?.status === 'passing' && machine
  }

  return {
    async 'Is a metadata PATCH accepted while a new machine pulls its image?'() {
      const { data } = await machines('POST', `/apps/${app}/machines`, { body: { region, config } })
      own = `/apps/${app}/machines/${data.id}`
      const patch = async () => {
        const reply = await machines('PATCH', `${own}/metadata`, { body: { metadata: { early: '1' } } })
        return reply.status !== 404 && reply
      }
      return `${said(await poll(20, patch))}, and the machine then read as ${(await read()).state}`
    },
    async "What is the text of a transitional refusal, and do the old version's checks linger?"() {
      const before = await poll(120, isHealthy)
      await machines('POST', own, { body: { config: { ...config, env: { TURN: '2' } } } })
      const refusal = said(await machines('POST', `${own}/start`))
      const isNew = (machine) => machine.instance_id !== before.instance_id && machine.state === 'started' && machine
      const after = await poll(120, async () => isNew(await read()))
      const lingers = after.checks?.[0]?.updated_at === before.checks[0].updated_at
      return `a start during an update: ${refusal}; the checks ${lingers ? 'linger' : 'are new'}`
    },
    async 'How much metadata fits?'() {
      await poll(120, isHealthy)
      const answers = []
      const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`key${index}`, 'x']))
      const tries = [
        ...[1024, 65_536].map((size) => [`a value of ${size}`, { size: 'x'.repeat(size) }]),
        ['a key of 256', { ['k'.repeat(256)]: 'x' }],
        ['200 keys', many(200)],
      ]
      for (const [what, metadata] of tries) {
        answers.push(`${what}: ${said(await machines('PATCH', `${own}/metadata`, { body: { metadata } }))}`)
        await setTimeout(isStandIn ? 0 : 1000)
      }
      return answers.join('; ')
    },
    async 'Does an autostop ever read as cordoned?'() {
      if (!FLYPLAN_LIVE_SLOW) return 'not asked: set FLYPLAN_LIVE_SLOW=1 to wait up to ten minutes for one'
      const stopped = await poll(600, async () => {
        const machine = await read()
        return machine.state === 'stopped' && machine
      })
      return stopped ? `cordoned is ${stopped.cordoned}` : 'it did not stop in ten minutes'
    },
    async 'What may a read-only token list or resolve?'() {
      if (!READ_ONLY) return 'not asked: set FLYPLAN_LIVE_READ_ONLY_TOKEN, from `fly tokens create readonly`'
      const answers = []
      for (const list of ['machines', ...LISTS])
        answers.push(`${list}: ${said(await machines('GET', `/apps/${app}/${list}`, { token: READ_ONLY }))}`)
      return `${answers.join('; ')}; an image: ${await resolves(READ_ONLY, app, config.image)}`
    },
    async "May a one-app token read logs, or use another app's image?"() {
      const made = await machines('POST', `/apps/${app}/deploy_token`, { body: { expiry: '10m' } })
      if (!made.data?.token) return `no token was made: ${said(made)}`
      const { token } = made.data
      const ref = process.env.FLYPLAN_LIVE_OTHER_IMAGE
      const image = ref ? await resolves(token, app, ref) : "not asked: set FLYPLAN_LIVE_OTHER_IMAGE to another app's"
      return `logs: ${said(await platform('GET', `/api/v1/apps/${app}/logs`, { token }))}; the image: ${image}`
    },
    async 'What do the lists answer for a missing app?'() {
      const answers = []
      for (const list of LISTS) answers.push(`${list}: ${said(await machines('GET', `/apps/${app}-absent/${list}`))}`)
      return answers.join('; ')
    },
    'How long does a new fly.dev name take to answer?': () => answered,
  }
}

export async function printAnswers(questions) {
  for (const [question, ask] of Object.entries(questions))
    console.log(`${question}\n  ${await Promise.resolve(ask()).catch((error) => `no answer: ${error.message}`)}`)
}
