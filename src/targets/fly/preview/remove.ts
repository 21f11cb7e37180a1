/** Deletes a preview's apps. Fly takes an app's machines, volumes, addresses and images with it. */
import { UserError } from '../../../base/errors.ts'
import type { PreviewMark } from '../../../model/preview.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { LIST_LAG } from '../api/lag.ts'
import { AppReader } from '../api/reader.ts'
import { isGone } from '../api/types.ts'
import { contentsOf, deleteApp } from '../resources/app.ts'
import type { deleteServices } from './services.ts'
import { isEmpty, ownerOfApp } from './ownership.ts'

export const removeServices: typeof deleteServices = async (...args) =>
  (await import('./services.ts')).deleteServices(...args)

export async function removePreview(
  run: PlanContext,
  found: PreviewMark,
  isDue: (mark: PreviewMark) => boolean,
  kept: string[] = [],
): Promise<boolean> {
  const live = new AppReader(flyClient(run), found.app)
  try {
    // The organization's list can be old enough to show an app that is gone, and whose name another has taken.
    const owner = await ownerOfApp(live, found)
    if (owner.kind !== 'ours' || !isDue(owner.mark)) return false
    // The app goes last, since its mark is the only record of them.
    const services = (owner.mark.services ?? []).filter((address) => !kept.includes(address))
    const org = (await live.app())?.organization?.slug ?? ''
    if (services.length > 0)
      for (const each of await removeServices(run, org, services, true)) run.log(`${found.app}: deleted ${each}`)
    await deleteApp(live)
    return true
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const contents = await contentsOf(live.again()).catch(() => undefined)
    throw new UserError(
      `${found.app} is still billed${contents ? `, with ${contents}` : ''}. ${error.message}`,
      found.services ? 'Run again.' : `Run again, or run \`fly apps destroy ${found.app}\`.`,
    )
  }
}

export async function removeUnmarked(run: PlanContext, app: string): Promise<{ isDeleted: boolean; holds?: string }> {
  const first = new AppReader(flyClient(run), app)
  if (!(await first.app())) return { isDeleted: false }
  if (!(await isEmpty(first))) {
    // Only machines carry a mark, so with none nothing says whose it is.
    const isOrphan = (await first.machines()).every(isGone) && (await first.volumes()).length > 0
    return { isDeleted: false, holds: isOrphan ? await contentsOf(first) : undefined }
  }
  // Another repository's run may have just made it.
  await run.clock.sleep(LIST_LAG, run.signal)
  const second = first.again()
  if (!(await second.app()) || !(await isEmpty(second))) return { isDeleted: false }
  await deleteApp(second)
  return { isDeleted: true }
}
