/** The outputs of a run's units: as planned at first, and as they are once a unit has been applied. */
import { mapValues } from '../base/json.ts'
import type { PlannedOutputs, UnitSource, Value } from '../model/value.ts'

export class UnitValues {
  private readonly outputs = new Map<string, PlannedOutputs>()

  constructor(private readonly mask: (secret: string) => void) {}

  set(unit: string, outputs: PlannedOutputs): void {
    const planned = this.outputs.get(unit)
    this.outputs.set(
      unit,
      mapValues(outputs, (value, name) => ({ ...value, changes: value.changes ?? planned?.[name]?.changes })),
    )
  }

  /** `undefined` while the unit has not said. */
  namesOf(unit: string): string[] | undefined {
    const outputs = this.outputs.get(unit)
    return outputs && Object.keys(outputs)
  }

  /** What is not text is given as JSON, and null as empty text. */
  resolve({ unit, output }: UnitSource): Value {
    const found = this.namesOf(unit)?.includes(output) ? this.outputs.get(unit)?.[output] : undefined
    if (!found?.known) return found ?? { known: false, sensitive: false }
    const given = found.value ?? ''
    const value = typeof given === 'string' ? given : JSON.stringify(given)
    if (found.sensitive && value) this.mask(value)
    return { ...found, value }
  }
}
