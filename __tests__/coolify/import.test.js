import { stringify } from 'yaml'
import { openRun } from '../../src/engine/open-run.ts'
import { encodeBody } from '../../src/sandbox/http.ts'
import { importService } from '../../src/targets/coolify/import.ts'
import { startProject } from '../support/project.js'
import { COMPOSE, KEY, makeByHand, site, withCoolify, writesIn } from './support.js'
import { TRICKY } from './tricky.js'

function importFrom({ sandbox, clock }, name, env = {}) {
  const transport = async ({ url, body = '', ...request }) => {
    const { pathname, searchParams, origin } = new URL(url)
    const reply = await sandbox.handle({ ...request, body, path: pathname, query: searchParams, origin })
    return { status: reply.status, headers: {}, body: encodeBody(reply).bytes.toString() }
  }
  const host = { env: { ...sandbox.env('http://127.0.0.1:1'), ...env }, clock, transport, log: () => {} }
  return importService(openRun(host, {}, { mode: 'plan', root: '.' }).run, name)
}

test('an imported service has an empty plan, and its secrets are only named', async () => {
  const simulation = withCoolify()
  const compose = TRICKY.replace('PASSED:', 'SERVICE_FQDN_WORKER:')
  const urls = [{ name: 'web', url: 'https://shop.example.com' }]
  const uuid = await makeByHand(simulation, compose, { description: 'The shop', urls })
  const variables = { STAGE: 'live', KEY, DB: 'postgres://app:hunter22@db/app' }
  const data = Object.entries(variables).map(([key, value]) => ({ key, value, is_literal: true }))
  await simulation.byHand('PATCH', `/services/${uuid}/envs/bulk`, { data })

  const { entry, files } = await importFrom(simulation, 'site')
  expect(entry).toEqual({
    compose: 'site/compose.yml',
    server: 'localhost',
    project: 'shop',
    environment: 'production',
    description: 'The shop',
    domains: { web: ['https://shop.example.com'] },
    env: { STAGE: 'live' },
    secrets: ['KEY', 'DB'],
  })
  expect(files['site/compose.yml']).toContain('listen 80;')
  expect(writesIn(simulation.sandbox)).toEqual([])
  const manifest = { 'flyplan.yml': stringify({ coolify: { site: entry } }) }
  const applied = await simulation.deploy({ ...files, ...manifest }, {}, { env: variables })
  expect(applied).toMatchObject({ result: 'unchanged', unmanaged: [] })
})

test('a name that Coolify lacks, or no Coolify at all, gives nothing', async () => {
  const simulation = withCoolify()
  await makeByHand(simulation, COMPOSE)
  expect(await importFrom(simulation, 'other')).toBeUndefined()
  expect(await importFrom(simulation, 'site', { COOLIFY_URL: '', COOLIFY_TOKEN: '' })).toBeUndefined()
})

test('a shared name is an error that lists the UUIDs, and a UUID settles it', async () => {
  const simulation = withCoolify()
  const uuids = [await makeByHand(simulation, COMPOSE), await makeByHand(simulation, COMPOSE)]
  await expect(importFrom(simulation, 'site')).rejects.toThrow(new RegExp(uuids.join('.*')))
  expect((await importFrom(simulation, uuids[1])).entry.name).toBe('site')
})

test('a token that cannot read the compose file is an error', async () => {
  const simulation = withCoolify()
  await makeByHand(simulation, COMPOSE)
  const env = { COOLIFY_TOKEN: simulation.coolify.token(['read']) }
  await expect(importFrom(simulation, 'site', env)).rejects.toThrow('Without read:sensitive')
})

test('the command writes a manifest whose plan is empty', async () => {
  const project = await startProject()
  const options = { env: { FLY_API_TOKEN: '' } }
  await project.deploy(site({}, TRICKY), [], options)
  const { code, stdout } = await project.cli('import site -c imported/flyplan.yml', options)
  expect([code, stdout]).toEqual([0, expect.stringContaining('The plan is empty')])
})
