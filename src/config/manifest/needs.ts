/** Checks that `needs` gives the units an order. */
import { suggest } from '../../base/words.ts'
import type { UnitSpec } from '../../model/unit-spec.ts'
import type { Diagnostics } from '../diagnostics.ts'

/** A guess compares with every name, and a circle can hold every name, so only this many are reported in full. */
const MOST_EXPLAINED = 20

export function checkNeeds(units: UnitSpec[], diagnostics: Diagnostics): void {
  const byName = new Map<string, UnitSpec>()
  for (const unit of units) {
    if (byName.has(unit.name)) diagnostics.error(unit.location.line, `Two units are named ${unit.name}.`, 'Rename one.')
    byName.set(unit.name, unit)
  }
  const strays = units.flatMap((unit) => unit.needs.filter((name) => !byName.has(name)).map((name) => ({ unit, name })))
  for (const [index, { unit, name }] of strays.entries()) {
    const remedy = index < MOST_EXPLAINED ? suggest(name, [...byName.keys()]) : 'Correct the name.'
    diagnostics.error(unit.location.line, `${unit.name} needs ${name}, which is not a unit here.`, remedy)
  }
  let reported = 0
  for (const circle of circlesIn(byName)) {
    const names = circle.map(({ name }) => name)
    const reasons = new Set(circle.flatMap(({ needsAllUnits }) => needsAllUnits?.reason ?? []))
    const message = [`These units wait for each other: ${names.join(' needs ')}.`, ...reasons].join(' ')
    diagnostics.error(circle[0]?.location.line, message, 'Remove one of the needs.')
    if (++reported === MOST_EXPLAINED) break
  }
}

/** Each circle starts and ends with the same unit. The walk keeps its own stack, since a chain can be of any length. */
function* circlesIn(byName: Map<string, UnitSpec>): Generator<UnitSpec[]> {
  const cleared = new Set<UnitSpec>()
  const trail: { unit: UnitSpec; next: number }[] = []
  const placeInTrail = new Map<UnitSpec, number>()
  const enter = (unit: UnitSpec): void => {
    placeInTrail.set(unit, trail.length)
    trail.push({ unit, next: 0 })
  }
  for (const first of byName.values()) {
    if (!cleared.has(first)) enter(first)
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const name = step.unit.needs[step.next++]
      if (name === undefined) {
        cleared.add(step.unit)
        trail.pop()
        continue
      }
      const needed = byName.get(name)
      if (!needed || cleared.has(needed)) continue
      const location = placeInTrail.get(needed)
      if (location === undefined) enter(needed)
      else yield [...trail.slice(location).map(({ unit }) => unit), needed]
    }
  }
}
