/** Installs the package outside the checkout, as a user would. It has no dependencies, so no registry is asked. */
import { cpSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { declarations } from '../scripts/build.js'
import { webApp } from './support/configs.js'
import { BUILD, execute, startProject } from './support/project.js'
import { ROOT, scratch, writeFiles } from './support/scratch.js'

async function run(cwd, command, ...args) {
  const env = {
    HOME: cwd,
    npm_config_cache: scratch(),
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  }
  const { code, output, stdout } = await execute(command, args, { cwd, env })
  if (code !== 0) throw new Error(`${command} ${args.join(' ')}: ${output}`)
  return stdout
}

const TYPES = declarations()

function checkout() {
  const folder = scratch()
  for (const file of ['package.json', 'package-lock.json', 'action.yml', 'LICENSE'])
    cpSync(path.join(ROOT, file), path.join(folder, file))
  cpSync(BUILD, path.join(folder, 'dist'), { recursive: true })
  writeFiles(folder, { 'dist/index.d.ts': TYPES })
  return folder
}

const SOURCES = {
  async "npm pack's file"() {
    const folder = checkout()
    return path.join(folder, (await run(folder, 'npm', 'pack', '--silent')).trim())
  },
  async 'a git URL'() {
    const folder = checkout()
    await run(folder, 'git', 'init', '-q')
    await run(folder, 'git', 'add', '.')
    await run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Release')
    return `git+file://${folder}`
  },
}

const PROGRAM = `import { apply, plan, type Plan } from 'flyplan'
const first: Plan = await plan({ config: 'fly.toml' })
const held = await apply({ review: ({ changes }) => changes.length === 0 })
const { result, urls } = await apply({ settleMs: 0 })
const failure = await plan({ only: ['absent'] }).catch((error: Error) => error.message)
// @ts-expect-error The types are real.
first.changes[0].count satisfies string
console.log(JSON.stringify([first.changes[0].action, held.result, result, urls, (await plan()).changes, failure]))
`

test.each(Object.keys(SOURCES))('installed from %s, the demo runs and the library works with types', async (source) => {
  const user = scratch({ 'package.json': '{ "type": "module" }' })
  await run(user, 'npm', 'install', '--allow-git=all', await SOURCES[source]())
  expect(readdirSync(path.join(user, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['flyplan'])
  expect(await run(user, 'node_modules/.bin/flyplan', 'demo')).toContain('Applied to `shop` and verified')

  writeFiles(user, { 'main.ts': PROGRAM, 'fly.toml': webApp() })
  await run(
    user,
    process.execPath,
    path.join(ROOT, 'node_modules/typescript/bin/tsc'),
    'main.ts',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
  )
  const { server } = await startProject()
  const { stdout, stderr } = await execute(process.execPath, ['main.js'], { cwd: user, env: server.env })
  expect(stderr).toBe('')
  expect(JSON.parse(stdout)).toEqual([
    'create',
    'held',
    'applied',
    { shop: 'https://shop.fly.dev' },
    [],
    expect.stringContaining('not a unit'),
  ])
})

test('the library exports nothing else', async () => {
  const script = `console.log(Object.keys(await import(${JSON.stringify(path.join(BUILD, 'index.js'))})).join())`
  expect((await execute(process.execPath, ['--input-type=module', '-e', script])).stdout).toBe('apply,plan\n')
})
