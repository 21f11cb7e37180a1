import { readFileSync } from 'node:fs'
import path from 'node:path'
import { act } from '../support/act.js'
import { startProject } from '../support/project.js'
import { ROOT } from '../support/scratch.js'

const example = (file) => readFileSync(path.join(ROOT, 'examples/minimal', file), 'utf8')

test('a fly.toml and the workflow get a plan on the pull request and a verified deploy on merge', async () => {
  const project = await startProject({}, { rateLimit: true, bootMs: 400 })
  const { fly, repository, sandbox } = project
  fly.addApp('shop')
  const secrets = { FLY_API_TOKEN: fly.token({ orgs: ['personal'], app: 'shop' }) }
  const run = async (trigger) => {
    const { code, output } = await act(project, trigger, { workflow: example('.github/workflows/fly.yml'), secrets })
    if (code !== 0) throw new Error(output)
    expect(output).not.toContain('fm2_')
    return output
  }

  const pull = repository.openPull({ 'fly.toml': example('fly.toml'), Dockerfile: example('Dockerfile') })
  await run(repository.pullEvent(pull, 'opened'))
  const [{ id, body }] = sandbox.github.commentsOn(pull)
  expect(body).toContain('create group app (×2)')

  repository.pushToPull(pull, { 'fly.toml': `${example('fly.toml')}\n[[vm]]\nmemory = "1gb"\n` })
  await run(repository.pullEvent(pull))
  expect(sandbox.github.commentsOn(pull)).toMatchObject([
    { id, body: expect.stringContaining('guest.memory_mb = 1024') },
  ])
  expect(fly.machinesOf('shop')).toEqual([])

  const merge = repository.merge(pull)
  expect(await run(merge)).toContain('result=applied')
  expect(fly.machinesOf('shop')).toMatchObject(
    Array(2).fill({ isServing: true, config: { guest: { memory_mb: 1024 } } }),
  )
  expect(fly.machinesOf('shop')[0].config.metadata.flyplan_verified).toBe(merge.sha)
  expect(sandbox.github.commentsOn(pull).at(-1).body).toContain('Applied to `shop` and verified')

  const versions = fly.machinesOf('shop').map(({ version }) => version)
  expect(await run(merge)).toContain('result=unchanged')
  expect(fly.registry.builds).toHaveLength(1)
  expect(fly.machinesOf('shop').map(({ version }) => version)).toEqual(versions)
})
