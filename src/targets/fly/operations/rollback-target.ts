/** Which release a rollback goes to, and what it records of itself. No I/O. */
import { UserError } from '../../../base/errors.ts'
import { groupBy, shortHash } from '../../../base/json.ts'
import type { Settings } from '../../../model/settings.ts'
import { runningImage } from '../image/reference.ts'
import { ledgerOf, type Rollback, rollbackInForce, unfinishedRollback } from '../machines/ledger.ts'
import { metadataOf, sequenceOf } from '../machines/metadata.ts'
import { liveHashes } from '../machines/plan/normalize.ts'
import { releaseSections, sectionsOfRelease, sourceHash, sourceHashes } from '../machines/plan/release-identity.ts'
import type { Step, UpdateStep } from '../machines/plan/steps.ts'
import { isGood, type Release, releaseBefore } from '../machines/releases.ts'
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

  const startedAt = workflowRun?.startedAt ?? Infinity
  const later = !unfinished && releases.find((release) => isGood(release) && (release.at ?? 0) > startedAt)
  if (later) {
    throw new UserError(
      `Version ${later.version} of ${app} was deployed after this run was first started.`,
      'Nothing was written. To roll that back, start a new run.',
    )
  }

  // Running an interrupted rollback again finishes it, and does not go further.
  const version = rollbackTo ?? unfinished?.to
  if (version === undefined) {
    const before = releaseBefore(releases, live, found.running)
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
export function rollbackRecord(found: AppReleases, target: Release, image: string, steps: Step[]): Rollback {
  const { releases, running, machines } = found
  const unfinished = unfinishedRollback(machines)
  if (unfinished?.to === target.version) return unfinished

  const earlier = rollbackInForce(machines)
  const passedOver = releases.filter(({ version }) => version > target.version).map((release) => release.image)
  const images = [...passedOver, ...running.filter(({ reachable }) => reachable).map(runningImage)]
  const sources = new Set([...(earlier?.sources ?? []), ...images.flatMap(sourceHashes)])
  const updates = steps.filter((step): step is UpdateStep => step.kind === 'update' || step.kind === 'check')
  return {
    id: shortHash([target.version, ledgerOf(machines).revision, releases[0]?.version]),
    to: target.version,
    commit: target.verified?.commit,
    sources: [...sources].filter((hash) => !sourceHashes(image).includes(hash)).sort(),
    configs: [
      ...(earlier?.configs ?? []),
      ...undoneConfigs(updates.filter(({ machine }) => sourceHash(runningImage(machine)) === sourceHash(image))),
    ],
  }
}

/** Goes by what each apply wrote, so that neither a change by hand nor a deploy that stopped halfway can hide it. */
function undoneConfigs(steps: UpdateStep[]): Rollback['configs'] {
  const undoneBy = ({ machine, config }: UpdateStep): Record<string, string> => {
    const { sections, inputs } = metadataOf(machine)
    const before = releaseSections(sections ?? liveHashes(machine, inputs))
    const after = sectionsOfRelease(config, inputs)
    const changed = Object.keys({ ...before, ...after }).filter((section) => before[section] !== after[section])
    return Object.fromEntries(changed.map((section) => [section, before[section] ?? '']))
  }
  return [...groupBy(steps, ({ machine }) => sequenceOf(machine)).values()].flatMap((ofOneApply) => {
    const pools = ofOneApply.map((step) => [step.key, undoneBy(step)] as const)
    const changed = pools.filter(([, undone]) => Object.keys(undone).length > 0)
    return changed.length > 0 ? [Object.fromEntries(changed)] : []
  })
}
