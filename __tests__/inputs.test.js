/** Inputs, flags and tokens as people type and paste them. */
import { readInputs } from '../src/action/inputs.ts'
import { Arguments, settingsOf } from '../src/cli/flags.ts'
import { namesIn } from '../src/config/settings.ts'
import { site, withCoolify } from './coolify/support.js'
import { webApp } from './support/configs.js'
import { simulate } from './support/simulation.js'

const read = (given) => readInputs((name) => given[name] ?? '')

describe.each([
  ['env', 'env'],
  ['vars', 'vars'],
  ['build-args', 'buildArgs'],
  ['build-secrets', 'buildSecrets'],
])('the %s input', (input, setting) => {
  test('skips comments and blank lines, and the spaces around an entry', () => {
    const { settings, warnings } = read({ [input]: '#OLD=1\r\n  # a note\n\n A=b=c#d  \rB = 2\nC=\nD={"a": "b"}' })
    expect([settings[setting], warnings]).toEqual([{ A: 'b=c#d', B: '2', C: '', D: '{"a": "b"}' }, []])
  })

  test.each([
    ['"s3cret two"', 'has quotes'],
    ["'s3cret'", 'has quotes'],
    ['s3cret # why', 'has a #'],
  ])('keeps %s as it is, with a warning that does not show it', (value, text) => {
    const { settings, warnings } = read({ [input]: `# note\nA=${value}` })
    expect(settings[setting]).toEqual({ A: value })
    expect(warnings).toMatchObject([{ message: expect.stringContaining(`Line 2 of the \`${input}\` input ${text}`) }])
    expect(JSON.stringify(warnings)).not.toContain('s3cret')
  })

  test.each(['"A=1"', '//A=1', ';A=1', '- A=1', 'export A=1', '--env=A=1', '\u200bA=1', '=1', 'A: 1'])(
    'refuses %j',
    (line) => expect(() => read({ [input]: `B=1\n${line}` })).toThrow(/^Line 2 of the `.*` input is not NAME=VALUE.$/),
  )
})

test('a flag keeps its value exactly', () => {
  const { env } = settingsOf(new Arguments({ env: ['A="x" # y ', 'B=1\n2', '#C=3'] }, []))
  expect(env).toEqual({ A: '"x" # y ', B: '1\n2' })
})

test('a list of names can have comments and quotes', () => {
  expect(read({ only: '# db\n"web", \'api\' # and not worker\n#cron\nsite' }).settings.only).toEqual([
    'web',
    'api',
    'site',
  ])
  expect(namesIn(['`0a1b`,"2c3d" # from Monday'])).toEqual(['0a1b', '2c3d'])
})

test.each(['# web', '""'])('`only` set to %s does not come to mean every unit', (only) => {
  expect(() => read({ only })).toThrow('but no name')
  expect(() => settingsOf(new Arguments({ only: [only] }, []))).toThrow('but no name')
})

test('the warning about a value reaches the run', async () => {
  const { repository, action } = simulate()
  const run = await action(repository.pullEvent(repository.openPull({ 'fly.toml': webApp() })), { env: 'A="b"' })
  expect(run).toMatchObject({ passed: true, annotations: [expect.stringContaining('has quotes')] })
})

describe.each(['abcd\nefgh', 'abcd\r\n  efgh', 'abcd efgh', 'abcd\u200befgh', '“abcdefgh”', '"abcdefgh"'])(
  'the token %j is refused before it is sent',
  (token) => {
    test('to Coolify', async () => {
      const { errors, exchanges } = await withCoolify(site()).plan({ coolifyToken: token })
      expect([errors, exchanges]).toEqual([expect.stringContaining('The Coolify token holds'), []])
      expect(errors).not.toMatch(/abcd|efgh/)
    })

    test('to GitHub', async () => {
      const { repository, action, sandbox } = simulate()
      const run = await action(repository.push({ 'fly.toml': webApp() }), { 'github-token': token })
      expect(run).toMatchObject({ passed: false, annotations: [expect.stringContaining('The GitHub token holds')] })
      expect([JSON.stringify(run).includes('abcd'), sandbox.exchanges]).toEqual([false, []])
    })
  },
)
