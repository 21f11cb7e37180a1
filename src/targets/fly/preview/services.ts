/** A preview's own data services. Each is recorded in an app's mark before it is made, and only those are deleted. */
import pLimit from 'p-limit'
import { mapConcurrent } from '../../../base/async.ts'
import { type Diagnostic, UserError } from '../../../base/errors.ts'
import { pollUntil } from '../../../base/retry.ts'
import type { Repository } from '../../../model/preview.ts'
import { oncePerRun } from '../../../model/services.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { tolerate } from '../api/errors.ts'
import { WHILE_LISTS_LAG } from '../api/lag.ts'
import { findOrganization, listOrganizations } from '../api/organization.ts'
import { AppReader } from '../api/reader.ts'
import { previewsOf } from '../config/preview-spec.ts'
import { findOnceListed, findService } from '../data/find.ts'
import { KINDS } from '../data/kinds.ts'
import { deleteService } from '../data/removal.ts'
import { SERVICE_KINDS, serviceAddress, type ServiceSpec } from '../config/service-spec.ts'
import { claim, recordedInRun } from './claim.ts'
import { ownerOfApp } from './ownership.ts'
import { repositoryTag } from './wiring.ts'

export async function refuseToAdopt(run: PlanContext, spec: ServiceSpec, exists: boolean): Promise<void> {
  const owner = spec.preview?.owner
  if (!exists || spec.preview?.isRecorded || !owner?.preview) return
  const { mark } = owner.preview
  const address = serviceAddress(spec)
  const isRecorded = async (): Promise<boolean> => {
    const found = await ownerOfApp(new AppReader(flyClient(run), owner.name), mark)
    return found.kind === 'ours' && Boolean(found.mark.services?.includes(address))
  }
  const recorded = recordedInRun(run)(owner.name)
  if (recorded.has(address) || (await pollUntil(run, isRecorded, WHILE_LISTS_LAG))) {
    recorded.add(address)
    return
  }
  throw new UserError(
    `The ${KINDS[spec.kind].noun} ${spec.service} exists and is billed, but this preview has no record of making it.`,
    'A preview never takes one over. If it is left over, delete it by hand.',
  )
}

/** Several services can share one app's mark. */
const oneAtATime = oncePerRun(() => pLimit(1))

export async function recordService(run: PlanContext, spec: ServiceSpec): Promise<void> {
  const owner = spec.preview?.owner
  if (!owner?.preview) return
  const { mark } = owner.preview
  recordedInRun(run)(owner.name).add(serviceAddress(spec))
  await oneAtATime(run)(() => claim(run, owner, mark))
}

/** `mayLag` is for one that a killed run may have just made. Gives what it deleted, in words. */
export async function deleteServices(
  run: PlanContext,
  slug: string,
  addresses: string[],
  mayLag: boolean,
): Promise<string[]> {
  const failures: Diagnostic[] = []
  const deleted = await mapConcurrent(addresses, 4, async (address) => {
    const [key, name = ''] = address.split('/')
    const known = SERVICE_KINDS.find((each) => each === key)
    if (!known) throw new UserError(`A newer flyplan made ${address}, which is still billed.`, 'Upgrade flyplan.')
    const kind = KINDS[known]
    try {
      const place = { run, org: await findOrganization(run, slug) }
      const live = await (mayLag ? findOnceListed : findService)(kind, place, name)
      if (!live) return []
      await deleteService(kind, place, live)
      return [`the ${kind.noun} ${name}`]
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      failures.push({ severity: 'error', message: `The ${kind.noun} ${name} may still be billed. ${error.message}` })
      return []
    }
  })
  if (failures.length > 0) throw new UserError(failures.map(({ message }) => message).join(' '), 'Run again.')
  return deleted.flat()
}

/** Services that have a preview's name, whether or not a mark records them. Only the kinds that the config gives previews. */
export async function findServices(
  run: PlanContext,
  repository: Repository,
): Promise<{ service: string; pull: number }[]> {
  const kinds = SERVICE_KINDS.filter((key) => previewsOf(run.project)[key])
  const named = new RegExp(`-pr-(\\d+)-${repositoryTag(repository)}\\w{3}$`)
  const lists = await mapConcurrent(kinds.length > 0 ? await listOrganizations(run) : [], 8, (org) =>
    mapConcurrent(kinds, 3, async (kind) => {
      const all = (await KINDS[kind].list({ run, org }).catch(tolerate('denied', 'not-found'))) ?? []
      return all.flatMap(({ name }) => {
        const pull = named.exec(name)?.[1]
        return pull ? { service: serviceAddress({ kind, service: name }), pull: Number(pull) } : []
      })
    }),
  )
  return lists.flat(2)
}
