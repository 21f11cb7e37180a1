/**
 * Keeps what Terraform's functions make of a declared secret out of sight. Terraform does that only for a variable that is
 * marked sensitive, only until a provider copies the value, and not in a provider's messages.
 */
import { childOf, groupBy, mapValues } from '../../base/json.ts'
import type { Module } from './directory.ts'
import { earlierSecrets, isInState } from './earlier-secrets.ts'
import { hasMark } from './fields.ts'
import { type Flow, flowsIn, type Reference, type TaintedFlow, taintedFlows } from './flows.ts'
import { HiddenKeys } from './hidden-keys.ts'
import { type IsWritten, joinMarks, markedText, marksAt, textOf, writtenIn } from './marks.ts'
import {
  type Difference,
  keysIn,
  type PlanJson,
  type ResourceChange,
  resourcesInState,
  withoutKeys,
} from './plan-json.ts'
import type { SecretVariable } from './secret-variables.ts'
import type { KnownSecrets } from './secrets.ts'

/** A shorter text is hidden where it stands, but looking for it elsewhere would blot out ordinary words. */
const SHORTEST = 6

export class DerivedSecrets {
  private flows: Flow[] = []
  private tainted: TaintedFlow[] = []
  private isWritten: IsWritten = () => false
  private readonly keys = new HiddenKeys()

  constructor(
    private readonly secrets: KnownSecrets,
    private readonly variables: SecretVariable[],
  ) {}

  get unmarked(): SecretVariable[] {
    return this.variables.filter(({ isMarked, isDeclared }) => isDeclared && !isMarked)
  }

  /** The unmarked variables whose values a state does not show. */
  missingFrom(state: PlanJson): SecretVariable[] {
    return this.unmarked.filter((each) => !isInState(each, state))
  }

  follow(modules: Module[]): void {
    if (!this.secrets.hasDeclared) return
    const values = this.variables.map(({ value }) => value)
    this.secrets.recognise(values, textOf(modules).join('\n'))
    this.flows = flowsIn(modules)
    this.isWritten = writtenIn(modules)
    this.trace(() => false)
  }

  /** `unsure` are unmarked variables that cannot be looked for by their text alone. */
  private trace(isCopy: (reference: Reference) => boolean, unsure: SecretVariable[] = []): void {
    const seeds = this.variables.map((each) => {
      return [each.name, { isUnmarked: !each.isMarked, isReencoded: unsure.includes(each) }] as const
    })
    this.tainted = taintedFlows(this.flows, new Map(seeds), isCopy)
  }

  /** For what Terraform or a provider says. */
  redact(message: string): string {
    return this.secrets.resemblance.redact(this.secrets.redact(this.keys.hide(message)))
  }

  /** The plan with the marks that Terraform lacks, and with no secret in an address. */
  async conceal(plan: PlanJson, readLineage: () => Promise<string | undefined>): Promise<PlanJson> {
    if (!this.secrets.hasDeclared) return plan
    if (this.unmarked.length > 0) this.learnWhatMarksWouldTell(plan)
    const isCopy = copiesIn(plan, this.secrets)
    const unsure = plan.variables ? [] : this.missingFrom(plan)
    let marked = plan
    // What one round learns can show another copy.
    for (let count = -1; count < this.secrets.count;) {
      count = this.secrets.count
      this.trace(isCopy, unsure)
      marked = this.mark(plan)
    }
    await this.keys.add(this.secretKeysIn(plan), readLineage)
    const renamed = ({ address, previous_address: from, ...rest }: ResourceChange): ResourceChange => ({
      ...rest,
      address: this.keys.hide(address),
      previous_address: from && this.keys.hide(from),
    })
    return {
      ...marked,
      resource_changes: marked.resource_changes?.map(renamed),
      resource_drift: marked.resource_drift?.map(renamed),
    }
  }

  private learn(texts: string[]): void {
    this.secrets.addDerived(texts.filter((text) => text.length >= SHORTEST && !this.isWritten(text)))
  }

  /** The parts of a secret that is a map or a list, and the earlier secret that the state still holds after a rotation. */
  private learnWhatMarksWouldTell(plan: PlanJson): void {
    // A state that is read with no plan comes without the variables.
    const parts = this.unmarked.flatMap((each) => [
      ...markedText(plan.variables?.[each.name]?.value ?? null, true),
      ...(each.parts?.texts.flat() ?? []),
    ])
    this.secrets.add(parts.filter((text) => !this.isWritten(text)))
    this.learn(parts)
    const maps = this.unmarked.filter((each) => each.parts).map(({ name }) => name)
    const { replaced, dropped } = earlierSecrets(plan, this.flows, maps, this.secrets)
    this.secrets.add(dropped.filter((text) => !this.isWritten(text)))
    this.learn([...replaced, ...dropped])
  }

