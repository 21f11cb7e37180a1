import { stringify } from 'yaml'
import { COMPOSE, entry, site, withCoolify } from './support.js'

const REMOVE = { remove: { coolify: [{ name: 'site', project: 'shop', environment: 'production' }] } }
const withWeb = (line) => COMPOSE.replace('volumes: [data:/data]', line)

test.each([
  [site({ compose: 'other.yml' }), 'flyplan.yml:3: error: There is no file other.yml.'],
  [site({ compose: '../compose.yml' }), 'outside the repository'],
  [site({ url: 'https://elsewhere.example' }), 'coolify.site has no key url.'],
  [
    site({ domains: { wbe: 'https://a.example' } }),
    'flyplan.yml:7: error: The compose file has no container wbe. Did you mean web?',
  ],
  [site({ domains: { web: 'a.example' } }), 'Give one URL, as in https://'],
  [site({ domains: { web: 'https://a.example', db: 'https://A.example' } }), 'is given to two containers'],
  [site({ domains: { web: [] } }, withWeb('environment: [SERVICE_FQDN_WEB]')), 'would give web a new domain'],
  [site({ description: 'a <b>c' }), 'strips what looks like an HTML tag'],
  [site({ env: { SERVICE_FQDN_WEB: 'x' } }), 'Set the domain under `domains`'],
  [site({ env: { FLYPLAN_RECORD: 'x' } }), "flyplan's own variable"],
  [site({ env: { A: "it's" } }), 'The value of A holds a single quote'],
  [site({ env: { 'A-B': 'x' } }), 'not a usable name'],
  [site({ env: { A: 'x' }, secrets: ['A'] }), 'A is in env and secrets'],
  [site({ secrets: ['A'], remove: { secrets: ['A'] } }), 'A is both declared and removed'],
  [site({}, COMPOSE, REMOVE), 'shop/production/site is both declared and removed'],
  [{ ...site(), 'flyplan.yml': stringify({ coolify: { site: entry(), b: entry({ name: 'site' }) } }) }, 'listed twice'],
  [site({}, ''), 'compose.yml:1: error: This compose file has no services.'],
  [site({}, withWeb('ports: !reset []')), 'compose.yml:4: error: This is not valid YAML'],
  [site({}, withWeb('image: again')), 'compose.yml:4: error: The key image appears twice'],
  [site({}, `${COMPOSE}---\n${COMPOSE}`), 'multiple documents'],
  [site({}, withWeb('depends_on: [bd]')), 'compose.yml:4: error: web depends on bd'],
  [site({}, withWeb('volumes: ["./a;b:/a"]')), 'compose.yml:4: error: Coolify refuses a volume path'],
  [site({}, withWeb('volumes: [{ source: ./a, target: /a, content: x }]')), 'in a mount with `type: bind`'],
  [site({}, 'services:\n  web: nginx\n'), 'compose.yml:2: error: services.web is the string "nginx"'],
  [site({}, 'services:\n  web: { imgae: nginx }\n'), 'services.web has no image'],
  [site({}, 'services:\n  a b: { image: nginx }\n'), 'a b cannot name a container'],
])('a mistake is an error before any request (%#)', async (files, message) => {
  const { errors, exchanges } = await withCoolify(files).plan()
  expect(errors).toContain(message)
  expect(exchanges).toEqual([])
})

test.each([
  ['build: .', 'services.web.build is looked up on the server'],
  ['volumes: [./site.conf:/etc/site.conf]', './site.conf is in the repository, but Coolify does not receive it'],
])('%s is a warning, since Coolify gets only the compose file', async (line, message) => {
  const { warnings } = await withCoolify({ ...site({}, withWeb(line)), 'site.conf': '' }).plan()
  expect(warnings).toEqual([{ file: 'compose.yml', line: 4, message: expect.stringContaining(message) }])
})

test('a removal takes a longer unit name when another unit has its own', async () => {
  const { outcome } = await withCoolify(site({ environment: 'live' }, COMPOSE, REMOVE)).plan()
  expect(outcome.units.map(({ name }) => name)).toEqual(['site', 'shop.production.site'])
})
