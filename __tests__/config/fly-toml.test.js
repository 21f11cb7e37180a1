import { symlinkSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import { ConfigError, formatDiagnostic } from '../../src/base/errors.ts'
import { formatDuration, parseDuration } from '../../src/config/duration.ts'
import { workingTree } from '../../src/config/files.ts'
import { loadProject } from '../../src/engine/load-project.ts'
import { splitCommand } from '../../src/targets/fly/config/fly-toml/split-command.ts'
import { groupConfig } from '../../src/targets/fly/config/fly-toml/translate.ts'
import { memoryMb, volumeGb } from '../../src/targets/fly/config/sizes.ts'
import { scratch } from '../support/scratch.js'

async function loadFrom(files, file) {
  try {
    const { units, warnings } = await loadProject(files, file, {})
    const { config, image } = units[0].groups
    return { image, config: (group = 'app') => groupConfig(config, group), said: warnings.map(formatDiagnostic) }
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error
    return { said: error.diagnostics.map(formatDiagnostic) }
  }
}

const load = (content, { file = 'fly.toml', others } = {}) =>
  loadFrom(workingTree(scratch({ [file]: content, ...others })), file)
const app = (rest) => `app = "shop"\n${rest}\n`

describe('where flyctl silently drops or misreads something, its result is given with a warning on the line', () => {
  test.each([
    [
      '[http_service]\ninternal_prot = 80',
      (c) => c.services[0].internal_port,
      undefined,
      /^fly.toml:3: warning: .*Did you mean internal_port\?/,
    ],
    [
      '[[http_service.checks]]\n\ngrace_period = 5',
      (c) => c.services[0].checks[0].grace_period,
      '5ns',
      /^fly.toml:4: warning: .*nanoseconds/,
    ],
    ['KILL_TIMEOUT = 5', (c) => c.stop_config.timeout, '5ns', /^fly.toml:2: warning: .*nanoseconds/],
    [
      '\n[[VM]]\nmemory = "1gb"',
      (c) => c.guest,
      undefined,
      /^fly.toml:3: warning: .*VM, so it is lost. Write it as vm/,
    ],
    ['[env]\nRUBY = 3.10', (c) => c.env.RUBY, '3.1', /^fly.toml:3: warning: .*turns it into "3.1"/],
    ['kill_timeout = 1.5', (c) => c.stop_config.timeout, '1s', /^fly.toml:2: warning: .*down to 1s/],
    [
      '[[vm]]\nmemory = "1gb"\nmemory_mb = 512',
      (c) => c.guest.memory_mb,
      512,
      /^fly.toml:3: warning: memory_mb overrides/,
    ],
    [
      '[[vm]]\ncpus = 1\n[[vm]]\nmemory = "1gb"',
      (c) => c.guest.memory_mb,
      256,
      /^fly.toml:4: warning: No group uses this/,
    ],
    ['[processes]\napp = "a && b"', (c) => c.init.cmd, ['a', '&&', 'b'], /^fly.toml:3: warning: No shell runs/],
    [
      '[mounts]\nsource = "a"\ndestination = "/a"\nprocesses = ["ap"]',
      (c) => c.mounts,
      undefined,
      /^fly.toml:5: warning: .*Did you mean app\?/,
    ],
  ])('%j', async (toml, pick, value, warning) => {
    const { config, said } = await load(app(toml))
    expect(pick(config())).toEqual(value)
    expect(said).toContainEqual(expect.stringMatching(warning))
  })

  test('an integer duration in YAML', async () => {
    const { config, said } = await load('app: shop\nkill_timeout: 30\nenv: { MODE: 0755 }\n', { file: 'fly.yaml' })
    expect([config().stop_config, config().env.MODE]).toEqual([undefined, '493'])
    expect(said).toEqual([
      expect.stringMatching(/^fly.yaml:2: warning: flyctl ignores kill_timeout/),
      expect.stringMatching(/^fly.yaml:3: .*"493"/),
    ])
  })
})

test('every problem is reported at once, in order, with its line and a remedy', async () => {
  const { said } = await load(`app = "Shop"
[deploy]
strategy = "rollling"
[http_service]
internal_port = "80"
[[vm]]
size = "shared-cpu-3x"
[[files]]
guest_path = "/a"
local_path = "absent"
[[statics]]
guest_path = "public"
url_prefix = "/"
`)
  expect(said).toEqual([
    'fly.toml:1: error: "Shop" is not an app name that Fly accepts. Use up to 62 lower-case letters, digits and dashes.',
    'fly.toml:3: error: "rollling" is not a deploy strategy. Did you mean rolling?',
    'fly.toml:5: error: http_service.internal_port must be a whole number, but is the string "80". Write digits alone, without quotes.',
    expect.stringMatching(/^fly.toml:7: error: "shared-cpu-3x" is not a machine size. Did you mean shared-cpu-\dx\?/),
    expect.stringMatching(/^fly.toml:10: error: There is no file absent\./),
    expect.stringMatching(/^fly.toml:12: error: .*Tigris.*`mode: setup`/),
  ])
})

test.each([
  ['fly.toml', 'app = "shop"\n[env]\nTZ = UTC\n', /^fly.toml:3: error: This is not valid TOML/],
  ['fly.toml', 'app = "shop"\n[env]\n[env]\n', /^fly.toml:3: error: .*Merge the two/],
  ['fly.toml', 'app\u00a0= "shop"\n', /Line 1 holds a no-break space/],
  ['fly.toml', '\napp = “shop”\n', /Line 2 has curly quotes/],
  ['fly.toml', '```toml\napp = "shop"\n```\n', /Line 1 is a Markdown code fence/],
  ['fly.toml', 'app = "shop"\r[env]\r', /lone carriage return/],
  ['fly.toml', 'app = "shop"\n<<<<<<< HEAD\n', /Line 2 is left over from a merge conflict/],
  ['fly.JSON', '// note\n{\n"app": "shop"\n}', /Line 1 is a comment/],
  ['fly.json', '{\n"app": "shop",\n}', /^fly.json:3: error: This is not valid JSON/],
  ['fly.yaml', 'app: shop\nenv:\n\tA: 1\n', /^fly.yaml:3: error: This is not valid YAML/],
  ['fly.toml', Buffer.from('app = "shop"\n# caf\xe9\n', 'latin1'), /^fly.toml:2: error: The file is not valid UTF-8/],
  ['fly.toml', `a = ${'['.repeat(100_000)}`, /^fly.toml(:1)?: error: /],
])('%s that cannot be parsed names the cause (%#)', async (file, content, error) => {
  expect((await load(content, { file })).said[0]).toMatch(error)
})

test('a file reads the same however it was saved', async () => {
  const toml = app('[env]\nGREETING = "héllo"\n[http_service]\ninternal_port = 80')
  const clean = (await load(toml)).config()
  expect(clean.env.GREETING).toBe('héllo')
  for (const saved of [
    `\uFEFF${toml}`,
    toml.replaceAll('\n', '\r\n'),
    Buffer.from(`\uFEFF${toml}`, 'utf16le'),
    toml.trimEnd(),
  ]) {
    const { config, said } = await load(saved)
    expect([config(), said]).toEqual([clean, []])
  }
  const data = { app: 'shop', env: { GREETING: 'héllo' }, http_service: { internal_port: 80 } }
  for (const file of ['fly.json', 'fly.yaml'])
    expect((await load(JSON.stringify(data, null, '\t'), { file })).config()).toEqual(clean)
})

test('CRLF survives inside a multi-line string, but not after its opening quotes or a backslash', async () => {
  const { config } = await load(app('[env]\r\nA = """\r\none\r\ntwo \\\r\n  three"""\r\nB = \'\'\'\r\na\\\r\nb\'\'\''))
  expect(config().env).toMatchObject({ A: 'one\r\ntwo three', B: 'a\\\r\nb' })
})

describe('paths', () => {
  const withFile = (local) => app(`[[files]]\nguest_path = "/etc/a"\nlocal_path = "${local}"`)

  test("start from the config's folder", async () => {
    const others = { 'web/a.txt': 'inner', 'a.txt': 'outer' }
    const { config, image } = await load(`${withFile('a.txt')}[build]\ndockerfile = "../Dockerfile"`, {
      file: 'web/fly.toml',
      others,
    })
    expect(config().files).toEqual([{ guest_path: '/etc/a', raw_value: btoa('inner') }])
    expect(image).toMatchObject({ context: 'web', config: 'web/fly.toml', dockerfile: 'Dockerfile' })
  })

  test.each(['../secret', 'OUTSIDE/secret', 'link', '.git/config'])('%s is refused', async (local) => {
    const outside = scratch({ secret: 'private', 'repo/.git/config': 'token' })
    const root = path.join(outside, 'repo')
    symlinkSync(path.join(outside, 'secret'), path.join(root, 'link'))
    const files = {
      read: (file) =>
        file === 'fly.toml' ? Buffer.from(withFile(local.replace('OUTSIDE', outside))) : workingTree(root).read(file),
    }
    expect((await loadFrom(files, 'fly.toml')).said).toEqual([
      expect.stringMatching(/^fly.toml:4: error: .* is outside the repository/),
    ])
  })
})

test('no value under any key ends in a stack trace', async () => {
  const keys =
    'app env processes services ports port checks tcp_checks http_checks headers name vm memory mounts files restart deploy build compose experimental cmd http_service concurrency kill_timeout interval metrics statics machine_config release_command __proto__ constructor'
  const key = fc.constantFrom(...keys.split(' '))
  const { table } = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: 'medium' },
      fc.constantFrom(null, true, 0, -1.5, 1e30, '', '{', '1,2', '5s', '"'),
      fc.array(tie('value'), { maxLength: 2 }),
      tie('table'),
    ),
    table: fc.dictionary(key, tie('value'), { maxKeys: 4 }),
  }))
  const survives = async (data) => {
    const content = Buffer.from(JSON.stringify({ app: 'shop', ...data }))
    const { said, config } = await loadFrom(
      { read: async (file) => (file === 'fly.json' ? content : undefined) },
      'fly.json',
    )
    expect(said.every((line) => line.startsWith('fly.json'))).toBe(true)
    expect(config ? config().init : said.find((line) => line.includes('error'))).toBeDefined()
  }
  await fc.assert(fc.asyncProperty(table, survives), { seed: 2, numRuns: 1500 })
})

