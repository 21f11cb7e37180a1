/**
 * Keeps what Terraform's functions make of a declared secret out of sight. Terraform does that only for a variable that is
 * marked sensitive, only until a provider copies the value, and not in a provider's messages.
 */
import { groupBy, mapValues, parseJson } from '../../base/json.ts'
import type { Module } from './directory.ts'
import { hasMark } from './fields.ts'
import { type Flow, flowsIn, type Reference, type TaintedFlow, taintedFlows } from './flows.ts'
import { HiddenKeys } from './hidden-keys.ts'
import { type IsWritten, joinMarks, marksAt, textOf, writtenIn } from './marks.ts'
import {
  type Difference,
  type PlanJson,
  type ResourceChange,
  resourcesInState,
  TEXT_KEY,
  withoutKeys,
} from './plan-json.ts'
import type { SecretVariable } from './secret-variables.ts'
import { childOf, type KnownSecrets, markedText } from './secrets.ts'

/** A shorter text is hidden where it stands, but looking for it elsewhere would blot out ordinary words. */
const SHORTEST = 6

export class DerivedSecrets {
  private flows: Flow[] = []
  /** Where a secret has been through a function. Anywhere else it is whole, and is found by its text. */
  private reencoded: TaintedFlow[] = []
  private isWritten: IsWritten = () => false
  private readonly keys = new HiddenKeys()

  constructor(
    private readonly secrets: KnownSecrets,
    private readonly variables: SecretVariable[],
  ) {}

  get unmarked(): string[] {
    return this.variables.filter(({ isMarked, isDeclared }) => isDeclared && !isMarked).map(({ name }) => name)
  }

  follow(modules: Module[]): void {
    if (!this.secrets.hasDeclared) return
    const values = this.variables.map(({ value }) => value)
    this.secrets.recognise(values, textOf(modules).join('\n'))
    this.flows = flowsIn(modules)
    this.isWritten = writtenIn(modules)
    this.trace(() => false)
  }

  private trace(isCopy: (reference: Reference) => boolean): void {
    const seeds = this.variables.map(
      ({ name, isMarked }) => [name, { isUnmarked: !isMarked, isReencoded: false }] as const,
    )
    this.reencoded = taintedFlows(this.flows, new Map(seeds), isCopy).filter(({ isReencoded }) => isReencoded)
  }

  /** For what Terraform or a provider says. */
  redact(message: string): string {
    const text = this.secrets.redact(this.keys.hide(message))
    return this.reencoded.length > 0 ? this.secrets.resemblance.redact(text) : text
  }

  /** The plan with the marks that Terraform lacks, and with no secret in an address. */
  async conceal(plan: PlanJson, readLineage: () => Promise<string | undefined>): Promise<PlanJson> {
    if (!this.secrets.hasDeclared) return plan
    // A secret can be a map or a list, whose parts are then used one by one.
    this.learn(this.unmarked.flatMap((name) => markedText(plan.variables?.[name]?.value ?? null, true)))
    const isCopy = copiesIn(plan, this.secrets)
    let marked = plan
    // What one round learns can show another copy.
    for (let count = -1; count < this.secrets.count;) {
      count = this.secrets.count
      this.trace(isCopy)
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

  private unmarkedFlows(): Map<string, TaintedFlow[]> {
    return groupBy(
      this.reencoded.filter(({ isUnmarked }) => isUnmarked),
      ({ owner }) => owner,
    )
  }

  private mark(plan: PlanJson): PlanJson {
    const flows = this.unmarkedFlows()
    const inResource = (resource: ResourceChange): ResourceChange => {
      const { address, change } = resource
      if (flows.has('import') && change.importing?.id) this.secrets.add([change.importing.id])
      const paths = flows.get(withoutKeys(address))?.map(({ path }) => path)
      return paths ? { ...resource, change: this.markAt(change, paths) } : resource
    }
    const inOutput = (change: Difference, name: string): Difference => {
      const isTainted = flows.get(`output.${name}`)?.some(({ path }) => path.join() === 'value')
      if (!isTainted || hasMark(change.before_sensitive) || hasMark(change.after_sensitive)) return change
      const result = this.markAt(change, [[]])
      return { ...result, isDerived: hasMark(result.before_sensitive) }
    }
    return {
      ...plan,
      resource_changes: plan.resource_changes?.map(inResource),
      resource_drift: plan.resource_drift?.map(inResource),
      output_changes: mapValues(plan.output_changes ?? {}, inOutput),
    }
  }

  private markAt(change: Difference, paths: string[][]): Difference {
    const result = { ...change }
    for (const side of ['before', 'after'] as const) {
      const marks = paths.map((path) => marksAt(change[side], path, this.isWritten)).reduce(joinMarks, false)
      result[`${side}_sensitive`] = joinMarks(change[`${side}_sensitive`], marks)
      // The other texts of a list or a map may be innocent, and must not be hidden in other places too.
      this.learn(markedText(change[side], marks).filter((text) => this.secrets.resemblance.isIn(text)))
    }
    return result
  }

  private secretKeysIn({ resource_changes: resources = [] }: PlanJson): string[] {
    const flows = this.unmarkedFlows()
    const keysIn = (address: string, isOld: boolean): string[] =>
      [...address.matchAll(TEXT_KEY)].flatMap(({ 0: key, index }) => {
        const parsed = parseJson(key.slice(1, -1))
        const text = typeof parsed === 'string' ? parsed : key
        if (this.secrets.areDeclaredIn(text)) return key
        if (this.isWritten(text)) return []
        const isTainted = flows
          .get(withoutKeys(address.slice(0, index)))
          ?.some(({ path }) => path.join() === 'for_each')
        return isTainted || (isOld && this.secrets.resemblance.isIn(text)) ? key : []
      })
    return resources.flatMap(({ address, previous_address: from = '', change }) => [
      ...keysIn(address, !change.after),
      ...keysIn(from, true),
    ])
  }
}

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
