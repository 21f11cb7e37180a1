import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { flyToml, monorepo, namesOf } from './apps.js'
import { CLI, folderWith, node, report, withSandbox } from './measure.js'

export const previews = () =>
  withSandbox({ bootMs: 20, rateLimit: false }, async ({ env, ask }) => {
    const sources = namesOf(5).flatMap((name) => [
      [`${name}/fly.toml`, flyToml(name)],
      [`${name}/Dockerfile`, 'FROM scratch\nCOPY . .\n'],
      [`${name}/main.js`, name],
    ])
    const options = { env, cwd: folderWith({ ...monorepo(5), ...Object.fromEntries(sources) }) }
    const pushes = async (file) => {
      writeFileSync(path.join(options.cwd, file), 'changed')
      await ask('activity')
      await node([CLI, 'preview', 'up', '--pr', '1', '--settle', '0s'], options)
      return ask('activity')
    }
    await node([CLI, 'apply', '--yes', '--settle', '0s'], options)

    const docs = await pushes('README.md')
    const made = `${docs.built.length} built, ${docs.restarted.length} deployed`
    report('A preview of five apps for a docs change', made, 'none built', made === '0 built, 5 deployed')
    const { built, restarted } = await pushes('app-3/main.js')
    const isAlone = `${built} ${restarted}` === 'app-3-pr-1 app-3-pr-1'
    report('A push that changes one of them', `built ${built}; restarted ${restarted}`, 'only app-3-pr-1', isAlone)

    await ask('openPull')
    const callsOfSweep = async () => {
      await ask('takeRequests')
      await node([CLI, 'preview', 'sweep'], options)
      return ask('takeRequests')
    }
    const few = await callsOfSweep()
    await ask('grow', { apps: namesOf(1000).map((name) => `foreign-${name}`), count: 2, like: 'app-0' })
    const many = await callsOfSweep()
    const foreign = many.filter((request) => (request.path + request.body).includes('foreign')).length
    const figure = `${many.length} calls, to ${few.length} with none; ${foreign} about a foreign app`
    report('A sweep among 1,000 foreign apps', figure, 'none about a foreign app', foreign === 0)
  })
