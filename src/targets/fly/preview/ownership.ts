/** Whose an app of a preview's name is. A preview writes to, and deletes, only its own. */
import { UserError } from '../../../base/errors.ts'
import { isSameRepository, type PreviewMark } from '../../../model/preview.ts'
import { LIST_LAG } from '../api/lag.ts'
import type { AppReader } from '../api/reader.ts'
import { listReleases } from '../api/releases.ts'
import { isGone } from '../api/types.ts'
import { marksOn } from '../machines/preview-mark.ts'
import { readResources } from '../resources/index.ts'

export type Owner =
  | { kind: 'absent' }
  /** It has no mark, and nothing that anyone could lose. */
  | { kind: 'empty' }
  | { kind: 'ours'; mark: PreviewMark }
  /** `whose` completes "The app …". */
  | { kind: 'foreign'; whose: string }

export async function ownerOfApp(
  live: AppReader,
  { repository, pull }: Pick<PreviewMark, 'repository' | 'pull'>,
): Promise<Owner> {
  if (!(await live.app())) return { kind: 'absent' }
  const marks = marksOn(live.name, await live.machines())
  const other = marks.find((mark) => mark.pull !== pull || !isSameRepository(mark.repository, repository))
  if (other)
    return { kind: 'foreign', whose: `is the preview of pull request ${other.pull} in ${other.repository.name}` }
  const [newest] = marks
  const services = [...new Set(marks.flatMap((mark) => mark.services ?? []))]
  const seeded = marks.some((mark) => mark.seeded) || undefined
  if (newest) return { kind: 'ours', mark: { ...newest, seeded, ...(services.length > 0 && { services }) } }
  return (await isEmpty(live))
    ? { kind: 'empty' }
    : { kind: 'foreign', whose: 'is in use, and is not marked as a preview' }
}

/** Addresses do not count: they hold nothing. */
export async function isEmpty(live: AppReader): Promise<boolean> {
  const [app, machines, resources, releases] = await Promise.all([
    live.app(),
    live.machines(),
    readResources(live),
    listReleases(live, 1),
  ])
  if (app?.machine_count || machines.some((machine) => !isGone(machine))) return false
  if (releases === undefined || releases.length > 0) return false
  return resources.every(({ kind, found }) => kind.key === 'ips' || found.length === 0)
}

/** Lists lag, so what another run has just put into an app shows only after a while. */
export async function ownerOnceListed(live: AppReader, mark: PreviewMark): Promise<Owner> {
  const { run } = live.client
  const owner = await ownerOfApp(live, mark)
  if (owner.kind === 'ours' || owner.kind === 'absent') return owner
  if (owner.kind === 'foreign' && (await live.machines()).length > 0) return owner
  await run.clock.sleep(LIST_LAG, run.signal)
  return ownerOfApp(live.again(), mark)
}

export const notOurs = (app: string, whose: string): UserError =>
  new UserError(
    `The app ${app} ${whose}. Nothing was written to it.`,
    'Give previews other names with `previews.name` in flyplan.yml. If the app is left over, delete it with `fly apps destroy`.',
  )
