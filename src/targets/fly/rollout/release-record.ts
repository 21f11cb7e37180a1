/** Fly's record of a release, which `fly releases` lists and from which flyctl rebuilds a missing fly.toml. */
import { SECOND } from '../../../base/clock.ts'
import { messageOf } from '../../../base/errors.ts'
import { sameData } from '../../../base/json.ts'
import { retry } from '../../../base/retry.ts'
import { errorKindOf, tolerate } from '../api/errors.ts'
import { createdRelease } from '../api/graphql-replies.ts'
import { graphql } from '../api/graphql.ts'
import { readReleases } from '../api/releases.ts'
import type { FlyRelease } from '../api/types.ts'
import { CLEAN_UP_MS } from '../machines/leases.ts'
import { groupIn } from '../machines/plan/pools.ts'
import type { FreshPlan } from './replan.ts'
import type { RolloutState } from './state.ts'

const CREATE = `mutation CreateRelease($input: CreateReleaseInput!) { createRelease(input: $input) { release { id version } } }`
const UPDATE = `mutation UpdateRelease($input: UpdateReleaseInput!) { updateRelease(input: $input) { release { id } } }`

/** Machines run without a release, so Fly refusing to record one is a note and not a failure. */
export async function openRelease(rollout: RolloutState, { input, machinePlan }: FreshPlan): Promise<void> {
  const { spec, rollback } = rollout
  const image = spec.image && input.images.get(spec.image)?.ref
  const hasGroups = rollback ? rollback.keys.some(groupIn) : spec.groups !== undefined
  const writesImage = machinePlan.steps.some((step) => step.kind !== 'destroy' && step.pool.image === spec.image)
  if (!image || !hasGroups || !writesImage || rollout.releaseMetadata.fly_release_id) return
  const definition = rollback?.definition ?? { ...spec.groups?.config.toml, app: spec.name }
  try {
    const { id, version } = await findOrCreate(rollout, image, definition)
    rollout.releaseMetadata = { fly_release_id: id, fly_release_version: String(version) }
    // No write waits for this one. A record that stays `pending` is just as open.
    rollout.markedRunning = setReleaseStatus(rollout, 'running').catch(() => undefined)
  } catch (error) {
    if (!errorKindOf(error)) throw error
    rollout.report.notes.push(`\`fly releases\` will not list this deploy. ${messageOf(error)}`)
  }
}

/** Looks first, to take over the record of an interrupted run or of a create whose reply was lost. */
async function findOrCreate({ api: { client }, spec, run }: RolloutState, image: string, definition: unknown) {
  const doing = `record a release of ${spec.name}`
  const attempt = async (): Promise<FlyRelease> => {
    const { appId, releases } = await readReleases(client, spec.name, 1)
    const [last] = releases
    const isOpen = last?.status === 'pending' || last?.status === 'running'
    if (isOpen && last.imageRef === image && sameData(last.configDefinition, definition)) return last
    const strategy = spec.rollout.strategy.toUpperCase()
    const input = { appId, image, definition, platformVersion: 'machines', strategy }
    const made = await graphql(client, { doing, query: CREATE, variables: { input }, noRetry: true }, createdRelease)
    return made.createRelease.release
  }
  const mayPass = (error: unknown): boolean =>
    errorKindOf(error) === 'ambiguous' || (errorKindOf(error) === 'not-found' && client.isNew(spec.name))
  return retry(run, attempt, { timeoutMs: 20 * SECOND, when: mayPass })
}

export async function setReleaseStatus(
  rollout: RolloutState,
  status: 'running' | 'complete' | 'failed' | 'interrupted',
) {
  const releaseId = rollout.releaseMetadata.fly_release_id
  if (!releaseId) return
  await rollout.markedRunning
  const signal = status === 'interrupted' ? AbortSignal.timeout(CLEAN_UP_MS) : undefined
  await graphql(rollout.api.client, {
    doing: `mark the release ${status}`,
    query: UPDATE,
    variables: { input: { releaseId, status } },
    signal,
  }).catch(tolerate('denied', 'not-found', 'permanent', 'ambiguous', 'throttled'))
}
