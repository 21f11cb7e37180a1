/** Foreign text stays text: checked with a real CommonMark parser, and with the runner's rules for commands. */
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { joinPlans } from '../../src/model/unit-plan.ts'
import { logText } from '../../src/report/escape.ts'
import { toMarkdown } from '../../src/report/markdown.ts'
import { planText, resultText } from '../../src/report/terminal.ts'
import { startProject } from '../support/project.js'
import { teamIn, toml } from './team.js'

const PIECES = [
  ...['`', '``', '```', '~~~', '|', '\\', '\n', '\n\n', '\r', ' ', '    ', '\t', '\0', '\x1b[31m', '\u2028', '\u202e'],
  ...['<b>', '</details>', '</code>', '<!--', '-->', '&lt;', '&#64;', '[a](b)', '![', ']', '*', '**', '_', '~~', '$'],
  ...['@name', '@', '#12', '#', 'GH-3', 'http://a.example', 'www.a.example', '- ', '+ ', '1. ', '> ', '===', '---'],
  ...['::error::', ':', '##[', '##[error]', 'a', 'é'],
]
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(''))
// The example becomes a closing fence only once its control character is removed.
const RUNS = { seed: 5, numRuns: 600, examples: [['\n``\0`\n']] }

const markdown = new MarkdownIt({ html: true })
const COMMAND = /^\s*::|##\[/m

/** An outcome with the text in every place that can hold a user's or a server's. */
function outcomeWith(text) {
  const notices = [{ unit: text, message: `${text}z` }]
  const fields = [
    { path: text, before: text, after: text, drift: true, forces_replacement: true, keepSnippet: `z${text}` },
  ]
  const changes = [
    { unit: text, address: text, title: text, count: 1, action: 'replace', impact: 'replace', fields, notes: [text] },
  ]
  const plan = joinPlans([{ changes, warnings: notices, unknown: notices, unmanaged: notices, facts: [`${text}z`] }])
  const errors = [{ severity: 'error', message: text, file: text }]
  const notes = [`z${text.replace(/[\r\n]/g, '')}z`, `z\n${text}z`]
  const unit = { name: text, status: 'held', plan, errors, notes, held: { id: 'id', changes } }
  return { mode: 'apply', config: text, diagnostics: [], units: [unit] }
}

/** What a page is made of, less its text and code spans; and that text, where GitHub looks for mentions and links. */
function parse(page) {
  const tokens = markdown.parse(page, {}).flatMap((token) => token.children ?? token)
  const isText = ({ type }) => ['text', 'code_inline'].includes(type)
  const isHtml = ({ type }) => type.startsWith('html')
  const decode = (html) => markdown.utils.unescapeAll(html.replace(/<.*?>/g, ' '))
  return {
    shape: tokens
      .filter((token) => !isText(token))
      .map((token) => (isHtml(token) ? token.content.match(/<.*?>/gs).join() : token.type)),
    text: tokens
      .map((token) => {
        if (token.type === 'text') return token.content
        return isHtml(token) ? decode(token.content) : ' '
      })
      .join(''),
  }
}

const pageWith = (text) => toMarkdown(outcomeWith(text), { budget: 1e6, footer: `${text}z` })
const LIVE = /@\w|#\d|GH-\d|:\/\/|www\.\w/

test('no text changes the shape of a comment, mentions anyone or makes a link', () => {
  const { shape } = parse(pageWith('plain'))
  fc.assert(
    fc.property(hostile, (text) => {
      const page = parse(pageWith(text))
      expect(page.shape).toEqual(shape)
      expect(page.text).not.toMatch(LIVE)
    }),
    RUNS,
  )
})

test('no text becomes a workflow command', () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const outcome = outcomeWith(text)
      for (const log of [logText(text), planText(outcome, false), resultText(outcome, false)]) {
        expect(log).not.toMatch(COMMAND)
      }
    }),
    RUNS,
  )
})

test('an env name, its value and a message from Fly stay text in the comments, the summary and the log', async () => {
  const text = '``` | <img src=x> @name -->\n::error::planted\n##[error]planted'
  const team = await teamIn(await startProject()).launch()
  const pull = team.repository.openPull({
    'fly.toml': toml({ rest: `[env]\n"<i>@name|\`" = ${JSON.stringify(text)}` }),
  })
  const plan = await team.run(team.repository.pullEvent(pull))
  team.sandbox.fail({ method: 'POST', path: /machines\/\w+$/ }, { status: 400, body: { error: text } })
  const apply = await team.merge(pull)
  expect([plan.result, apply.result]).toEqual(['planned', 'failed'])

  expect(team.comments(pull)).toHaveLength(2)
  for (const page of [...team.comments(pull), plan.summary, apply.summary]) {
    const html = markdown.render(page)
    expect(html).toContain('| &lt;img src=x&gt; @name --&gt;')
    expect(html).not.toMatch(/<img|<i>/)
    expect(parse(page).text).not.toContain('@name')
  }
  const commands = (plan.log + apply.log).split('\n').filter((line) => COMMAND.test(line))
  expect(commands).toEqual([expect.stringMatching(/^::error title=flyplan::.*planted/)])
  expect(commands[0]).not.toContain('##[')
})
