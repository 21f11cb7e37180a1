import { APP_FLAGS, type Arguments, type Flag, type Flags, SETTINGS_FLAGS } from './flags.ts'

export interface Command {
  summary: string
  /** Its positional arguments, as shown in the help. Without this it takes none. */
  operands?: string
  flags: Flags
  /** Loaded on demand, to keep start-up short. `run` gives the exit code. */
  load(): Promise<{ run(args: Arguments): Promise<number> }>
}

const SETTLE_FLAG: Flag = {
  value: 'DURATION',
  help: 'How long to watch the first machine of each group (default: 10s)',
}
const ROLLOUT_FLAGS: Flags = {
  yes: { short: 'y', help: 'Do not ask' },
  settle: SETTLE_FLAG,
}

export const COMMANDS: Record<string, Command> = {
  init: {
    summary: 'Write the GitHub workflow for the apps in this repository.',
    flags: {
      app: { value: 'NAME', short: 'a', help: 'The one app to deploy, where a config serves several' },
      previews: { help: 'Also give each pull request a preview' },
      action: { value: 'REPO@REF', help: 'Where the workflow takes flyplan from (default: OWNER/flyplan@v1)' },
    },
    load: () => import('./init.ts'),
  },
  plan: {
    summary: 'Show what applying would change. Writes nothing.',
    flags: {
      ...SETTINGS_FLAGS,
      json: { help: 'Print the plan as JSON' },
      'detailed-exitcode': { help: 'Exit with 2 if there are changes or the plan is incomplete' },
    },
    load: () => import('./plan.ts'),
  },
  apply: {
    summary: 'Plan, ask, apply, and read the result back.',
    flags: { ...SETTINGS_FLAGS, ...ROLLOUT_FLAGS },
    load: () => import('./apply.ts'),
  },
  build: {
    summary: 'Build and push the images. Touches no machine.',
    flags: SETTINGS_FLAGS,
    load: () => import('./build.ts'),
  },
  releases: {
    summary: "List an app's releases, newest first.",
    flags: { ...APP_FLAGS, json: { help: 'Print JSON' } },
    load: () => import('./releases.ts'),
  },
  rollback: {
    summary: "Put back an earlier release's image and machine config.",
    flags: {
      ...APP_FLAGS,
      to: { value: 'VERSION', help: 'The release to go back to (default: the last good one before the live one)' },
      ...ROLLOUT_FLAGS,
    },
    load: () => import('./rollback.ts'),
  },
  logs: {
    summary: "Print an app's last hundred log lines.",
    flags: { ...APP_FLAGS, machine: { value: 'ID', help: 'Only those of this machine' } },
    load: () => import('./logs.ts'),
  },
  run: {
    summary: "Run one command on a machine of its own, with the app's live image, env and secrets.",
    operands: '-- COMMAND...',
    flags: {
      ...APP_FLAGS,
      env: { value: 'NAME=VALUE', short: 'e', repeats: true, help: 'An extra variable for the command' },
    },
    load: () => import('./run.ts'),
  },
  preview: {
    summary: "Make, delete, list or sweep pull requests' previews.",
    operands: 'up|down|list|sweep',
    flags: {
      ...SETTINGS_FLAGS,
      pr: { value: 'N', help: "The pull request's number" },
      repo: { value: 'OWNER/NAME', help: "The repository (default: GITHUB_REPOSITORY, else git's origin)" },
      json: { help: 'Print the list as JSON' },
      settle: SETTLE_FLAG,
    },
    load: () => import('./preview.ts'),
  },
  validate: { summary: 'Check the config offline.', flags: SETTINGS_FLAGS, load: () => import('./validate.ts') },
  render: {
    summary: "Print a fly.toml's Machine configs as JSON, offline.",
    flags: {},
    load: () => import('./render.ts'),
  },
  import: {
    summary: 'Write config for live apps or Coolify services.',
    operands: 'NAME...',
    flags: {},
    load: () => import('./import.ts'),
  },
  show: {
    summary: 'Look up regions, organizations, data services, or one app.',
    operands: 'regions|orgs|postgres|redis|buckets|app NAME',
    flags: { json: { help: 'Print JSON' } },
    load: () => import('./show.ts'),
  },
  lock: {
    summary: 'Pin the tools: write their versions and checksums to flyplan.lock.',
    flags: { ...SETTINGS_FLAGS, upgrade: { help: 'Choose the newest versions that the constraints allow' } },
    load: () => import('./lock.ts'),
  },
  tunnel: {
    summary: "Hold port forwards into Fly's private network open until signalled.",
    operands: '[PORT:HOST:PORT...]',
    flags: SETTINGS_FLAGS,
    load: () => import('./tunnel.ts'),
  },
  demo: {
    summary: 'Run a pull request and its merge against the sandbox; with -c, on your own config.',
    flags: SETTINGS_FLAGS,
    load: () => import('./demo.ts'),
  },
  sandbox: {
    summary: 'Serve local stand-ins until signalled. The first line is their environment variables.',
    flags: {
      port: { value: 'N', help: 'The loopback port (default: any free one)' },
      latency: { value: 'MS', help: 'Delay every reply (default: 0)' },
      boot: { value: 'MS', help: 'How long a machine takes to become healthy (default: 400)' },
      'no-rate-limit': { help: "Switch Fly's rate limits off" },
    },
    load: () => import('./sandbox.ts'),
  },
}
