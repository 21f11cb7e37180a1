import { stat } from 'node:fs/promises'
import path from 'node:path'
import { UserError } from '../base/errors.ts'
import { resolveInside } from '../config/files.ts'
import { openRun } from '../engine/open-run.ts'
import { runPipeline } from '../engine/pipeline.ts'
import { appNamedIn, findFlyConfigs } from '../init/repository.ts'
import { succeeded, wholePlan } from '../model/outcome.ts'
import { hasWork } from '../model/unit-plan.ts'
import { planText } from '../report/terminal.ts'
import { coolifyCredentials } from '../targets/coolify/api/credentials.ts'
import { importService } from '../targets/coolify/import.ts'
import { flyClient } from '../targets/fly/api/client.ts'
import { FlyError } from '../targets/fly/api/errors.ts'
import { AppReader } from '../targets/fly/api/reader.ts'
import { flyTokenOf } from '../targets/fly/api/token.ts'
import { APP_NAME } from '../targets/fly/config/fly-toml/fly-rules.ts'
import { type ImportedService, importServices } from '../targets/fly/data/inventory.ts'
import { importApp, type ImportedApp } from '../targets/fly/import/app.ts'
import { manifestText } from '../targets/fly/import/manifest-text.ts'
import type { PlanContext } from '../targets/target.ts'
import { hasColour, print, tell, tellProblems } from './console.ts'
import { type Arguments, settingsOf } from './flags.ts'
import { terminalServices } from './services.ts'
import { writeNew } from './write-new.ts'

export async function run(args: Arguments): Promise<number> {
  const names = [...new Set(args.positionals)]
  if (names.length === 0)
    throw new UserError('There is nothing to import.', 'Name an app, as in `flyplan import shop`.')
  const manifest = await manifestPath(args.text('config') ?? '.')
  const services = terminalServices()
  const settings = settingsOf(args)
  const { run, close } = openRun(services, settings)
  const { text, files } = await gather(run, names, path.dirname(manifest)).finally(close)
  const beside = Object.entries(files).map(
    ([file, content]) => [path.join(path.dirname(manifest), resolveInside('.', file)), content] as const,
  )
  await writeNew(
    [...beside, [manifest, text]],
    'Importing',
    'Import into another folder, as with `-c imported/flyplan.yml`, and copy over what you need.',
  )

  // Some things that Fly allows cannot be written down, such as machines of one group that differ.
  const outcome = await runPipeline(services, { mode: 'plan', settings: { ...settings, config: manifest } })
  tellProblems(outcome)
  if (!succeeded(outcome)) return 1
  if (!hasWork(wholePlan(outcome)))
    print('The plan is empty. Env values and files are written as they are live, so read them before you commit.')
  else {
    const { changes, unknown } = wholePlan(outcome)
    // A staged secret, for one, is work that is due whatever the files say.
    const isWhole = unknown.length === 0 && changes.every(({ needsNoReview }) => needsNoReview)
    const lead = isWhole ? 'The files match what is live.' : 'The files differ from what is live.'
    print(`${lead} As it stands, an apply would do this:\n\n${planText(outcome, hasColour())}`)
  }
  return 0
}

async function manifestPath(given: string): Promise<string> {
  if ((await stat(given).catch(() => undefined))?.isDirectory()) return path.join(given, 'flyplan.yml')
  if (given.endsWith('.yml')) return given
  throw new UserError(`${given} is not a folder, or a name for a manifest.`, 'Give a name that ends in .yml.')
}

async function gather(run: PlanContext, names: string[], folder: string) {
  const apps = new Map<string, ImportedApp>()
  const entries: Record<string, object> = {}
  const files: Record<string, string | Buffer> = {}
  const hasToken = Boolean(flyTokenOf(run.settings, run.env))
  const data: ImportedService[] = []
  const queue = new Set(names)
  for (const name of queue) {
    let absence = hasToken ? `Fly has no app or data service ${name}` : 'There is no Fly token'
    // Fly's names are shared by everyone, so a service's name can well be a stranger's app.
    const foreign = (error: unknown): undefined => {
      if (!(error instanceof FlyError) || error.status !== 403) throw error
      absence = `This token cannot read all of the Fly app ${name}`
    }
    const app =
      hasToken && APP_NAME.test(name) ? await importApp(new AppReader(flyClient(run), name)).catch(foreign) : undefined
    const ofData = hasToken && names.includes(name) ? await importServices(run, name) : []
    if (ofData.length > 1) throw new UserError(`Fly has several data services named ${name}.`, 'Declare them by hand.')
    // Of an app and a service with one name, only a bucket can have another key.
    const [store] = ofData.filter(({ key }) => !app || key === 'buckets')
    if (store) data.push(app ? { ...store, name: `${name}-bucket`, entry: { name, ...store.entry } } : store)
    if (typeof store?.entry.app === 'string') queue.add(store.entry.app)
    if (store && !app) continue
    if (app) await useOwnConfig(app, name, folder)
    const { url, token } = coolifyCredentials(run.settings, run.env)
    const service = app ? undefined : await importService(run, name)
    const found = app ?? service
    if (!found) {
      const remedy = 'Check the name, and FLY_API_TOKEN or COOLIFY_URL and COOLIFY_TOKEN. Nothing was written.'
      throw new UserError(
        `${absence}, and ${url && token ? `no Coolify service ${name} was found` : 'Coolify was not asked'}.`,
        remedy,
      )
    }
    if (app) apps.set(name, app)
    if (service) entries[service.name] = service.entry
    Object.assign(files, found.files)
    for (const note of app?.notes ?? []) tell(`${name}: ${note}`)
  }
  return { text: manifestText(apps, entries, data), files }
}

/** A second fly.toml would name the live image, and so hide every later change to the code. */
async function useOwnConfig(app: ImportedApp, name: string, folder: string): Promise<void> {
  if (app.entry.config === undefined) return
  for (const file of await findFlyConfigs(folder)) {
    if ((await appNamedIn(folder, file)) !== name) continue
    const notes = app.notes.filter((note) => !note.includes(`${name}/fly.toml`))
    Object.assign(app, {
      entry: { ...app.entry, config: file },
      files: {},
      notes: [...notes, `Its config is your own ${file}.`],
    })
    return
  }
}
