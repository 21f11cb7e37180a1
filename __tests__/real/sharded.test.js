import { readFileSync } from 'node:fs'
import path from 'node:path'
import { act } from '../support/act.js'
import { startProject } from '../support/project.js'
import { ROOT } from '../support/scratch.js'

const example = (file) => readFileSync(path.join(ROOT, 'examples/sharded', file), 'utf8')

test('the matrix spreads an apply over jobs, each of which finds its review and reports for itself', async () => {
  const project = await startProject()
  const { fly, repository, sandbox } = project
  const run = async (trigger) => {
    const { code, output } = await act(project, trigger, { workflow: example('.github/workflows/fly.yml') })
    if (code !== 0) throw new Error(output)
    return output
  }

  const pull = repository.openPull({ 'flyplan.yml': example('flyplan.yml'), 'apps/fly.toml': example('apps/fly.toml') })
  expect(await run(repository.pullEvent(pull, 'opened'))).toContain('matrix=["shop-api,shop-web","shop-docs"]')
  expect(sandbox.github.commentsOn(pull)).toHaveLength(1)

  // Creating an app is held unless its review is found.
  await run(repository.merge(pull))
  const reports = sandbox.github
    .commentsOn(pull)
    .slice(1)
    .map(({ body }) => /Applied to (.*) and verified/.exec(body)?.[1])
  expect(reports.sort()).toEqual(['`shop-api` and `shop-web`', '`shop-docs`'])
  for (const app of ['shop-api', 'shop-web', 'shop-docs'])
    expect(fly.machinesOf(app)).toMatchObject(Array(2).fill({ isServing: true }))
})
