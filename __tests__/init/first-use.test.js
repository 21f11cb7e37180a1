/** What a newcomer types first, and what the comment then says. */
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { teamIn } from '../review/team.js'
import { webApp } from '../support/configs.js'
import { flyplan, startProject } from '../support/project.js'
import { scratch } from '../support/scratch.js'
import { simulate } from '../support/simulation.js'
import { SINGLE } from './repositories.js'

test.each([
  ['deploy', /`flyplan apply`.*from-flyctl/],
  ['apply --remote-only', /flag of `flyctl deploy`.*from-flyctl/],
  ['validate --app My_App', /^error: `app` \(--app\) is "My_App"/],
  ['validate --flyctl-version newest', /flyctl-version.*0\.4\.87/],
  ['import shop', /no Fly token.*FLY_API_TOKEN.*COOLIFY_TOKEN/],
])('flyplan %s says what to do', async (line, message) => {
  expect((await flyplan(line, { cwd: scratch(SINGLE), env: { COOLIFY_URL: 'http://127.0.0.1:1' } })).stderr).toMatch(
    message,
  )
})

test('a key that means something else is not suggested, and a slip still is', async () => {
  const toml = webApp({
    service: 'max_machines_running = 2\nforce_htps = true',
    rest: '[[services]]\ninternal_port = 1\nprotocol = "tcp"\nscript_checks = []\nports = [{ port = 1 }]',
  })
  const { warnings } = await simulate({ 'fly.toml': toml }).plan()
  expect(JSON.stringify(warnings).match(/Did you mean \w+/g)).toEqual(['Did you mean force_https'])
})

test.each([
  ['example.com', false],
  ['example.co.uk', false],
  ['www.example.com', true],
])('for %s the plan advises a CNAME: %s', async (name, hasCname) => {
  const { changes } = await simulate({
    'fly.toml': webApp(),
    'flyplan.yml': `apps: { shop: { config: fly.toml, certificates: [${name}] } }`,
  }).plan()
  expect(changes.find(({ title }) => title.includes(name)).notes.join()).toMatch(
    hasCname ? /CNAME/ : /^(?!.*CNAME).*AAAA/,
  )
})

test("import beside the app's own fly.toml points at it", async () => {
  const { cli, folder } = await startProject(SINGLE)
  await cli('apply --yes --settle 0s')
  expect((await cli('import shop')).output).toContain('The plan is empty')
  expect(readFileSync(path.join(folder, 'flyplan.yml'), 'utf8')).toContain('config: fly.toml')
  expect(existsSync(path.join(folder, 'shop'))).toBe(false)
})

test.each([
  ['docker', '--depot=false', SINGLE],
  ['nixpacks', '--nixpacks', { 'fly.toml': SINGLE['fly.toml'], 'main.js': 'code' }],
])('`with: %s` gives flyctl %s', async (tool, flag, files) => {
  const { cli, fly } = await startProject({
    ...files,
    'flyplan.yml': `apps: { shop: { config: fly.toml, build: { with: ${tool} } } }`,
  })
  expect((await cli('apply --yes --settle 0s')).code).toBe(0)
  expect(fly.registry.builds[0].args).toContain(flag)
})

test('the comment says why an image is built, and the report what runs where', async () => {
  const toml = `stray = 1\n${SINGLE['fly.toml']}`
  const team = await teamIn(await startProject()).launch({
    ...SINGLE,
    'fly.toml': toml,
    '.dockerignore': '*.md',
    'old.js': 'x',
  })
  const change = {
    'main.js': 'new',
    'old.js': null,
    'notes.md': 'x',
    'fly.toml': `fresh = 1\n${toml}[build.args]\nMODE = "fast"`,
  }
  const pull = await team.propose(change)
  const [plan] = team.comments(pull)
  expect(plan).toContain('An image is built because `build.args.MODE`, `main.js` and `old.js` changed.')
  expect(plan).toMatch(
    /\*\*Warnings\*\*[^<]*fresh[^<]*<details><summary>1 warning about lines that this change did not touch[^]*stray/,
  )
  await team.merge(pull)
  const report = team.comments(pull).at(-1)
  expect(report).toMatch(
    /`shop` is at https:\/\/shop.fly.dev, and runs `registry.fly.io\/shop:flyplan-[\w-]+`[^]*\[The run\]\(http:\/\/[\w.:/]+actions\/runs\/\d+\)/,
  )
  for (const body of [plan, report]) expect(body.replace(/<!--.*-->/g, '')).not.toMatch(/\bunits?\b|\| --- /i)
})
