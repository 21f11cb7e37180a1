/** Prints a look-up as tables or as JSON. */
import { UserError } from '../base/errors.ts'
import { openRun } from '../engine/open-run.ts'
import type { RunServices } from '../model/services.ts'
import { logText } from '../report/escape.ts'
import { showServices } from '../targets/fly/data/inventory.ts'
import { SERVICE_KINDS } from '../targets/fly/config/service-spec.ts'
import { type Listing, showApp, showOrganizations, showRegions } from '../targets/fly/show.ts'
import { print } from './console.ts'
import type { Arguments } from './flags.ts'
import { terminalServices } from './services.ts'
import { table } from './table.ts'

export async function run(args: Arguments): Promise<number> {
  const services = terminalServices()
  const { run, close } = openRun(services, {})
  const found = await lookUp(run, args.positionals).finally(close)
  print(args.has('json') ? JSON.stringify(found, null, 2) : logText(textOf(found)))
  return 0
}

async function lookUp(run: RunServices, [what, name, ...extra]: string[]): Promise<Listing> {
  if (what === 'app' && name !== undefined && extra.length === 0) return showApp(run, name)
  if (what === 'orgs' && name === undefined) return showOrganizations(run)
  if (what === 'regions' && name === undefined) return showRegions(run)
  const kind = SERVICE_KINDS.find((each) => each === what)
  if (kind && name === undefined) return showServices(run, kind)
  throw new UserError(
    'That is nothing that `show` can look up.',
    'Use `show regions`, `orgs`, `postgres`, `redis`, `buckets` or `app NAME`.',
  )
}

function textOf(found: Listing): string {
  if (Array.isArray(found)) return table(found)
  return Object.entries(found)
    .map(([key, value]) =>
      Array.isArray(value) ? `\n${key}:\n${table(value).replace(/^/gm, '  ')}` : `${key}: ${value ?? ''}`,
    )
    .join('\n')
}
