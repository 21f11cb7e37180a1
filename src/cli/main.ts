#!/usr/bin/env node
import { parseArgs } from 'node:util'
import packageJson from '../../package.json' with { type: 'json' }
import { diagnosticsOf, messageOf, UserError } from '../base/errors.ts'
import { mapValues } from '../base/json.ts'
import { guardOutput } from '../base/output-streams.ts'
import { nearest, suggest } from '../base/words.ts'
import { type Command, COMMANDS } from './commands.ts'
import { print, tell, tellDiagnostics } from './console.ts'
import { Arguments } from './flags.ts'
import { commandHelp, flagsOf, generalHelp } from './help.ts'

const FLAG_TABLE = "docs/from-flyctl.md says what takes the place of each of flyctl's flags."
const FLYCTL_FLAG =
  /^((remote|local|build|update)-only|detach|strategy|ha|no-cache|depot|buildkit|nixpacks|vm-.*|file-.*|regions|image-label|build-target|ignorefile|access-token|flycast|no-public-ips|smoke-checks|max-unavailable|process-groups|primary-region|skip-release-command|.*-timeout)$/

function parse(name: string, command: Command, args: string[]): Arguments {
  const options = mapValues(flagsOf(command), ({ value, short, repeats }) => ({
    type: value ? ('string' as const) : ('boolean' as const),
    multiple: Boolean(repeats),
    ...(short && { short }),
  }))
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: command.operands !== undefined })
    return new Arguments(values, positionals)
  } catch (error) {
    const unknown = /^Unknown option '--([^']+)'/.exec(messageOf(error))?.[1]
    const guess = unknown && nearest(unknown, Object.keys(options))
    const message = unknown ? `flyplan ${name} has no flag --${unknown}.` : `${messageOf(error).replace(/\.$/, '')}.`
    if (unknown && FLYCTL_FLAG.test(unknown))
      throw new UserError(message, `That is a flag of \`flyctl deploy\`. ${FLAG_TABLE}`)
    throw new UserError(message, guess ? `Did you mean --${guess}?` : `See flyplan ${name} --help.`)
  }
}

async function main([name, ...rest]: string[]): Promise<number> {
  if (name === undefined) {
    tell(generalHelp())
    return 1
  }
  if (name === 'help' && rest[0]) return main([rest[0], '--help'])
  if (['help', '--help', '-h', '--version'].includes(name)) {
    print(name === '--version' ? packageJson.version : generalHelp())
    return 0
  }
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined
  if (name === 'deploy')
    throw new UserError(
      'flyplan has no command "deploy".',
      `Use \`flyplan apply\`, which shows its plan and asks first. ${FLAG_TABLE}`,
    )
  if (!command) throw new UserError(`flyplan has no command "${name}".`, suggest(name, Object.keys(COMMANDS)))
  const args = parse(name, command, rest)
  if (!args.has('help')) return (await command.load()).run(args)
  print(commandHelp(name, command))
  return 0
}

guardOutput()

process.exitCode = await main(process.argv.slice(2)).catch((error: unknown) => {
  tellDiagnostics(diagnosticsOf(error))
  return 1
})
