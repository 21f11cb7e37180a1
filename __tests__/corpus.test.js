import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { Reader, workingTree } from '../src/config/files.ts'
import { groupNames } from '../src/targets/fly/config/fly-toml/groups.ts'
import { loadAppConfig } from '../src/targets/fly/config/fly-toml/load.ts'
import { groupConfig } from '../src/targets/fly/config/fly-toml/translate.ts'
import { Diagnostics } from '../src/config/diagnostics.ts'
import { createMachine } from '../src/sandbox/fly/machines.ts'
import { createVolume } from '../src/sandbox/fly/volumes.ts'
import { REFUSALS } from './support/corpus-refusals.js'
import { describeShared, SHARED } from './support/shared.js'
import { simulate } from './support/simulation.js'

describeShared('the corpus', () => {
  const corpus = path.join(SHARED, 'corpus')
  const json = (name, file) => JSON.parse(readFileSync(path.join(corpus, name, file), 'utf8'))
  const having = (file) => readdirSync(corpus).filter((name) => existsSync(path.join(corpus, name, file)))
  const deployable = having('expected.json').filter((name) => {
    const { app, problems } = json(name, 'expected.json')
    return app && problems.length === 0
  })
  const image = 'acme/example:1'
  const open = (name, options) => {
    const simulation = simulate({}, options)
    cpSync(path.join(corpus, name), simulation.folder, { recursive: true })
    return simulation
  }
  const accepted = deployable.filter((name) => !REFUSALS.has(name))

  test('every listed refusal is of a case that flyctl can deploy', () => {
    expect(deployable).toEqual(expect.arrayContaining([...REFUSALS.keys()]))
  })

  test.each([...REFUSALS])('%s is refused at plan time: %s', async (name, reason) => {
    const { errors, writes } = await open(name).plan({ image })
    expect(errors).toMatch(reason)
    expect(writes).toEqual([])
  })

  test.each(accepted)('%s applies and then plans empty', async (name) => {
    const simulation = open(name, { quirks: { fillsDefaults: accepted.indexOf(name) % 2 === 1 } })
    expect((await simulation.deploy({}, { image })).result).toBe('applied')
  })

  // With no existing.json, expected.json is what flyctl itself sends for a new machine.
  test.each(accepted.filter((name) => !having('existing.json').includes(name)))(
    '%s, as flyctl deployed it, shows no change',
    async (name) => {
      const simulation = open(name)
      const { fly } = simulation
      const { app, groups } = json(name, 'expected.json')
      const live = fly.addApp(app)
      const deployed = 'docker-hub-mirror.fly.io/acme/example:1'
      for (const config of Object.values(groups)) {
        const mounts = config.mounts?.map((mount) => ({
          ...mount,
          volume: createVolume(fly, live, { name: mount.name, region: 'ams', size_gb: 1 }).id,
        }))
        await simulation.pass()
        const containers = config.containers?.map((each) => ({
          ...each,
          image: each.image === '.' ? deployed : each.image,
        }))
        // flyctl sends a compose file's containers in random order.
        if (readdirSync(simulation.folder).some((file) => file.includes('compose'))) containers?.reverse()
        const metadata = {
          ...config.metadata,
          fly_release_id: 'abc',
          fly_release_version: '7',
          fly_flyctl_version: '0.4.87',
        }
        const dedication = /^host_dedication_id\s*=\s*"(.*)"/m.exec(
          readFileSync(
            path.join(
              corpus,
              name,
              readdirSync(simulation.folder).find((file) => file.startsWith('fly.')),
            ),
            'utf8',
          ),
        )
        const guest = {
          cpu_kind: 'shared',
          cpus: 1,
          memory_mb: 256,
          ...config.guest,
          host_dedication_id: dedication?.[1] ?? config.guest?.host_dedication_id,
        }
        createMachine(fly, live, {
          region: 'ams',
          config: { ...config, image: deployed, mounts, containers, metadata, guest },
        })
      }
      await simulation.pass()
      expect(await simulation.plan({ image })).toMatchObject({ errors: '', changes: [] })
    },
  )

  test.each(having('existing.json'))('%s keeps what flyctl keeps of a live machine', async (name) => {
    const files = workingTree(path.join(corpus, name))
    const app = await loadAppConfig(
      await files.read('fly.toml'),
      new Reader(files, '.', new Set()),
      new Diagnostics('fly.toml'),
    )
    for (const group of groupNames(app.toml)) {
      const config = groupConfig(app, group, json(name, 'existing.json'))
      delete config.metadata.fly_flyctl_version
      // flyctl loses fields that it has no type for; flyplan carries them over.
      const { future_field } = json(name, 'existing.json')
      expect(config).toEqual({ ...json(name, 'expected.json').groups[group], future_field })
    }
  })
})
