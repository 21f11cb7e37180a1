/** Full disks, missing folders and closed pipes give a message, and never cut an apply short. */
import { existsSync } from 'node:fs'
import path from 'node:path'
import { imagesOf, webApp } from './support/configs.js'
import { BUILD, execute, flyplan, startProject } from './support/project.js'
import { scratch } from './support/scratch.js'

const FILES = { 'fly.toml': webApp() }
const FULL = '/dev/full'
const withFullDisk = existsSync(FULL) ? test : test.skip
const missing = () => path.join(scratch(), 'none')
const underAFile = () => path.join(scratch({ file: '' }), 'file', 'folder')

function expectMessage({ code, output }, status, message) {
  expect(output).toMatch(message)
  expect(output).not.toMatch(/bug in flyplan|\n\s+at /)
  expect(code).toBe(status)
}

/** `CLI` in the script stands for the command line. */
const inShell = ({ folder, server }, script) =>
  execute('sh', ['-c', script.replace('CLI', '"$0" "$1"'), process.execPath, path.join(BUILD, 'cli.js')], {
    cwd: folder,
    env: server.env,
  })

withFullDisk('with a full stdout an apply finishes, and then fails for the lost output', async () => {
  const project = await startProject(FILES)
  expectMessage(await inShell(project, `CLI apply -y --settle 0s >${FULL}`), 1, /Could not write to stdout: ENOSPC/)
  expect((await project.plan()).changes).toEqual([])
})

withFullDisk('with a full stderr an apply finishes and passes', async () => {
  const project = await startProject(FILES)
  expectMessage(await inShell(project, `CLI apply -y --settle 0s 2>${FULL}`), 0, /Applied to shop/)
})

withFullDisk('a plan that was cut short on its way to a file fails', async () => {
  const project = await startProject({ 'fly.toml': webApp({ rest: `[env]\nA = "${'a'.repeat(5000)}"` }) })
  expectMessage(await inShell(project, 'ulimit -f 1; CLI plan --json >plan.json'), 1, /Could not write to stdout/)
})

test.each(['sandbox', 'demo'])('%s names TMPDIR when that folder is missing, and ends', async (command) => {
  expectMessage(await flyplan(command, { env: { TMPDIR: missing() } }), 1, /ENOENT.*none.*TMPDIR/)
})

test.each([missing, underAFile])('a download blames the temporary folder, not the network (%#)', async (folder) => {
  const { cli } = await startProject({ 'flyplan.yml': 'tools: { flyctl: latest }' })
  const run = await cli('lock', { env: { TMPDIR: folder() } })
  expectMessage(run, 1, /Could not use a local file or folder.*TMPDIR/)
  expect(run.output).not.toMatch(/network|Trying again/)
})

describe('the Action', () => {
  /** Deploys a second image under these conditions, and insists that it went live. */
  async function deploy(env, onStart) {
    const { action, repository, fly } = await startProject()
    const manifest = 'apps: { shop: { config: fly.toml, rollout: { settle: 0s } } }'
    await action(repository.push({ ...FILES, 'flyplan.yml': manifest }), { unreviewed: 'all' })
    const run = await action(repository.push({ 'fly.toml': webApp({ image: 'acme/shop:2' }) }), {}, { env, onStart })
    expect(imagesOf(fly)).toEqual(['acme/shop:2', 'acme/shop:2'])
    expect(run.output + run.summary).not.toContain('Nothing was done')
    return run
  }

  test('sets the other outputs when the plan file cannot be written', async () => {
    const run = await deploy({ RUNNER_TEMP: missing() })
    expectMessage(run, 1, /The result above stands.*RUNNER_TEMP/)
    expect(run.outputs).toMatchObject({ result: 'applied', changed: 'true' })
  })

  test('finishes when nobody reads its log', async () => {
    const run = await deploy({}, (child) => child.stdout.destroy())
    expect(run).toMatchObject({ code: 0, stderr: '', outputs: { result: 'applied' } })
  })

  test.each([
    ['GITHUB_OUTPUT', 1, /The result above stands.*Could not write GITHUB_OUTPUT/],
    ['GITHUB_STATE', 0, /Could not write GITHUB_STATE/],
    ['GITHUB_STEP_SUMMARY', 0, /Could not write the job summary/],
  ])('applies although %s cannot be written', async (variable, status, message) => {
    expectMessage(await deploy({ [variable]: missing() }), status, message)
  })

  test.each([
    [missing, /ENOENT/],
    [() => path.join(scratch({ event: '{"a' }), 'event'), /is not a JSON object/],
  ])('says what is wrong with the event file (%#)', async (file, message) => {
    const { action, repository } = await startProject()
    expectMessage(await action(repository.push(FILES), {}, { env: { GITHUB_EVENT_PATH: file() } }), 1, message)
  })
})
