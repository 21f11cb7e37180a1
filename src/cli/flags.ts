import { durationIn, pairsIn, secretNamesIn, unitsIn, urlsIn, versionIn } from '../config/settings.ts'
import type { Settings } from '../model/settings.ts'

export interface Flag {
  /** What its value stands for. A flag without one is a switch. */
  value?: string
  short?: string
  repeats?: true
  help: string
}

export type Flags = Record<string, Flag>

/** A command line, parsed. */
export class Arguments {
  constructor(
    private readonly values: Record<string, string | boolean | (string | boolean)[] | undefined>,
    readonly positionals: string[],
  ) {}

  list(name: string): string[] {
    return [this.values[name] ?? []].flat().map(String)
  }

  text(name: string): string | undefined {
    return this.list(name).at(-1)
  }

  has(name: string): boolean {
    return this.values[name] !== undefined
  }
}

export const CONFIG_FLAG: Flags = {
  config: { value: 'PATH', short: 'c', help: 'The config file or its folder (default: flyplan.yml, else fly.toml)' },
}

/** These mirror the Action's inputs. Tokens have no flag, since a command line can be seen by other users. */
export const SETTINGS_FLAGS: Flags = {
  only: { value: 'UNIT', repeats: true, help: 'Handle only these units, without their needs' },
  var: { value: 'NAME=VALUE', repeats: true, help: 'A value for ${vars.NAME} in flyplan.yml' },
  app: { value: 'NAME', short: 'a', help: "The app's name, in place of the one in fly.toml" },
  image: { value: 'REF', short: 'i', help: 'An image to deploy, in place of building one' },
  'image-from': { value: 'APP', help: 'Deploy the image that this app has verified for the same source' },
  env: { value: 'NAME=VALUE', short: 'e', repeats: true, help: 'An extra environment variable for the app' },
  secret: { value: 'NAME', repeats: true, help: "A variable whose value becomes the app's secret of that name" },
  context: { value: 'PATH', help: 'The folder that a build sends' },
  dockerfile: { value: 'PATH', help: 'The Dockerfile to build' },
  verify: { value: 'URL', repeats: true, help: 'A URL that must answer after the rollout' },
  'build-arg': { value: 'NAME=VALUE', repeats: true, help: 'A build argument' },
  'build-secret': { value: 'NAME=VALUE', repeats: true, help: 'A build secret' },
  rebuild: { help: 'Build even if the source has not changed, and follow a moved tag' },
  'flyctl-version': { value: 'VERSION', help: 'The flyctl to build with (default: the latest)' },
  'coolify-url': { value: 'URL', help: 'The address of your Coolify (default: COOLIFY_URL)' },
}

/** For commands that are about what one app has live. */
export const APP_FLAGS: Flags = {
  app: { value: 'NAME', short: 'a', help: 'The app. With this, no config is needed' },
  only: { value: 'UNIT', repeats: true, help: "One of the manifest's apps" },
  var: { value: 'NAME=VALUE', repeats: true, help: 'A value for ${vars.NAME} in flyplan.yml' },
}

export function settingsOf(args: Arguments): Settings {
  const pairs = (name: string) => pairsIn(args.list(name), `--${name}`)
  return {
    config: args.text('config'),
    only: unitsIn(args.list('only')),
    vars: pairs('var'),
    app: args.text('app'),
    image: args.text('image'),
    imageFrom: args.text('image-from'),
    rollbackTo: versionIn(args.text('to'), '--to'),
    env: pairs('env'),
    secrets: secretNamesIn(args.list('secret'), 'Entry', '--secret'),
    context: args.text('context'),
    dockerfile: args.text('dockerfile'),
    verify: urlsIn(args.list('verify')),
    buildArgs: pairs('build-arg'),
    buildSecrets: pairs('build-secret'),
    rebuild: args.has('rebuild'),
    settleMs: durationIn(args.text('settle'), '--settle'),
    flyctlVersion: args.text('flyctl-version'),
    coolifyUrl: args.text('coolify-url'),
  }
}
