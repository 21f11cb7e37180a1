/** Nobody can compute Fly's digest of a value, so every apply writes the values and sees which digests moved. */
import { randomBytes } from 'node:crypto'
import { StalePlan } from '../../../base/errors.ts'
import { mapValues, sameData } from '../../../base/json.ts'
import { listOf } from '../../../base/words.ts'
import type { PlannedField } from '../../../model/unit-plan.ts'
import { describeSource, knownValue } from '../../../model/value.ts'
import type { PlanContext } from '../../target.ts'
import { FlyError, tolerate } from '../api/errors.ts'
import type { AppReader } from '../api/reader.ts'
import { writtenSecrets } from '../api/replies.ts'
import type { Machine, Secret } from '../api/types.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { metadataOf } from '../machines/metadata.ts'
import { managedMachines } from '../machines/plan/pools.ts'
import { NO_VALUE, secretHashes, setByHand } from '../machines/plan/secret-state.ts'
import { hasSecret } from '../machines/plan/staged-secrets.ts'
import {
  changeTo,
  listed,
  readBack,
  removing,
  reported,
  type ResourceKind,
  type ResourceStep,
  type RolloutInputs,
  unmanagedIn,
} from './resource.ts'

export const planSecrets: ResourceKind = async ({ spec, live, run }) => {
  if (!spec.remove) return { steps: [] }
  const declared = Object.keys(spec.secrets ?? {})
  const removed = spec.remove.secrets
  const [all, machines] = await Promise.all([
    listed(live.secrets(), declared.length + removed.length > 0),
    live.machines(),
  ])
  const hasMachines = managedMachines(machines, spec).length > 0
  const drifted = setByHand(spec, all, machines)

  // All values go in one call, so a change's own step only lets its value be among them.
  const awaited = new Set<string>()
  const changes = declared.flatMap((name): ResourceStep[] => {
    const present = all.find((each) => each.name === name)
    if (present && !drifted.includes(name)) return []
    awaited.add(name)
    const field: PlannedField = { path: 'value', hidden: true, unknown: true }
    const change = changeTo(spec, 'secret', name, {
      action: present ? 'update' : 'create',
      impact: hasMachines ? 'restart' : 'none',
      fields: drifted.includes(name) ? [{ ...field, drift: true }, ...setAt(spec, present)] : [field],
    })
    return [{ phase: 'before', change, isDeferred: true, apply: () => Promise.resolve(void awaited.delete(name)) }]
  })
  const write: ResourceStep = {
    phase: 'before',
    apply: (handover) =>
      writeValues(
        run,
        spec,
        live,
        declared.filter((name) => !awaited.has(name)),
        handover,
      ),
  }
  return {
    steps: [
      ...changes,
      ...(declared.length > 0 ? [write] : []),
      ...all.filter(({ name }) => removed.includes(name)).map((secret) => deletion(spec, live, secret)),
    ],
    mayRestart: hasMachines && declared.length > 0,
    unmanaged: all
      .filter(({ name }) => !declared.includes(name) && !removed.includes(name))
      .map(({ name }) => unmanagedIn(spec, `secret/${name}`, `secret ${name}`)),
  }
}

/** Even a hash of the digest would give a guessable value away, so the time of the change stands for it. */
function setAt({ secrets }: AppSpec, present: Secret | undefined): PlannedField[] {
  const source = present && secrets?.[present.name]
  if (!source) return []
  const keepSnippet = `# Put the new value in ${describeSource(source)}, or take ${present.name} out of secrets.`
  return [{ path: 'set_at', before: present.updated_at, unknown: true, drift: true, keepSnippet }]
}

