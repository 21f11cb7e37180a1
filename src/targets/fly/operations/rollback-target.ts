/** Which release a rollback goes to, and what it records of itself. No I/O. */
import { UserError } from '../../../base/errors.ts'
import { shortHash } from '../../../base/json.ts'
import type { Settings } from '../../../model/settings.ts'
import { runningImage } from '../image/reference.ts'
import { ledgerOf, type Rollback, rollbackInForce, unfinishedRollback } from '../machines/ledger.ts'
import { metadataOf } from '../machines/metadata.ts'
import { releaseHash, sourceHashes } from '../machines/plan/release-identity.ts'
import { type Release, releaseBefore } from '../machines/releases.ts'
import type { AppReleases } from './releases.ts'

export function chooseTarget(app: string, found: AppReleases, { rollbackTo, workflowRun }: Settings): Release {
  const { releases, live, machines } = found
  const list = `\`flyplan releases -a ${app}\` lists them.`

  const madeByThisRun = workflowRun?.isRerun && releases.find(({ verified }) => verified?.run === workflowRun.id)
  const unfinished = unfinishedRollback(machines)
  if (madeByThisRun && !unfinished) {
    if (madeByThisRun === live) return madeByThisRun
    throw new UserError(
      `This run has already rolled ${app} back, as version ${madeByThisRun.version}, and the app has moved on since.`,
      'Nothing was written. To roll back again, start a new run.',
    )
  }

  // Running an interrupted rollback again finishes it, and does not go further.
  const version = rollbackTo ?? unfinished?.to
  if (version === undefined) {
    const before = releaseBefore(releases, live)
    if (before) return before
    const unlisted = found.isPartial ? " Fly does not give its own list, so only flyplan's last few are known." : ''
    throw new UserError(
      `${app} has no earlier good release to go back to.${unlisted}`,
      `${list} To deploy any other image, use the \`image\` input (--image).`,
    )
  }

  const named = releases.filter((release) => release.version === version)
  const target = named.find(({ verified }) => verified) ?? named[0]
  if (!target?.image) throw new UserError(`${app} has no known release ${version}.`, list)
  return target
}

/** `image` is the target's, with its digest. */
export function rollbackRecord({ releases, running, machines }: AppReleases, target: Release, image: string): Rollback {
  const unfinished = unfinishedRollback(machines)
  if (unfinished?.to === target.version) return unfinished

  const reachable = running.filter((machine) => machine.reachable)
  const passedOver = releases.filter(({ version }) => version > target.version).map((release) => release.image)
  const sources = [...passedOver, ...reachable.map(runningImage)].flatMap(sourceHashes)
  const inputs = reachable.flatMap((machine) => metadataOf(machine).inputs ?? [])
  const configs = reachable.map(({ config }) => config)
  const undone = [
    ...(rollbackInForce(machines)?.undone ?? []),
    ...sources,
    // The image may be sound, and the config at fault.
    ...reachable.map((machine) => releaseHash(runningImage(machine), configs, inputs)),
  ]
  return {
    id: shortHash([target.version, ledgerOf(machines).revision, releases[0]?.version]),
    to: target.version,
    commit: target.verified?.commit,
    undone: [...new Set(undone)].filter((hash) => !sourceHashes(image).includes(hash)).sort(),
  }
}
