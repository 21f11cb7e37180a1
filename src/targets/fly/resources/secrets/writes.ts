import { randomBytes } from 'node:crypto'
import { StalePlan } from '../../../../base/errors.ts'
import { mapValues, sameData } from '../../../../base/json.ts'
import { listOf } from '../../../../base/words.ts'
import { FlyError, tolerate } from '../../api/errors.ts'
import { awaitShown, LIST_LAG } from '../../api/lag.ts'
import type { AppReader } from '../../api/reader.ts'
import { writtenSecrets } from '../../api/replies.ts'
import type { Machine, Secret } from '../../api/types.ts'
import type { AppSpec } from '../../config/app-spec.ts'
import { metadataOf } from '../../machines/metadata.ts'
import { patchMetadata } from '../../machines/patch-metadata.ts'
import { managedMachines } from '../../machines/plan/pools.ts'
import { NO_VALUE, secretHashes } from '../../machines/plan/secret-state.ts'
import { hasSecret } from '../../machines/plan/staged-secrets.ts'
import { reported } from '../../machines/report.ts'
import type { RolloutInputs, StepContext } from '../kind.ts'
import { givenHashes } from './given.ts'

export async function writeValues(
  spec: AppSpec,
  live: AppReader,
  values: Record<string, string>,
  context: StepContext,
): Promise<RolloutInputs> {
  const { run } = live.client
  const names = Object.keys(values)
  const [planned, current] = await Promise.all([live.secrets(), live.again().secrets()])
  const before = secretHashes(spec, current)
  if (!sameData(before, secretHashes(spec, planned)))
    throw new StalePlan(`A secret of ${spec.name} was set after this run planned.`, 'Run again.')
  const machines = managedMachines(context.machines, spec).filter(({ reachable }) => reachable)
  const rotatingOn = await noteBootValues(live, machines, before, current)

  let version: number | undefined
  let hashes = before
  const write = async (): Promise<string[]> => {
    version = await send(live, values)
    await awaitShown(run, `${spec.name} has its secrets`, async () => {
      hashes = secretHashes(spec, await live.secretsSince(version))
      return names.every((name) => hashes[name] !== NO_VALUE)
    })
    return names.filter((name) => before[name] !== hashes[name])
  }
  const done = (set: string[]) =>
    set.length > 0 ? `set the ${set.length > 1 ? 'secrets' : 'secret'} ${listOf(set)}` : undefined
  const changed = await reported(context, { began: `write the declared secrets`, done }, write)
  const givenSecrets = givenHashes(run, spec.name, values)
  // From here on, any other value is someone else's, even if this apply fails.
  await patchMetadata(live, rotatingOn, () => ({ rotating: undefined, written: hashes, given: givenSecrets }))
  if (changed.length > 0)
    await awaitShown(run, 'the secrets changed', async () =>
      sameData(hashes, secretHashes(spec, await live.again().secrets())),
    )
  const rotated = changed.filter((name) => before[name] !== NO_VALUE)
  if (rotated.length > 0) context.notes.push(`The value of ${listOf(rotated)} changed.`)
  return { secretHashes: hashes, givenSecrets, secretsVersion: version }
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
  const rotatingOn = machines.filter((machine, index) => index === 0 || metadataOf(machine).rotating)
  const due = machines.filter(
    (machine) => rotatingOn.includes(machine) || !sameData(booted(machine), metadataOf(machine).secrets),
  )
  const rotating = randomBytes(4).toString('hex')
  await patchMetadata(live, due, (machine) => ({
    secrets: booted(machine),
    ...(rotatingOn.some(({ id }) => id === machine.id) && { rotating }),
  }))
  return rotatingOn
}

/** The list lags and has no version. Unsetting a name that nobody has gives one and changes nothing, as in flyctl. */
export const currentSecretsVersion = (live: AppReader): Promise<number | undefined> =>
  send(live, { [`FLYPLAN_UNUSED_${randomBytes(6).toString('hex')}`]: null }).catch(
    tolerate('denied', 'not-found', 'permanent'),
  )

/** The app's secrets with nothing missing that was set a moment ago. */
export async function secretNamesNow(live: AppReader): Promise<string[]> {
  const version = await currentSecretsVersion(live)
  const { run } = live.client
  if (version === undefined) await run.clock.sleep(LIST_LAG, run.signal)
  return (await live.secretsSince(version)).map(({ name }) => name)
}

/** For values that exist nowhere else. A cancellation waits for it. */
export async function setNewSecrets(live: AppReader, values: Record<string, string>): Promise<RolloutInputs> {
  const secretsVersion = await send(live, values, new AbortController().signal)
  await awaitShown(live.client.run, `${live.name} has its secrets`, async () => {
    const names = (await live.again().secrets()).map(({ name }) => name)
    return Object.keys(values).every((name) => names.includes(name))
  })
  return { secretsVersion }
}

export async function generateMissing(
  live: AppReader,
  wanted: [name: string, bytes: number][],
): Promise<RolloutInputs> {
  const present = await secretNamesNow(live)
  const missing = wanted.filter(([name]) => !present.includes(name))
  if (missing.length === 0) return {}
  const values = Object.fromEntries(missing.map(([name, bytes]) => [name, randomBytes(bytes).toString('hex')]))
  for (const value of Object.values(values)) live.client.run.mask(value)
  return setNewSecrets(live, values)
}

/** The reply holds the values, so only its version is kept. A refusal may quote a part of one, which masking would miss. */
async function send(
  { client, name }: AppReader,
  values: Record<string, string | null>,
  signal?: AbortSignal,
): Promise<number | undefined> {
  try {
    const call = { doing: `write the secrets of ${name}`, path: `/apps/${name}/secrets`, body: { values }, signal }
    const reply = await client.call({ ...call, method: 'POST' }, writtenSecrets)
    return reply.version ?? reply.Version
  } catch (error) {
    const pieces = Object.values(values).flatMap((value) => value?.match(/[\p{L}\p{N}]{1,6}/gu) ?? [])
    if (error instanceof FlyError && pieces.some((piece) => piece.length > 3 && error.text.includes(piece)))
      error.message = error.message.replace(error.text, 'a message that may quote a value')
    throw error
  }
}

export async function unsetSecret(live: AppReader, name: string): Promise<void> {
  await send(live, { [name]: null }).catch(tolerate('not-found'))
  const isGone = async (): Promise<boolean> => (await live.again().secrets()).every((each) => each.name !== name)
  await awaitShown(live.client.run, `the secret ${name} is gone`, isGone)
}
