/** From an install outside the checkout: `init`, then the workflow that it wrote, under actionlint and act. */
import { cpSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { MONOREPO, MOVING, SINGLE } from '../init/repositories.js'
import { act, program } from '../support/act.js'
import { BUILD, execute, startProject } from '../support/project.js'
import { ROOT, scratch } from '../support/scratch.js'
import { filesUnder } from '../tools/stand-ins.js'

const WORKFLOW = '.github/workflows/flyplan.yml'

async function initialised(files, ...flags) {
  const [source, prefix, cwd] = [scratch(), scratch(), scratch(files)]
  cpSync(path.join(ROOT, 'package.json'), path.join(source, 'package.json'))
  cpSync(BUILD, path.join(source, 'dist'), { recursive: true })
  const env = {
    HOME: prefix,
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  }
  expect(
    await execute('npm', ['install', '--global', '--install-links', '--prefix', prefix, source], { cwd, env }),
  ).toMatchObject({ code: 0 })
  expect(await execute(path.join(prefix, 'bin/flyplan'), ['init', ...flags], { cwd })).toMatchObject({
    code: 0,
    stderr: '',
  })
  expect(await execute(program('actionlint'), [WORKFLOW], { cwd })).toMatchObject({ code: 0, output: '' })
  return Object.fromEntries(filesUnder(cwd).map((file) => [file, readFileSync(path.join(cwd, file), 'utf8')]))
}

test.each([
  ['a single app', SINGLE, ['shop'], []],
  ['a monorepo', MONOREPO, ['shop', 'shop-api'], []],
  ['a move from `flyctl deploy -c`', MOVING, ['shop'], ['CHANNEL=stable']],
])('%s is planned, and deployed on merge', async (_, given, apps, args) => {
  const files = await initialised(given)
  const project = await startProject()
  const { repository, fly, sandbox, server } = project
  const options = { workflow: files[WORKFLOW], secrets: { FLY_DEPLOY: server.env.FLY_API_TOKEN } }
  const pull = repository.openPull(files)
  expect(await act(project, repository.pullEvent(pull, 'opened'), options)).toMatchObject({ code: 0 })
  expect(sandbox.github.commentsOn(pull)[0].body).toContain('create app shop')
  expect(await act(project, repository.merge(pull), options)).toMatchObject({ code: 0 })
  expect([...fly.apps.keys()].filter((name) => fly.machinesOf(name).length > 0).sort()).toEqual(apps)
  expect(fly.registry.builds[0].args).toEqual(expect.arrayContaining(args))
})

test('with previews, the workflow passes actionlint', async () => {
  expect((await initialised(MOVING, '--previews'))[WORKFLOW]).toContain('mode: preview')
})
