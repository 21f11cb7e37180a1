// Fills the generated parts of docs/inputs-and-commands.md from action.yml and the command line's own help.
import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { format, resolveConfig } from 'prettier'
import { parse } from 'yaml'

const at = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url))
export const PAGE = at('docs/inputs-and-commands.md')

const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n')

export async function referencePage({ COMMANDS, SETTINGS_FLAGS, CONFIG_FLAG }) {
  const { inputs, outputs } = parse(readFileSync(at('action.yml'), 'utf8'))
  const flagRows = (flags) =>
    Object.entries(flags).map(([name, { short, value, help }]) => [
      `\`${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}\``,
      help,
    ])
  const commands = Object.entries(COMMANDS)
  const hasAll = (flags) => Object.keys(SETTINGS_FLAGS).every((flag) => flags[flag])
  const sharing = commands.filter(([, { flags }]) => hasAll(flags)).map(([name]) => `\`${name}\``)
  const ownFlags = commands.flatMap(([name, { flags }]) =>
    flagRows(
      Object.fromEntries(
        Object.entries(flags).filter(([flag]) => flag !== 'config' && !(hasAll(flags) && SETTINGS_FLAGS[flag])),
      ),
    ).map((row) => [`\`${name}\``, ...row]),
  )
  const parts = {
    inputs: table(
      ['Input', 'Default', ''],
      Object.entries(inputs).map(([name, input]) => [
        `\`${name}\``,
        input.default ? `\`${input.default}\`` : '',
        input.description,
      ]),
    ),
    outputs: table(
      ['Output', ''],
      Object.entries(outputs).map(([name, { description }]) => [`\`${name}\``, description]),
    ),
    commands: [
      table(
        ['Command', ''],
        commands.map(([name, { operands, summary }]) => [`\`${[name, operands].filter(Boolean).join(' ')}\``, summary]),
      ),
      `Every command takes \`--config\` and \`--help\`. These mirror the inputs, for ${sharing.join(', ')}:`,
      table(['Flag', ''], flagRows({ ...CONFIG_FLAG, ...SETTINGS_FLAGS })),
      table(['Command', 'Its own flags', ''], ownFlags),
    ].join('\n\n'),
  }
  const page = readFileSync(PAGE, 'utf8').replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n\n${parts[name]}\n\n${end}`,
  )
  return format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const contents = "export * from './src/cli/commands.ts'; export * from './src/cli/flags.ts'"
  const skipCommands = {
    name: 'skip-commands',
    setup: ({ onResolve }) =>
      onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined)),
  }
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: at('') },
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    plugins: [skipCommands],
  })
  writeFileSync(
    PAGE,
    await referencePage(await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)),
  )
}
