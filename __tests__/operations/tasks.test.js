/** `flyplan run`, `post_deploy`, and the log lines of a failed rollout. */
import { commandWords } from '../../src/targets/fly/config/fly-toml/split-command.ts'
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { teamIn } from '../review/team.js'
import { after, endsWith, isCreate, isUpdate } from '../rollout/steps.js'
import { leasesLeft, startsIn } from '../support/availability.js'
import { simulate } from '../support/simulation.js'
import { deployToken, release, released, running } from './support.js'

const TASK = 'fly_app_console'
const tasksIn = (fly) => fly.machinesOf('shop').filter(({ config }) => config.metadata.fly_process_group === TASK)

describe('run', () => {
  test('it has the live image, env and secrets, takes no traffic, shows its output and leaves nothing', async () => {
    const simulation = await released(1, { rest: '[[mounts]]\nsource = "data"\ndestination = "/data"' })
    const { fly } = simulation
    setSecrets(fly, fly.apps.get('shop'), { KEY: 'the-value' })
    simulation.write(release(2))
    // The sandbox leaves every third finished machine standing.
    for (const word of ['one', 'two', 'three']) {
      let task
      after(simulation.sandbox, endsWith('/start'), () => ([task] = tasksIn(fly)))
      const run = await simulation.runCommand({ command: `echo ${word}` })
      expect([run.result, run.log.match(new RegExp(`${task.id}: ${word}$`, 'gm')).length]).toEqual(['applied', 1])
      expect(task.config).toMatchObject({ image: fly.machinesOf('shop')[0].config.image, env: { MODE: 'mode-1' } })
      expect([task.config.services, task.config.mounts, task.secrets.has('KEY')]).toEqual([undefined, undefined, true])
      await simulation.pass()
      expect([tasksIn(fly), leasesLeft(fly)]).toEqual([[], []])
    }
  })

  test('a token that may not read logs changes no result', async () => {
    const { runCommand, fly } = await released(1)
    const host = { env: deployToken(fly) }
    expect(await runCommand({ command: 'echo hello' }, host)).toMatchObject({
      result: 'applied',
      log: expect.stringContaining('may not read logs'),
    })
    expect((await runCommand({ command: 'sh -c "exit 3"' }, host)).outcome.units).toMatchObject([
      { status: 'failed', exitCode: 3 },
    ])
  })

  test('output longer than a page of the log comes whole and in order', async () => {
    const { runCommand } = await released(1)
    const numbers = Array.from({ length: 250 }, (_, index) => `line-${index}`)
    const { log } = await runCommand({ command: ['sh', '-c', numbers.map((each) => `echo ${each}`).join(';')] })
    expect(log.match(/(?<=: )line-\d+$/gm)).toEqual(numbers)
  })

  test('a cancelled run names the task, which a deploy leaves to finish', async () => {
    const simulation = await released(1, { quirks: { alwaysAutoDestroys: true, neverDropsStarts: true } })
    const { fly } = simulation
    const controller = new AbortController()
    after(simulation.sandbox, endsWith('/start'), () => controller.abort())
    const run = await simulation.runCommand({ command: 'sleep 900' }, { signal: controller.signal })
    const [task] = tasksIn(fly)
    expect(run.errors).toContain(`left to finish on machine ${task.id}`)
    await simulation.pass()
    expect((await simulation.deploy(release(2))).unmanaged).toEqual([])
    expect(task.state).toBe('started')
    await simulation.pass(900_000)
    expect(tasksIn(fly)).toEqual([])
  })

  test('a run that is cancelled before the start removes its machine', async () => {
    const simulation = await released(1, { quirks: { promptMachines: true } })
    const controller = new AbortController()
    after(simulation.sandbox, isCreate, () => controller.abort())
    const transport = (send) => (request) =>
      send(request.url.endsWith('/machines') ? { ...request, signal: undefined } : request)
    const run = await simulation.runCommand({ command: 'true' }, { signal: controller.signal, transport })
    await simulation.pass()
    expect([run.errors, tasksIn(simulation.fly)]).toEqual([expect.stringContaining('was not started'), []])
  })

  test('`env` reaches the command, and `image` is refused', async () => {
    const team = await teamIn(simulate()).launch(release(1))
    let task
    after(team.sandbox, endsWith('/start'), () => ([task] = tasksIn(team.fly)))
    await team.dispatch({ mode: 'run', command: 'purge', env: 'DRY_RUN=1' })
    expect(task.config.env).toMatchObject({ DRY_RUN: '1', MODE: 'mode-1' })
    expect(await team.dispatch({ mode: 'run', command: 'purge', image: 'acme/shop:2' })).toMatchObject({
      passed: false,
      writes: [],
    })
  })

  test('an app with no machine is an error that writes nothing', async () => {
    const { runCommand, fly } = simulate(release(1))
    fly.addApp('shop')
    expect(await runCommand({ command: 'true' })).toMatchObject({
      errors: expect.stringContaining('Deploy the app first'),
      writes: [],
    })
  })

  test.each([
    ['bin/seed --all\n', ['bin/seed', '--all']],
    ['bin/seed \\\n  --all', ['bin/seed', '--all']],
    ["sh -c 'a\nb && c'", ['sh', '-c', 'a\nb && c']],
    ['migrate\nseed', 'several commands'],
    ['migrate && seed', 'several commands'],
    ['dump > file', 'redirection'],
    ["tr '|' \\; # a & b", ['tr', '|', ';']],
    ['echo "open', 'open quote'],
    [' # nothing', 'empty'],
  ])('the command %j', (text, wanted) => {
    if (typeof wanted === 'string') expect(() => commandWords(text)).toThrow(wanted)
    else expect(commandWords(text)).toEqual(wanted)
  })
})

