/**
 * Keeps what Terraform's functions make of a declared secret out of sight. Terraform does that only for a variable that is
 * marked sensitive, only until a provider copies the value, and not in a provider's messages. No I/O.
 */
import { groupBy, isPlainObject, mapValues, sameData } from '../../base/json.ts'
import { Redactor } from '../../base/redactor.ts'
import type { Module } from './directory.ts'
import { changedFields, hasMark } from './fields.ts'
import { type Flow, flowsIn, type Reference, type TaintedFlow, taintedFlows } from './flows.ts'
import type { Lines } from './hcl.ts'
import { HiddenKeys } from './hidden-keys.ts'
import { type IsWritten, joinMarks, marksAt, withoutOldKeys, writtenIn } from './marks.ts'
import { type Difference, type PlanJson, type ResourceChange, resourcesInState, withoutKeys } from './plan-json.ts'
import type { SecretVariable } from './secret-variables.ts'
import { childOf, type KnownSecrets, markedText } from './secrets.ts'

/** A shorter text is hidden where it stands, but looking for it elsewhere would blot out ordinary words. */
const SHORTEST = 6

const isAt = ({ line, lastLine }: Lines, wanted: number): boolean => line <= wanted && wanted <= lastLine

export class DerivedSecrets {
  private flows: Flow[] = []
  private tainted: TaintedFlow[] = []
  private isWritten: IsWritten = () => false
  private readonly keys = new HiddenKeys((text) => this.isWritten(text))
  private readonly oldText = new Redactor()
  /** The resources whose secret values are all in the last plan, and so can be found in a message. */
  private known = new Set<string>()

  constructor(
    private readonly secrets: KnownSecrets,
    private readonly variables: SecretVariable[],
  ) {}

  /** While there is one, nothing in the state says which old values came from it. */
  get unmarked(): SecretVariable[] {
    return this.variables.filter(({ isMarked }) => !isMarked)
  }

  follow(modules: Module[]): void {
    if (!this.secrets.hasDeclared) return
    this.flows = flowsIn(modules)
    this.isWritten = writtenIn(modules)
    this.trace(() => false)
  }

  private trace(isCopy: (reference: Reference) => boolean): void {
    const seeds = this.variables.map(
      ({ name, isMarked }) => [name, { isUnmarked: !isMarked, isReencoded: false }] as const,
    )
    this.tainted = taintedFlows(this.flows, new Map(seeds), isCopy)
  }

  /** The plan with the marks that Terraform lacks, and with no secret in an address. */
  conceal(plan: PlanJson): PlanJson {
    if (!this.secrets.hasDeclared) return plan
    const isCopy = copiesIn(plan, this.secrets)
    let marked = plan
    // What one round learns can show another copy.
    for (let count = -1; count < this.secrets.count;) {
      count = this.secrets.count
      this.trace(isCopy)
      marked = this.mark(plan)
    }
    this.known = this.knownIn(plan)
    this.keys.learn(plan.resource_changes ?? [], this.keyedBySecret(), this.unmarked.length > 0)
    const inResource = (resource: ResourceChange): ResourceChange => ({
      ...resource,
      address: this.hideKeys(resource.address),
      previous_address: resource.previous_address && this.hideKeys(resource.previous_address),
      change: this.hideOldText(resource.change, true),
    })
    return {
      ...marked,
      resource_changes: marked.resource_changes?.map(inResource),
      resource_drift: marked.resource_drift?.map(inResource),
      output_changes: mapValues(marked.output_changes ?? {}, (change) => this.hideOldText(change, false)),
    }
  }

  private mark(plan: PlanJson): PlanJson {
    const unmarked = groupBy(
      this.tainted.filter(({ isUnmarked }) => isUnmarked),
      ({ owner }) => owner,
    )
    const hasSecretImport = unmarked.has('import')
    const inResource = (resource: ResourceChange): ResourceChange => {
      const { address, change } = resource
      if (hasSecretImport && change.importing?.id) this.secrets.add([change.importing.id])
      const paths = unmarked.get(withoutKeys(address))?.map(({ path }) => path)
      return paths ? { ...resource, change: this.markAt(change, paths) } : resource
    }
    const inOutput = (change: Difference, name: string): Difference => {
      const isTainted = unmarked.get(`output.${name}`)?.some(({ path }) => path.join() === 'value')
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
      const texts = markedText(change[side], marks)
      this.secrets.add(texts.filter((text) => text.length >= SHORTEST && !this.isWritten(text)))
      result[`${side}_sensitive`] = joinMarks(change[`${side}_sensitive`], marks)
    }
    return result
  }