async function writeValues(
  run: PlanContext,
  spec: AppSpec,
  live: AppReader,
  names: string[],
  handover: RolloutInputs,
): Promise<void> {
  const [planned, current] = await Promise.all([live.secrets(), live.again().secrets()])
  const before = secretHashes(spec, current)
  if (!sameData(before, secretHashes(spec, planned)))
    throw new StalePlan(`A secret of ${spec.name} was set after this run planned.`, 'Run again.')
  const machines = managedMachines(handover.machines ?? [], spec).filter(({ reachable }) => reachable)
  const marked = await noteBootValues(live, machines, before, current)

  const values = mapValues(spec.secrets ?? {}, (source) => knownValue(run.resolve(source)))
  let hashes = before
  const write = async (): Promise<string[]> => {
    const version = await send(live, values)
    await readBack(run, `${spec.name} has its secrets`, async () => {
      hashes = secretHashes(spec, await live.secretsSince(version))
      return names.every((name) => hashes[name] !== NO_VALUE)
    })
    handover.secrets = hashes
    handover.secretsVersion = version
    return names.filter((name) => before[name] !== hashes[name])
  }
  const done = (set: string[]) =>
    set.length > 0 ? `set the ${set.length > 1 ? 'secrets' : 'secret'} ${listOf(set)}` : undefined
  const changed = await reported(handover, { began: `write the declared secrets`, done }, write)
  // From here on, any other value is someone else's, even if this apply fails.
  const { patchMetadata } = await import('../machines/patch-metadata.ts')
  await patchMetadata(live, marked, () => ({ rotating: undefined, written: hashes }))
  if (changed.length === 0) return
  await readBack(run, 'the secrets changed', async () =>
    sameData(hashes, secretHashes(spec, await live.again().secrets())),
  )
  const rotated = changed.filter((name) => before[name] !== NO_VALUE)
  if (rotated.length > 0) handover.notes.push(`The value of ${listOf(rotated)} changed.`)
}

/**
 * A machine with no hash is taken to run what is live, unless that was staged. One whose hash is not what is live may
 * have booted with either, so it restarts whatever is written. Gives the machines that say that a write is under way.
 */
async function noteBootValues(live: AppReader, machines: Machine[], hashes: Record<string, string>, secrets: Secret[]) {
  const runsLiveValue = (machine: Machine, name: string): boolean => {
    const noted = metadataOf(machine).secrets?.[name]
    if (noted !== undefined) return noted === hashes[name]
    return secrets.every((secret) => secret.name !== name || hasSecret(machine, secret) !== false)
  }
  const booted = (machine: Machine): Record<string, string> =>
    mapValues(hashes, (hash, name) => (runsLiveValue(machine, name) ? hash : NO_VALUE))
  const marked = machines.filter((machine, index) => index === 0 || metadataOf(machine).rotating)
  const due = machines.filter(
    (machine) => marked.includes(machine) || !sameData(booted(machine), metadataOf(machine).secrets),
  )
  const rotating = randomBytes(4).toString('hex')
  const { patchMetadata } = await import('../machines/patch-metadata.ts')
  await patchMetadata(live, due, (machine) => ({
    secrets: booted(machine),
    ...(marked.some(({ id }) => id === machine.id) && { rotating }),
  }))
  return marked
}

/** The list lags and has no version. Unsetting a name that nobody has gives one and changes nothing, as in flyctl. */
export const currentSecretsVersion = (live: AppReader): Promise<number | undefined> =>
  send(live, { [`FLYPLAN_UNUSED_${randomBytes(6).toString('hex')}`]: null }).catch(
    tolerate('denied', 'not-found', 'permanent'),
  )

/** The reply holds the values, so only its version is kept. A refusal may quote a part of one, which masking would miss. */
async function send({ client, name }: AppReader, values: Record<string, string | null>): Promise<number | undefined> {
  try {
    const call = { doing: `write the secrets of ${name}`, path: `/apps/${name}/secrets`, body: { values } }
    const reply = await client.call({ ...call, method: 'POST' }, writtenSecrets)
    return reply.version ?? reply.Version
  } catch (error) {
    const pieces = Object.values(values).flatMap((value) => value?.match(/[\p{L}\p{N}]{1,6}/gu) ?? [])
    if (error instanceof FlyError && pieces.some((piece) => piece.length > 3 && error.text.includes(piece)))
      error.message = error.message.replace(error.text, 'a message that may quote a value')
    throw error
  }
}

function deletion(spec: AppSpec, live: AppReader, { name, created_at }: Secret): ResourceStep {
  return {
    phase: 'last',
    change: changeTo(spec, 'secret', name, {
      ...removing('secrets', name, [name, created_at].filter(Boolean).join(' of ')),
      notes: ['A running machine keeps the value until it next restarts.'],
    }),
    async apply() {
      await send(live, { [name]: null }).catch(tolerate('not-found'))
      const isGone = async (): Promise<boolean> => (await live.again().secrets()).every((each) => each.name !== name)
      await readBack(live.client.run, `the secret ${name} is gone`, isGone)
    },
  }
}
