/** What flyplan sends, put through the YAML library that Coolify uses, in the way that Coolify uses it. */
import { execFileSync } from 'node:child_process'
import { composeOf } from '../../src/targets/coolify/config/compose.ts'
import { parseYaml } from '../../src/config/document/yaml.ts'
import { Diagnostics } from '../../src/config/diagnostics.ts'
import { encodeCompose } from '../../src/targets/coolify/apply/create.ts'
import { wantedSections } from '../../src/targets/coolify/plan/sections.ts'
import { TRICKY } from '../coolify/tricky.js'

const SAVE = `require 'Symfony/Component/Yaml/autoload.php';
use Symfony\\Component\\Yaml\\Yaml;
$sent = Yaml::parse(base64_decode(stream_get_contents(STDIN)));
echo Yaml::dump(Yaml::parse(Yaml::dump($sent, 10, 2, Yaml::DUMP_MULTI_LINE_LITERAL_BLOCK)), 10, 2);`

const read = (text) => composeOf(parseYaml(text, 'yaml', new Diagnostics('compose.yml')))
const sectionsOf = (compose) => Object.fromEntries(wantedSections({ compose, domains: {}, env: {} }))
const saved = (encoded) => sectionsOf(read(execFileSync('php', ['-r', SAVE], { input: encoded, encoding: 'utf8' })))

const TEXTS = [
  ...['yes', 'null', '~', '', '1e3', '0x1F', '.5', '+1', '12:30', '2024-01-15 10:00:00', '1_000', '007'],
  ...[
    '*a',
    '&a',
    '!a',
    '- a',
    'a: b',
    'a #b',
    '"a"',
    "it's",
    '{a}',
    '%a',
    '@a',
    ' a ',
    '\\n',
    '\t',
    '\u001b[0m',
    '\u00a0é🌍',
  ],
  ...['a\nb', 'a\n\n', '\na', '  a\nb\n', 'a\r\nb', 'a \n b\n', '# a\nb', 'a\n---\nb', '\n  a\n', 'a\n \nb'],
]

test('a compose file comes back equal', () => {
  expect(saved(encodeCompose(read(TRICKY)))).toEqual(sectionsOf(read(TRICKY)))
})

test('it would not, were it sent as it is written', () => {
  const { environment } = saved(Buffer.from(TRICKY).toString('base64'))['compose.services.worker']
  expect(environment).toMatchObject({ PYTHON: '3.1', SINCE: '1705276800', LIMIT: '1000' })
})

test.each(TEXTS)('the text %j comes back equal', (text) => {
  const compose = { services: { web: { environment: { A: text }, command: [text, 'b'], image: 'web' } } }
  expect(saved(encodeCompose(compose))).toEqual(sectionsOf(compose))
})
