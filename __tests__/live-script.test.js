import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { BUILD, execute, startProject } from './support/project.js'
import { ROOT } from './support/scratch.js'

const FLYPLAN_LIBRARY = pathToFileURL(path.join(BUILD, 'index.js')).href
const liveRun = (env) =>
  execute(process.execPath, [path.join(ROOT, 'scripts/live.js')], { env: { ...env, FLYPLAN_LIBRARY } })
const appsLeft = (fly) => [...fly.apps.keys()].filter((name) => name.startsWith('flyplan-live-'))

test('the live run passes against the sandbox, and deletes its app', async () => {
  const { server, fly } = await startProject()
  const { code, output } = await liveRun({
    ...server.env,
    FLYPLAN_LIVE_READ_ONLY_TOKEN: server.env.SANDBOX_READ_ONLY_TOKEN,
  })
  expect(output).toMatch(
    /A rollback[^]*A preview[^]*during an update: 412[^]*secrets: 404[^]*passed.\nDeleted flyplan-live-/,
  )
  expect([code, output.includes('no answer')]).toEqual([0, false])
  expect(appsLeft(fly)).toEqual([])
})

test('it deletes its app after a failure too', async () => {
  const { server, fly, sandbox } = await startProject()
  sandbox.fail({ method: 'POST', path: /machines$/ }, { status: 400, body: { error: 'no' } })
  expect(await liveRun(server.env)).toMatchObject({ code: 1, stdout: expect.stringContaining('Deleted') })
  expect(appsLeft(fly)).toEqual([])
})