test.each([
  ['60s', '1m0s'],
  ['1500ms', '1.5s'],
  ['0.0015s', '1.5ms'],
  ['1h', '1h0m0s'],
  ['90us', '90µs'],
  ['-1m30s', '-1m30s'],
  ['10s', '10s'],
  ['0', '0s'],
])('the duration %s is written %s', (text, written) => {
  expect(formatDuration(parseDuration(text))).toBe(written)
})

test('any duration reads back as itself, and one with no usable unit is refused', () => {
  fc.assert(
    fc.property(fc.bigInt({ min: -(2n ** 62n), max: 2n ** 62n }), (ns) => parseDuration(formatDuration(ns)) === ns),
    { seed: 3 },
  )
  expect(['5', '1d', '', 's', '1s x'].map(parseDuration)).toEqual(Array(5).fill(undefined))
})

test('memory counts in 1024s and volumes in 1000s', () => {
  expect(['512', '1gb', '1.5 GiB', '2G', '512Mi', '0.5'].map(memoryMb)).toEqual([512, 1024, 1536, 2048, undefined, 0])
  expect(['3', '1GiB', '1500mb', '1t'].map(volumeGb)).toEqual([3, 1, 1, 1000])
})

test.each([
  [`a 'b c' "d\\"e" f\\ g`, ['a', 'b c', 'd"e', 'f g']],
  [`a '' b#c #d\ne`, ['a', '', 'b#c', 'e']],
  [`'\\n' "\\n" $HOME`, ['\\n', 'n', '$HOME']],
  ['a "b', undefined],
  ['a \\', undefined],
])('the command %j splits as flyctl splits it', (command, words) => {
  expect(splitCommand(command)).toEqual(words)
})

test.each([
  ['fly.json', '{ "app": "shop",\n"env": { "A": null } }'],
  ['fly.yaml', 'app: shop\nenv: { A: }'],
])('a null under env in %s becomes what flyctl makes of it, with a warning', async (file, text) => {
  const { config, said } = await load(text, { file })
  expect(config().env.A).toBe('<nil>')
  expect(said).toEqual([
    `${file}:2: warning: A is null, and flyctl turns it into the text "<nil>". Write "" for an empty value, or remove the key.`,
  ])
})

test('a no-break space in a command is kept as flyctl keeps it, with a warning', async () => {
  const { config, said } = await load(app('[processes]\napp = "node\u00a0main.js"'))
  expect(config().init.cmd).toEqual(['node\u00a0main.js'])
  expect(said).toEqual([expect.stringMatching(/^fly.toml:3: warning: .* holds a no-break space/)])
})
