/** Finds the app for work that is about what is live, such as a rollback. With `app`, it needs no config. */
import { ConfigError, type Diagnostic, diagnosticsOf, isError, UserError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import type { Settings } from '../model/settings.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { DEFAULT_TARGET, targetOf } from '../targets/index.ts'
import { NO_PROJECT, type Project } from '../targets/project.ts'
import { readProject, selectUnits } from './load-project.ts'

export interface FoundApp {
  root: string
  /** It has that app alone. */
  project: Project
  spec: UnitSpec
}

export async function findOneApp(cwd: string, settings: Settings): Promise<FoundApp> {
  const { app, only = [] } = settings
  if (app === undefined) {
    const { root, project } = await readProject(cwd, settings).catch(suggestNamingIt)
    const spec = onlyApp(selectUnits(project, only).filter((unit) => targetOf(unit) === DEFAULT_TARGET))
    return { root, project: { ...project, warnings: [], units: [spec] }, spec }
  }
  if (only.some((name) => name !== app))
    throw new UserError(`\`app\` is ${app}, and \`only\` is ${only.join()}.`, 'Keep one of the two.')

  // An incident must not wait for a config to be mended, or checked out.
  let problem: string | undefined
  const found = await readProject(cwd, { ...settings, only: [app] }).catch((error: unknown) => {
    if (!(error instanceof UserError)) throw error
    if (error instanceof ConfigError || settings.config !== undefined)
      problem = diagnosticsOf(error).find(isError)?.message
  })
  const declared = found?.project.units.find((unit) => unit.name === app && targetOf(unit) === DEFAULT_TARGET)
  const spec = declared ?? (await DEFAULT_TARGET.standalone?.unconfigured(app, settings))
  if (!spec) throw new Error('the default target has no standalone form')
  const warnings: Diagnostic[] = problem
    ? [{ severity: 'warning', message: `The config is not used for ${app}. ${problem}` }]
    : []
  return { root: found?.root ?? cwd, project: { ...(found?.project ?? NO_PROJECT), warnings, units: [spec] }, spec }
}

function suggestNamingIt(error: unknown): never {
  if (!(error instanceof UserError)) throw error
  const hint: Diagnostic = { severity: 'warning', message: 'With `app` (-a), this works without a config.' }
  throw new ConfigError([...diagnosticsOf(error), hint])
}

function onlyApp(apps: UnitSpec[]): UnitSpec {
  const [app, another] = apps
  if (app && !another) return app
  if (!app) throw new UserError('The config has no Fly app.', 'Name one with `app` (-a).')
  const names = apps.length > 10 ? '' : `: ${listOf(apps.map(({ name }) => name))}`
  throw new UserError(
    `This is for one app, and there are ${apps.length}${names}.`,
    'Choose one with `app` (-a) or `only`.',
  )
}
