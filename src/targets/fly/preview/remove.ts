/** Deletes a preview's apps. Fly takes an app's machines, volumes, addresses and images with it. */
import { UserError } from '../../../base/errors.ts'
import type { PreviewMark } from '../../../model/preview.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { LIST_LAG } from '../api/lag.ts'
import { AppReader } from '../api/reader.ts'
import { contentsOf, deleteApp } from '../resources/app.ts'
import { isEmpty, ownerOfApp } from './ownership.ts'

export async function removePreview(
  run: PlanContext,
  found: PreviewMark,
  isDue: (mark: PreviewMark) => boolean,
): Promise<boolean> {
  const live = new AppReader(flyClient(run), found.app)
  try {
    // The organization's list can be old enough to show an app that is gone, and whose name another has taken.
    const owner = await ownerOfApp(live, found)
    if (owner.kind !== 'ours' || !isDue(owner.mark)) return false
    await deleteApp(live)
    return true
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    const contents = await contentsOf(live.again()).catch(() => undefined)
    throw new UserError(
      `${found.app} is still billed${contents ? `, with ${contents}` : ''}. ${error.message}`,
      `Run again, or run \`fly apps destroy ${found.app}\`.`,
    )
  }
}

export async function removeUnmarked(run: PlanContext, app: string): Promise<boolean> {
  const isLeftOver = async (): Promise<boolean> => {
    const live = new AppReader(flyClient(run), app)
    return (await live.app()) !== undefined && isEmpty(live)
  }
  if (!(await isLeftOver())) return false
  // Another repository's run may have just made it.
  await run.clock.sleep(LIST_LAG, run.signal)
  if (!(await isLeftOver())) return false
  await deleteApp(new AppReader(flyClient(run), app))
  return true
}
