import { Redactor } from '../../base/redactor.ts'
import { markedText } from './marks.ts'
import { type Difference, type PlanJson, resourcesInState } from './plan-json.ts'
import { Resemblance } from './resemblance.ts'
import { coresOf, digests, reencodings, textsIn } from './secret-forms.ts'

const inDifference = (change: Difference): string[] => [
  ...markedText(change.before, change.before_sensitive),
  ...markedText(change.after, change.after_sensitive),
]

/**
 * Every value that Terraform marks sensitive anywhere. It loses the mark when a provider copies the value into
 * another attribute, so values are hidden by content too. They stay out of the run's own masks, where one like
 * "update" would garble the other units' plans.
 */
export class KnownSecrets {
  private readonly values = new Set<string>()
  private readonly declared = new Set<string>()
  private readonly derived = new Set<string>()
  private readonly redactor = new Redactor()
  /** The declared secrets, and what is known to be made of them. */
  private readonly ofDeclared = new Redactor()
  /** Of the secrets that go into variables. */
  resemblance = new Resemblance([])

  add(values: string[]): void {
    for (const value of values) {
      if (!this.values.has(value)) this.redactor.add(value)
      this.values.add(value)
    }
  }

  /** For the step's own secrets, which Terraform may know nothing of, and so prints in any form. */
  addDeclared(values: string[]): void {
    this.addDerived([...values, ...values.flatMap(reencodings)])
    for (const value of values) this.declared.add(value)
  }

  addDerived(values: string[]): void {
    for (const value of values.filter((each) => !this.derived.has(each))) {
      this.derived.add(value)
      this.ofDeclared.add(value)
    }
    this.add(values)
  }

  recognise(values: string[], publicText: string): void {
    const cores = values.flatMap(coresOf)
    this.resemblance = new Resemblance(
      [...cores, ...cores.flatMap(reencodings), ...values.flatMap(digests)],
      publicText,
    )
  }

  areDeclaredIn(value: unknown): boolean {
    return textsIn(value).some((text) => this.ofDeclared.text(text) !== text)
  }

  get count(): number {
    return this.derived.size
  }

  get hasDeclared(): boolean {
    return this.declared.size > 0
  }

  learn(plan: PlanJson): void {
    const declared = plan.configuration?.root_module?.variables ?? {}
    const resources = [...(plan.resource_changes ?? []), ...(plan.resource_drift ?? [])].map(({ change }) => change)
    this.add([
      ...Object.entries(plan.variables ?? {}).flatMap(([name, { value }]) =>
        markedText(value, declared[name]?.sensitive),
      ),
      ...[...resources, ...Object.values(plan.output_changes ?? {})].flatMap(inDifference),
      ...resourcesInState(plan).flatMap(({ values, sensitive_values: marks }) => markedText(values, marks)),
    ])
  }

  redact(text: string): string {
    return this.redactor.text(text)
  }

  areIn(value: unknown): boolean {
    if (typeof value === 'string') return this.values.has(value) || this.redact(value) !== value
    if (typeof value === 'number') return this.derived.has(String(value))
    if (typeof value !== 'object' || value === null) return false
    return Object.entries(value).some(([key, item]) => this.redact(key) !== key || this.areIn(item))
  }
}
