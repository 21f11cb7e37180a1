/** Whatever Fly answers to whichever request, flyplan prints no stack trace and no secret. */
import { diagnosticsOf, formatDiagnostic } from '../../src/base/errors.ts'
import { openRun } from '../../src/engine/open-run.ts'
import { toMarkdown } from '../../src/report/markdown.ts'
import { encodeBody } from '../../src/sandbox/http.ts'
import { flyClient } from '../../src/targets/fly/api/client.ts'
import { AppReader } from '../../src/targets/fly/api/reader.ts'
import { importApp } from '../../src/targets/fly/import/app.ts'
import { manifestText } from '../../src/targets/fly/import/manifest-text.ts'
import { KEY, manifest, MOUNT } from '../manifest/shapes.js'
import { CHECK, webApp } from '../support/configs.js'
import { manglers, rewriting } from '../support/mangle.js'
import { startProject } from '../support/project.js'
import { simulate } from '../support/simulation.js'

/** FLYPLAN_MANGLES=20 tries twenty times as many. */
const EFFORT = Number(process.env.FLYPLAN_MANGLES ?? 1)
const env = { TOKEN: 'zq-the-value' }

const files = (version) => ({
  ...manifest(
    {
      config: 'fly.toml',
      secrets: ['TOKEN'],
      ips: ['v6', 'shared_v4'].slice(0, version),
      certificates: ['a.example.com', 'b.example.com'].slice(0, version),
      volumes: { data: { size_gb: version } },
      machines: { [`job${version}`]: { region: 'iad', image: 'postgres:17' } },
      rollout: { settle: '0s' },
    },
    {
      org: 'acme',
      members: { [`dev${version}@example.com`]: 'member' },
      wireguard: { [`office${version}`]: { region: 'iad', public_key: KEY } },
    },
  ),
  'fly.toml': webApp({ image: `acme/shop:${version}`, rest: `${CHECK}${MOUNT}[deploy]\nrelease_command = "migrate"` }),
})

async function deployed() {
  const simulation = simulate({}, { conformance: false })
  await simulation.deploy(files(1), {}, { env })
  simulation.write(files(2))
  return simulation
}

/** Picks the request of that index, and with `lasting` every later one like it. */
function picking(index, lasting) {
  let [count, picked] = [0, undefined]
  return ({ method, url, body }) => {
    const kind = `${method} ${url} ${url.endsWith('/graphql') ? JSON.parse(body).query : ''}`
    if (count++ !== index) return lasting && kind === picked
    picked = kind
    return true
  }
}

/** `attempt` takes a transport and gives all that the user sees. Returns how many attempts were told of a bad reply. */
async function sweep(tries, attempt) {
  let requests = 0
  await attempt(rewriting(() => void requests++))
  let refused = 0
  for (let index = 0; index < requests; index++) {
    for (const [turn, mangle] of manglers(index, tries * EFFORT).entries()) {
      const shown = await attempt(rewriting(picking(index, (index + turn) % 2 === 0), mangle))
      expect(`request ${index}, try ${turn}: ${shown}`).not.toMatch(/bug in flyplan|zq-/)
      if (shown.includes('a reply that flyplan cannot read')) refused++
    }
  }
  return refused
}

const shownBy = ({ errors, log, outcome }) => [errors, log, toMarkdown(outcome, { budget: 100_000 })].join('\n')

test('in a plan', async () => {
  const { plan } = await deployed()
  expect(await sweep(12, async (transport) => shownBy(await plan({}, { env, transport })))).toBeGreaterThan(0)
})

test.each([
  ['a first', async () => simulate(files(1), { conformance: false })],
  ['a later', deployed],
])('in %s apply', async (_, start) => {
  const attempt = async (transport) => shownBy(await (await start()).apply({}, { env, transport }))
  expect(await sweep(1, attempt)).toBeGreaterThan(0)
})

test('in an import', async () => {
  const { host, folder } = await deployed()
  const attempt = (transport) => {
    const { run } = openRun(host({ transport }), {}, { mode: 'plan', root: folder })
    return importApp(new AppReader(flyClient(run), 'shop'))
      .then((app) => manifestText(new Map([['shop', app]]), {}))
      .catch((error) => diagnosticsOf(error).map(formatDiagnostic).join('\n'))
  }
  expect(await sweep(20, attempt)).toBeGreaterThan(0)
})

// These run in real time, so each reply is spoilt once and the repeat succeeds.
test.each(['show app shop', 'show orgs', 'show regions'])('in `%s`', async (command) => {
  const { sandbox, cli, deploy } = await startProject()
  if (command.includes('shop')) await deploy(files(1), [], { env })
  const first = sandbox.exchanges.length
  await cli(command)
  const requests = sandbox.exchanges.length - first
  expect(requests).toBeGreaterThan(0)
  for (let index = 0; index < requests; index++) {
    for (const mangle of manglers(index, EFFORT)) {
      let count = 0
      const remove = sandbox.intercept(async (_, pass) =>
        count++ === index ? { status: 200, body: mangle(encodeBody(await pass()).bytes.toString()) } : pass(),
      )
      const { output } = await cli(command).finally(remove)
      expect(output).not.toMatch(/bug in flyplan|\n\s+at /)
    }
  }
  // The spoilt replies are not meant to conform to Fly's API description.
  sandbox.exchanges.length = 0
})
