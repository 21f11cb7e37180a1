/** The data services of every organization that the token can see, for `show` and `import`. */
import { mapConcurrent } from '../../../base/async.ts'
import { UserError } from '../../../base/errors.ts'
import { oncePerRun, type RunServices } from '../../../model/services.ts'
import { tolerate } from '../api/errors.ts'
import { isOneAppToken, listOrganizations } from '../api/organization.ts'
import type { Row } from '../resources/kind.ts'
import { KINDS } from './kinds.ts'
import { SERVICE_KINDS, type ServiceKindName } from '../config/service-spec.ts'

export async function showServices(run: RunServices, key: ServiceKindName): Promise<Row[]> {
  if (await isOneAppToken(run)) throw new UserError('This token is for one app.', 'Use an organization token.')
  const kind = KINDS[key]
  const rows = await mapConcurrent(await listOrganizations(run), 8, async (org) =>
    (await kind.list({ run, org })).map((live) => ({ ...kind.toRow(live), org: org.slug })),
  )
  return rows.flat()
}

export interface ImportedService {
  key: ServiceKindName
  org: string
  name: string
  entry: Record<string, unknown>
}

/** Kinds that the token may not list are passed over. */
const allServices = oncePerRun(async (run: RunServices) => {
  const lists = []
  for (const org of (await listOrganizations(run).catch(tolerate('denied'))) ?? []) {
    for (const key of SERVICE_KINDS) {
      const all = await KINDS[key].list({ run, org }).catch(tolerate('denied', 'not-found', 'permanent'))
      lists.push({ key, org, all })
    }
  }
  return lists
})

/** Every service of the name. */
export async function importServices(run: RunServices, name: string): Promise<ImportedService[]> {
  const found: ImportedService[] = []
  for (const { key, org, all } of await allServices(run)) {
    const live = all?.find((each) => each.name === name)
    if (live) found.push({ key, org: org.slug, name, entry: await KINDS[key].toEntry({ run, org }, live) })
  }
  return found
}