  private mark(plan: PlanJson): PlanJson {
    const flows = groupBy(this.tainted, ({ owner }) => owner)
    const hasSecretImport = flows.get('import')?.some(needsMarks)
    const inResource = (resource: ResourceChange): ResourceChange => {
      const { address, change } = resource
      if (hasSecretImport && change.importing?.id) this.secrets.add([change.importing.id])
      const own = flows.get(withoutKeys(address)) ?? []
      return { ...resource, change: own.reduce((each, flow) => this.markAt(each, flow), change) }
    }
    const inOutput = (change: Difference, name: string): Difference => {
      const flow = flows.get(`output.${name}`)?.find(({ path }) => path.join() === 'value')
      if (!flow || hasMark(change.before_sensitive) || hasMark(change.after_sensitive)) return change
      const result = this.markAt(change, { ...flow, path: [] })
      return { ...result, isDerived: needsMarks(flow) && hasMark(result.before_sensitive) }
    }
    return {
      ...plan,
      resource_changes: plan.resource_changes?.map(inResource),
      resource_drift: plan.resource_drift?.map(inResource),
      output_changes: mapValues(plan.output_changes ?? {}, inOutput),
    }
  }

  private markAt(change: Difference, flow: TaintedFlow): Difference {
    const { path, isUnmarked, isReencoded } = flow
    const result = { ...change }
    const isMarkedIn = (marks: unknown): boolean => hasMark(path.slice(0, 1).reduce(childOf, marks))
    const isUnknown = isMarkedIn(change.after_unknown)
    for (const side of ['before', 'after'] as const) {
      // A whole secret is found by its text. An earlier one is not, unless the new value shows where it stood.
      const mayHoldEarlier = isUnmarked && isUnknown && side === 'before'
      if (!isReencoded && !mayHoldEarlier) continue
      const marks = marksAt(change[side], path, this.isWritten)
      if (isUnmarked) result[`${side}_sensitive`] = joinMarks(change[`${side}_sensitive`], marks)
      // What has lost its mark on purpose, such as a hash, may be seen.
      if (!isReencoded || !isMarkedIn(result[`${side}_sensitive`])) continue
      // The other texts of a list or a map may be innocent, and must not be hidden in other places too.
      const isOneText = typeof path.reduce(childOf, change[side]) === 'string'
      this.learn(markedText(change[side], marks).filter((text) => isOneText || this.secrets.resemblance.isIn(text)))
    }
    return result
  }

  private secretKeysIn({ resource_changes: resources = [] }: PlanJson): string[] {
    const { secrets } = this
    const keys = resources
      .flatMap(({ address, previous_address: from = '', change }) => [
        ...keysIn(address).map((each) => ({ ...each, isOld: !change.after })),
        ...keysIn(from).map((each) => ({ ...each, isOld: true })),
      ])
      .filter(({ text }) => !this.isWritten(text))
    const computed = this.tainted.filter((flow) => needsMarks(flow) && flow.path.join() === 'for_each')
    const keyedByFunction = new Set(computed.map(({ owner }) => owner))
    const keyedBySecret = new Set(keys.filter(({ text }) => secrets.areDeclaredIn(text)).map(({ owner }) => owner))
    const isSecret = ({ owner, text, isOld }: (typeof keys)[number]): boolean => {
      if (keyedByFunction.has(owner) || secrets.areDeclaredIn(text)) return true
      return isOld && (keyedBySecret.has(owner) || secrets.resemblance.isIn(text))
    }
    return keys.filter(isSecret).map(({ key }) => key)
  }
}

/** Neither Terraform's marks nor the secret's text can hide such a value. */
const needsMarks = ({ isUnmarked, isReencoded }: TaintedFlow): boolean => isUnmarked && isReencoded

/** Whether an attribute holds a declared secret that Terraform does not mark there. */
function copiesIn(plan: PlanJson, secrets: KnownSecrets): (reference: Reference) => boolean {
  const sides = [
    ...resourcesInState(plan).map(({ address = '', values, sensitive_values: marks }) => ({ address, values, marks })),
    ...(plan.resource_changes ?? []).map(({ address, change }) => ({
      address,
      values: change.after,
      marks: change.after_sensitive,
    })),
  ]
  const instances = groupBy(sides, ({ address }) => withoutKeys(address))
  const isUnmarkedIn = (value: unknown, marks: unknown): boolean => {
    if (!hasMark(marks)) return secrets.areDeclaredIn(value)
    if (marks === true || typeof value !== 'object' || value === null) return false
    return Object.entries(value).some(([key, item]) => isUnmarkedIn(item, childOf(marks, key)))
  }
  return ({ object, attribute }) =>
    (instances.get(object) ?? []).some(({ values, marks }) =>
      attribute ? isUnmarkedIn(childOf(values, attribute), childOf(marks, attribute)) : isUnmarkedIn(values, marks),
    )
}
