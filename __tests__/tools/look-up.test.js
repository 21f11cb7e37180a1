/** The publishers' own indexes, answered from a table: no socket is opened. */
import { requirementOf } from '../../src/tools/pins.ts'
import { openRun } from '../../src/engine/open-run.ts'
import { Unreachable } from '../../src/http/unreachable.ts'
import { chooseVersion } from '../../src/tools/choose.ts'
import { PLATFORMS, PUBLISHERS, releaseUrl } from '../../src/tools/releases.ts'
import { virtualClock } from '../support/virtual-clock.js'

async function choose(tool, text, answers, env = {}, settings = {}) {
  const sent = []
  const transport = async (request) => {
    sent.push(request)
    const body = Object.entries(answers).find(([part]) => request.url.includes(part))?.[1] ?? 404
    if (body instanceof Error) throw body
    if (typeof body === 'number') return { status: body, headers: {}, body: '' }
    return { status: 200, headers: {}, body: typeof body === 'string' ? body : JSON.stringify(body) }
  }
  const { run } = openRun({ env, transport, clock: virtualClock(), log: () => {} }, settings, {
    mode: 'plan',
    root: '.',
  })
  return { ...(await chooseVersion(run, tool, [requirementOf(text, 'the test')])), sent }
}

const LATEST = {
  'api.fly.io/app/flyctl_releases/': 'https://github.com/superfly/flyctl/releases/download/v0.4.87/x.tar.gz',
}
const tagged = (...tags) => tags.map((tag_name) => ({ tag_name }))

test("Terraform's and OpenTofu's indexes are each read in their own shape", async () => {
  const answers = {
    'releases.hashicorp.com/terraform/index.json': { versions: { '1.9.8': {}, '1.15.9': {}, '1.16.0-beta1': {} } },
    'get.opentofu.org/tofu/api.json': { versions: [{ id: '1.13.0-rc1' }, { id: '1.12.6' }, { id: '1.9.1' }] },
  }
  expect(await choose('terraform', 'latest', answers)).toMatchObject({ version: '1.15.9' })
  expect(await choose('opentofu', '~> 1.9', answers)).toMatchObject({ version: '1.12.6' })
  expect(await choose('opentofu', 'latest', answers, { FLYPLAN_MIRROR: 'http://127.0.0.1:1' })).toMatchObject({
    version: '1.12.6',
    sent: [{ url: 'http://127.0.0.1:1/opentofu/index.json' }, {}],
  })
})

test("GitHub is not asked when Fly's latest flyctl will do", async () => {
  expect(await choose('flyctl', '~> 0.4', LATEST)).toMatchObject({ version: '0.4.87', sent: [{}] })
})

test("flyctl's other tags are ignored, and its list is paged", async () => {
  const first = [...tagged('v2023.11.0', 'v2026.8.21-pr5113.1'), { tag_name: 'v0.4.88', prerelease: true }]
  const answers = {
    '&page=1': [...first, ...tagged(...Array.from({ length: 97 }, (_, index) => `v0.4.${index % 88}`))],
    '&page=2': tagged('v0.3.99', 'v0.3.200', 'v0.3.11'),
  }
  expect(await choose('flyctl', 'latest', { 'api.fly.io': 503, ...answers })).toMatchObject({ version: '0.4.87' })
  expect(await choose('flyctl', '~> 0.3.0', { ...LATEST, ...answers })).toMatchObject({ version: '0.3.200' })
  await expect(choose('flyctl', '< 0.3.12', answers)).rejects.toThrow('No release of flyctl satisfies')
})

test("an Enterprise Server's token is not sent to github.com", async () => {
  const headersSent = async (env) =>
    (await choose('flyctl', 'latest', { github: tagged('v0.4.1') }, env)).sent[1].headers
  expect(await headersSent({ GITHUB_TOKEN: 'abc' })).toEqual({ authorization: 'Bearer abc' })
  expect(await headersSent({ GITHUB_TOKEN: 'abc', GITHUB_API_URL: 'http://127.0.0.1:1/api/v3' })).toEqual({})
})

test('`github-token` is used for the list of releases, on github.com only', async () => {
  const tokensSent = async (env) => {
    const { sent } = await choose('flyctl', '~> 0.4.1', { github: tagged('v0.4.1') }, env, { githubToken: 'ghs_abc' })
    return sent.map(({ url, headers }) => [new URL(url).host, headers.authorization]).filter(([, token]) => token)
  }
  expect(await tokensSent({ GITHUB_API_URL: 'https://api.github.com', FLYPLAN_MIRROR: 'http://127.0.0.1:1' })).toEqual([
    ['api.github.com', 'Bearer ghs_abc'],
  ])
  expect(await tokensSent({ GITHUB_API_URL: 'http://127.0.0.1:1/api/v3' })).toEqual([])
})

test("a proxy that forbids Fly's short cut does not stop the look-up", async () => {
  const answers = { 'api.fly.io': new Unreachable('403'), github: tagged('v0.4.1') }
  expect(await choose('flyctl', 'latest', answers)).toMatchObject({ version: '0.4.1' })
})

test('a look-up that is down names its URL, and does not matter to an exact pin', async () => {
  await expect(choose('terraform', '~> 1.9', { 'index.json': 503 })).rejects.toThrow(
    'https://releases.hashicorp.com/terraform/index.json did not list the releases of terraform (status 503).',
  )
  expect(await choose('flyctl', '0.4.80', {})).toMatchObject({ version: '0.4.80', sent: [] })
})

test("downloads have the publishers' names", () => {
  expect(
    PLATFORMS.map((platform) => PUBLISHERS.flyctl.archive('0.4.87', platform).slice('flyctl_0.4.87_'.length)),
  ).toEqual([
    ...['Linux_x86_64.tar.gz', 'Linux_arm64.tar.gz', 'macOS_x86_64.tar.gz', 'macOS_arm64.tar.gz'],
    ...['Windows_x86_64.zip', 'Windows_arm64.zip'],
  ])
  expect(releaseUrl({}, 'opentofu', '1.11.5', PUBLISHERS.opentofu.archive('1.11.5', 'darwin_arm64'))).toBe(
    'https://github.com/opentofu/opentofu/releases/download/v1.11.5/tofu_1.11.5_darwin_arm64.zip',
  )
})
