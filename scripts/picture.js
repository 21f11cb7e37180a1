// Renders Markdown roughly as GitHub does, and takes a picture of it with Chromium.
//   node scripts/picture.js                      docs/plan-comment.png, from the demo's first comment
//   node scripts/picture.js FILE.md OUT.png [HEIGHT]
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import MarkdownIt from 'markdown-it'

const [source, picture = 'docs/plan-comment.png', height = '492'] = process.argv.slice(2)

function demoComment() {
  const output = execFileSync(process.execPath, ['dist/cli.js', 'demo'], { encoding: 'utf8' })
  return /(^ {2}│.*\n)+/m.exec(output)[0].replace(/^ {2}│ ?/gm, '')
}

const KINDS = { '+': 'added', '-': 'removed', '#': 'remark' }
const markdown = new MarkdownIt({
  html: true,
  highlight: (code, language) =>
    language === 'diff'
      ? code.replace(
          /.*\n/g,
          (line) => `<span class="${KINDS[line[0]] ?? ''}">${markdown.utils.escapeHtml(line)}</span>`,
        )
      : '',
})
const body = markdown
  .render(source ? readFileSync(source, 'utf8') : demoComment())
  .replace(
    /<blockquote>\s*<p>\[!(\w)(\w+)\]<\/p>/g,
    (_, first, rest) => `<blockquote class="${first}"><b>${first}${rest.toLowerCase()}</b>`,
  )

const STYLE = `
body { margin: 8px; font: 14px/1.5 'Liberation Sans', sans-serif, 'Noto Color Emoji'; color: #1f2328 }
article { border: 1px solid #d1d9e0; border-radius: 6px } main { padding: 0 16px }
header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; color: #59636e }
code { font: 12px/1.5 'Liberation Mono', monospace; background: #eff1f3; padding: 2px 4px; border-radius: 6px }
pre { background: #f6f8fa; padding: 12px; border-radius: 6px; overflow: auto } pre code { background: none; padding: 0 }
pre span { display: block } .added { background: #dafbe1; color: #116329 } .removed { background: #ffebe9; color: #82071e }
.remark { color: #59636e } table { border-collapse: collapse; margin-bottom: 16px } td, th { border: 1px solid #d1d9e0; padding: 6px 13px }
blockquote { margin: 16px 0; padding: 4px 16px; border-left: 4px solid #9a6700 } .C { border-color: #d1242f } .C > b { color: #d1242f }`

const scratch = mkdtempSync(path.join(tmpdir(), 'flyplan-picture-'))
try {
  const page = path.join(scratch, 'comment.html')
  writeFileSync(
    page,
    `<meta charset="utf-8"><style>${STYLE}</style><article><header><b>github-actions</b> commented</header><main>${body}</main></article>`,
  )
  const quiet = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map(
    (feature) => `--disable-${feature}`,
  )
  const flags = [
    '--headless',
    '--no-first-run',
    '--hide-scrollbars',
    ...quiet,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ]
  const shot = [
    `--user-data-dir=${scratch}`,
    `--window-size=720,${height}`,
    '--force-device-scale-factor=1.5',
    `--screenshot=${path.resolve(picture)}`,
  ]
  execFileSync(process.env.CHROMIUM ?? 'chromium', [...flags, ...shot, `file://${page}`], { stdio: 'ignore' })
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
