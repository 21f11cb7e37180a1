import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { simulate } from '../support/simulation.js'
import { DOCS, manifest, teamIn, toml } from './team.js'

const REMOVE = { 'flyplan.yml': manifest('remove: { volumes: [old] }') }

async function launch() {
  const team = await teamIn(simulate()).launch()
  const addVolume = async () => {
    const volume = createVolume(team.fly, team.fly.apps.get('shop'), { name: 'old', region: 'ams', size_gb: 1 })
    await team.pass()
    return () => volume.state === 'created'
  }
  return { team, addVolume, isKept: await addVolume() }
}

test.each(['safe', 'all'])(
  'under %s, a match that appears between review and merge is left alone',
  async (unreviewed) => {
    const { team, addVolume, isKept } = await launch()
    const pull = await team.propose(REMOVE)
    const isLaterKept = await addVolume()
    const merged = await team.merge(pull, { unreviewed })
    expect(merged).toMatchObject({ result: 'applied', annotations: [expect.stringContaining('left alone')] })
    expect([isKept(), isLaterKept()]).toEqual([false, true])
  },
)

test('an entry from a direct push is held, and no later pull request reviews it', async () => {
  const { team, isKept } = await launch()
  const { result, approval } = await team.run(team.repository.push(REMOVE))
  expect(result).toBe('held')
  expect((await team.merge(await team.propose(DOCS))).result).toBe('held')
  expect(isKept()).toBe(true)
  expect((await team.dispatch({ approve: approval })).result).toBe('applied')
  expect(isKept()).toBe(false)
})

test('an entry whose run was dropped is announced by the next plan, and applied by the next run', async () => {
  const { team, isKept } = await launch()
  team.repository.merge(await team.propose(REMOVE))
  const next = await team.propose({ 'fly.toml': toml({ memory: 1024 }) })
  expect(team.comments(next)[0]).toContain('The next apply deletes the volume old')
  expect((await team.merge(next)).result).toBe('applied')
  expect(isKept()).toBe(false)
})

test('a spent entry is no drift, and works again once taken out and added anew', async () => {
  const { team, addVolume } = await launch()
  await team.merge(await team.propose(REMOVE))
  const isKept = await addVolume()
  const check = await team.run(team.repository.trigger('schedule'))
  expect(check).toMatchObject({ result: 'unchanged', annotations: [expect.stringContaining('left alone')] })

  await team.merge(await team.propose({ 'flyplan.yml': manifest() }))
  expect(isKept()).toBe(true)
  await team.merge(await team.propose(REMOVE))
  expect(isKept()).toBe(false)
})
