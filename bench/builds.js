import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { flyToml, namesOf } from './apps.js'
import { CLI, folderWith, node, report, withSandbox } from './measure.js'

const SOURCE = { 'fly.toml': flyToml('shop'), Dockerfile: 'FROM scratch\nCOPY . .\n', 'main.js': 'one' }

export const builds = () =>
  withSandbox({ bootMs: 20, rateLimit: false }, async ({ env, ask }) => {
    const count = async (what, goal, cwd, ...args) => {
      await ask('activity')
      await node([CLI, ...args, '--yes', '--settle', '0s'], { env, cwd })
      const { built, restarted } = await ask('activity')
      const figure = `${built.length} built, ${restarted.length} deployed`
      if (what) report(what, figure, `${goal} built`, built.length === goal && restarted.length > 0)
    }
    const cwd = folderWith(SOURCE)
    const edit = (text) => writeFileSync(path.join(cwd, 'main.js'), text)
    for (const text of ['one', 'two', 'three']) {
      edit(text)
      await count('', 1, cwd, 'apply')
    }
    await count('A rollback', 0, cwd, 'rollback')
    edit('one')
    await count('A revert', 0, cwd, 'apply')
    await count('A promotion', 0, cwd, 'apply', '-a', 'production', '--image-from', 'shop')

    const manifest = `apps:\n${namesOf(20)
      .map((name) => `  ${name}: { config: fly.toml }\n`)
      .join('')}`
    await count('20 apps of one source', 1, folderWith({ ...SOURCE, 'flyplan.yml': manifest }), 'apply')
  })
