/** Whether a machine has a secret's present value. No API says so: it is told from flyplan's record, or from times. */
import { shortHash } from '../../../../base/json.ts'
import type { Machine, Secret } from '../../api/types.ts'
import { metadataOf } from '../metadata.ts'
import { lastUpdateAt } from '../state.ts'
import type { MachinePlanInput } from './steps.ts'

const prints = new WeakMap<Secret, string>()

/** Stands for one value of one secret in a machine's record. Stored data: the method must not change. */
export function secretHash(secret: Secret): string {
  const print = prints.get(secret) ?? shortHash([secret.name, secret.digest], 6)
  prints.set(secret, print)
  return print
}

/** `undefined` when it cannot be told. */
export function hasSecret(machine: Machine, secret: Secret): boolean | undefined {
  const { version, booted = [], secrets: declared = {} } = metadataOf(machine)
  const isRecorded =
    secret.digest !== undefined &&
    (booted.includes(secretHash(secret)) || declared[secret.name] === shortHash(secret.digest))
  // Nobody has updated the machine since flyplan noted what it has.
  if (version === machine.version && secret.digest !== undefined) return isRecorded

  const updatedAt = lastUpdateAt(machine)
  const changedAt = Date.parse(secret.updated_at ?? secret.created_at ?? '')
  if (updatedAt === undefined || Number.isNaN(changedAt)) return isRecorded || undefined
  if (changedAt <= updatedAt) return true
  // Writing the same value again may move a secret's time. A record of another version cannot vouch for this one.
  return isRecorded && version === undefined
}

/** The names of the secrets that flyplan does not manage and that the machine lacks, or may lack. */
export function undeclaredSecrets(machine: Machine, { spec, liveSecrets = [] }: MachinePlanInput) {
  const undeclared = liveSecrets.filter(
    ({ name }) => !Object.hasOwn(spec.secrets ?? {}, name) && !spec.remove.secrets?.includes(name),
  )
  const namesWhere = (answer: boolean | undefined): string[] =>
    undeclared.filter((secret) => hasSecret(machine, secret) === answer).map(({ name }) => name)
  return { staged: namesWhere(false), unknown: namesWhere(undefined) }
}