  private knownIn(plan: PlanJson): Set<string> {
    const instances = groupBy(plan.resource_changes ?? [], ({ address }) => withoutKeys(address))
    const isKnown = ({ owner, path: [name = ''], isUnmarked }: TaintedFlow): boolean =>
      !isUnmarked &&
      (instances.get(owner) ?? []).every(
        ({ change }) => childOf(change.after, name) !== undefined && !hasMark(childOf(change.after_unknown, name)),
      )
    const unsure = new Set(this.tainted.filter((flow) => flow.isReencoded && !isKnown(flow)).map(({ owner }) => owner))
    return new Set([...instances.keys()].filter((owner) => !unsure.has(owner)))
  }

  private keyedBySecret(): Set<string> {
    const flows = this.tainted.filter(({ isUnmarked, path }) => isUnmarked && path.join() === 'for_each')
    return new Set(flows.map(({ owner }) => owner))
  }

  private hideKeys(text: string): string {
    return this.keys.hide(text, this.unmarked.length > 0 || this.keyedBySecret().size > 0)
  }

  private hideOldText(change: Difference, isResource: boolean): Difference {
    if (this.unmarked.length === 0 || sameData(change.before, change.after)) return change
    for (const { before } of changedFields(change))
      for (const text of markedText(before ?? null, true))
        if (text.length >= SHORTEST && !this.isWritten(text)) this.oldText.add(text)
    const { before, after } = change
    // A resource's own keys are the provider's names for its attributes.
    const hidden =
      isResource && isPlainObject(before)
        ? mapValues(before, (item, name) => withoutOldKeys(item, childOf(after, name), this.isWritten))
        : withoutOldKeys(before, after, this.isWritten)
    return { ...change, before: hidden, hidesOldText: true }
  }

  /** For what Terraform or a provider says. */
  redact(message: string): string {
    return this.oldText.text(this.secrets.redact(this.hideKeys(message)))
  }

  /** Whether a message about this place may hold a secret in a form that `redact` does not know. */
  mayQuoteSecret(location: { file: string; line: number } | undefined, address = ''): boolean {
    const reencoded = this.tainted.filter(({ isReencoded }) => isReencoded)
    if (!location) {
      const isSetting = ({ block, path }: Flow): boolean => block.type === 'terraform' && path[0] === 'backend'
      const isAbout = ({ owner }: Flow): boolean => owner === withoutKeys(address) && !this.known.has(owner)
      return reencoded.some((flow) => isSetting(flow) || isAbout(flow))
    }
    const isHere = ({ block }: Flow): boolean => block.file === location.file && isAt(block, location.line)
    const inBlock = reencoded.filter((flow) => isHere(flow) && !this.known.has(flow.owner))
    const statements = this.flows.filter((flow) => isHere(flow) && isAt(flow.statement, location.line))
    // A message about the block as a whole points at its first line.
    if (statements.length === 0 || inBlock.some(({ block }) => block.line === location.line)) return inBlock.length > 0
    return inBlock.some(({ statement }) => isAt(statement, location.line))
  }

  mayProvisionWithSecret(address: string): boolean {
    return this.reencodedIn(address).some(({ path: [name = ''] }) => ['provisioner', 'connection'].includes(name))
  }

  /** Providers make ids out of names, and a new id is in no plan. */
  mayHaveSecretId(address: string): boolean {
    return this.unmarked.length > 0 || this.reencodedIn(address).length > 0
  }

  private reencodedIn(address: string): TaintedFlow[] {
    const wanted = withoutKeys(address)
    return this.tainted.filter(({ owner, isReencoded }) => isReencoded && owner === wanted)
  }
}

/** Whether an attribute holds a secret that Terraform does not mark there. */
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
    if (!hasMark(marks)) return secrets.areIn(value)
    if (marks === true || typeof value !== 'object' || value === null) return false
    return Object.entries(value).some(([key, item]) => isUnmarkedIn(item, childOf(marks, key)))
  }
  return ({ object, attribute }) =>
    (instances.get(object) ?? []).some(({ values, marks }) =>
      attribute ? isUnmarkedIn(childOf(values, attribute), childOf(marks, attribute)) : isUnmarkedIn(values, marks),
    )
}
