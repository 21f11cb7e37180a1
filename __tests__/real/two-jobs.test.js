import { readFileSync } from 'node:fs'
import path from 'node:path'
import { act, program } from '../support/act.js'
import { execute, startProject } from '../support/project.js'
import { ROOT } from '../support/scratch.js'

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8')
const workflow = read('examples/two-jobs/.github/workflows/fly.yml')
const workflowsIn = (page) => [...read(page).matchAll(/^```yaml\n(on:[^]*?)^```/gm)].map(([, text]) => text)

test('the security page shows the example, and actionlint passes it and the drift workflow', async () => {
  expect(workflowsIn('docs/security.md')).toEqual([workflow])
  const [drift] = workflowsIn('docs/review-and-drift.md')
  for (const stdin of [workflow, drift]) {
    expect(await execute(program('actionlint'), ['-'], { stdin })).toMatchObject({ code: 0, output: '' })
  }
})

test('two jobs plan with a token that cannot write, and apply what was reviewed with the deploy token', async () => {
  const project = await startProject()
  const { fly, repository, sandbox } = project
  fly.addApp('shop')
  const FLY_READ_TOKEN = fly.token({ orgs: ['personal'], readOnly: true })
  const FLY_DEPLOY_TOKEN = fly.token({ orgs: ['personal'], app: 'shop' })
  const run = async (trigger, secrets) => (await act(project, trigger, { workflow, secrets })).output

  const files = Object.fromEntries(['fly.toml', 'Dockerfile'].map((file) => [file, read(`examples/two-jobs/${file}`)]))
  const pull = repository.openPull(files)
  expect(await run(repository.pullEvent(pull, 'opened'), { FLY_READ_TOKEN })).toContain('result=planned')
  expect(await run(repository.merge(pull), { FLY_DEPLOY_TOKEN })).toContain('result=applied')
  expect(fly.machinesOf('shop')).toMatchObject(Array(2).fill({ isServing: true }))
  expect(sandbox.github.commentsOn(pull)).toHaveLength(2)
  expect(await run(repository.trigger('schedule'), { FLY_READ_TOKEN })).toContain('result=unchanged')
})