describe('post_deploy', () => {
  const manifest = (command, more = '') => ({
    'flyplan.yml': `apps: { shop: { config: fly.toml, post_deploy: "${command}"${more} } }`,
  })

  test('it runs once after each release, and not for scaling, an empty plan or a rollback', async () => {
    const simulation = await released(2, { files: manifest('warm') })
    const { fly } = simulation
    expect(fly.moments.findLast(({ group, event }) => group === TASK && event === 'start').image).toMatch(/shop:2@/)
    await simulation.deploy()
    await simulation.deploy(manifest('warm', ', scale: { app: 3 }'))
    await simulation.rollback()
    expect(startsIn(fly, TASK)).toBe(2)
  })

  test('if it fails so does the run, nothing is restored, and it is pending until it succeeds', async () => {
    const simulation = await released(1)
    const { fly } = simulation
    simulation.write({ ...release(2), ...manifest('false') })
    for (let attempt = 0; attempt < 2; attempt++) {
      expect((await simulation.apply()).errors).toContain('The post_deploy command exited with code 1')
      expect(running(fly)).toEqual(['acme/shop:2 mode-2'])
      expect((await simulation.plan()).changes).toMatchObject([{ title: 'post_deploy command', impact: 'none' }])
    }
    const from = fly.moments.length
    expect((await simulation.deploy(manifest('true'))).result).toBe('applied')
    expect([startsIn(fly, TASK, from), startsIn(fly, 'app', from)]).toEqual([1, 0])
  })

  test('it does not run for a rollout that failed', async () => {
    const simulation = await released(1, { files: manifest('warm') })
    simulation.write(release(2, { image: 'acme/broken:2' }))
    await simulation.apply()
    await simulation.deploy(release(1))
    expect(startsIn(simulation.fly, TASK)).toBe(1)
  })
})

describe("a failed rollout's log lines", () => {
  async function crash(inputs, { isPrivate = true, env = () => ({}) } = {}) {
    const team = await teamIn(simulate()).launch({
      ...release(1),
      'flyplan.yml': 'apps: { shop: { config: fly.toml } }',
    })
    const { fly, repository, sandbox } = team
    repository.isPrivate = isPrivate
    for (const machine of fly.machinesOf('shop')) machine.print('said by the old version')
    const pull = await team.propose({ 'fly.toml': (old) => old.replace('shop:1', 'flaky:2') })
    after(sandbox, isUpdate, ({ path }) => {
      const machine = fly.machinesOf('shop').find(({ id }) => path.endsWith(id))
      fly.timeline.after(6000, () => machine.print('panic: password=hunter2'))
    })
    const run = await team.run(repository.merge(pull), inputs, { env: env(fly) })
    expect(run.annotations.join()).toContain('exited with code 2')
    expect(running(fly)).toEqual(['acme/shop:1 mode-1'])
    expect([...team.comments(pull), run.summary, ...run.annotations].join()).not.toContain('hunter2')
    return { ...run, report: team.comments(pull)[1] }
  }

  test("they go to the run's log, to which the comment links", async () => {
    const { log, report } = await crash({})
    expect(log).toMatch(/panic: password[^]*Main child exited/)
    expect(log).not.toContain('said by the old version')
    expect(report).toMatch(/\[The run's log\]\(.*\/actions\/runs\/1\)/)
  })

  test('a public repository needs `logs: true`', async () => {
    const { log } = await crash({}, { isPrivate: false })
    expect([log.includes('hunter2'), log.includes('`logs: true`')]).toEqual([false, true])
    expect((await crash({ logs: 'true' }, { isPrivate: false })).log).toContain('hunter2')
  })

  test('a token that may not read them gives the same result', async () => {
    expect((await crash({}, { env: deployToken })).log).toContain('may not read logs')
  })
})
