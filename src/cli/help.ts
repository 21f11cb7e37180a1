import { type Command, COMMANDS } from './commands.ts'
import { CONFIG_FLAG, type Flags } from './flags.ts'

export const flagsOf = (command: Command): Flags => ({
  ...CONFIG_FLAG,
  ...command.flags,
  help: { short: 'h', help: 'Show this help' },
})

function columns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n')
}

export function generalHelp(): string {
  const commands = columns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]))
  return `Usage: flyplan COMMAND [FLAGS]\n\n${commands}\n\nThe Fly token is read from FLY_API_TOKEN. For a command's flags: flyplan COMMAND --help`
}

export function commandHelp(name: string, command: Command): string {
  const rows = Object.entries(flagsOf(command)).map(([flag, { short, value, repeats, help }]): [string, string] => [
    `${short ? `-${short}, ` : '    '}--${flag}${value ? ` ${value}` : ''}`,
    repeats ? `${help}; may be repeated` : help,
  ])
  const { operands = '' } = command
  // Nothing after `--` is a flag.
  const usage = (operands.startsWith('--') ? [name, '[FLAGS]', operands] : [name, operands, '[FLAGS]'])
    .filter(Boolean)
    .join(' ')
  return `Usage: flyplan ${usage}\n\n${command.summary}\n\n${columns(rows)}`
}
