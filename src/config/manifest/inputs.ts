/** Checks each `from: UNIT.OUTPUT`, and gives every unit its `inputs` and the `needs` that they imply. */
import { getOrAdd } from '../../base/async.ts'
import { suggest } from '../../base/words.ts'
import { type Input, suppliersOf, type UnitSpec } from '../../model/unit-spec.ts'
import { describeSource, type UnitSource } from '../../model/value.ts'
import type { Diagnostics } from '../diagnostics.ts'
import type { Node } from '../document/node.ts'

/** A guess compares with every name. */
const MOST_GUESSES = 20

export function wireInputs(units: UnitSpec[], root: Node, diagnostics: Diagnostics): void {
  const byName = new Map(units.map((unit) => [unit.name, unit]))
  const lines = linesOfSources(root)
  let guesses = 0
  for (const unit of units) {
    const uses = [
      ...Object.entries(unit.secrets ?? {}).map(([name, source]) => ({ name, source, isShown: false })),
      ...Object.entries(unit.values ?? {}).map(([name, source]) => ({ name, source, isShown: !unit.hidesValues })),
    ]
    for (const { name, source, isShown } of uses) {
      if (source.from !== 'unit') continue
      const places = lines.get(describeSource(source)) ?? []
      const line = places.find((each) => each >= (unit.location.line ?? 0)) ?? unit.location.line
      const input = { name, source, isShown, location: { ...unit.location, line } }
      const supplier = findSupplier(source, byName)
      const problem = supplier
        ? settleOutput(input, supplier)
        : {
            message: `${name} comes from ${source.unit}, which is not a unit here.`,
            remedy: guesses++ < MOST_GUESSES ? suggest(source.unit, [...byName.keys()]) : 'Correct the name.',
          }
      if (problem) diagnostics.error(line, problem.message, problem.remedy)
      else (unit.inputs ??= []).push(input)
    }
    const suppliers = suppliersOf(unit)
    if (suppliers.length === 0) continue
    unit.needs = [...new Set([...unit.needs, ...suppliers])]
    unit.paths = [...new Set([...unit.paths, ...suppliers.flatMap((name) => byName.get(name)?.paths ?? [])])]
  }
}

function linesOfSources(node: Node, lines = new Map<string, number[]>()): Map<string, number[]> {
  if (node.kind === 'list') for (const item of node.items) linesOfSources(item, lines)
  if (node.kind !== 'table') return lines
  for (const [key, item] of node.entries) {
    if (key === 'from' && item.kind === 'string') getOrAdd(lines, item.value.trim(), () => []).push(item.line)
    else linesOfSources(item, lines)
  }
  return lines
}

/** The longest name wins. Corrects `source` to match. */
function findSupplier(source: UnitSource, units: Map<string, UnitSpec>): UnitSpec | undefined {
  const parts = describeSource(source).split('.')
  for (let length = parts.length - 1; length > 0; length--) {
    const unit = units.get(parts.slice(0, length).join('.'))
    if (!unit) continue
    Object.assign(source, { unit: unit.name, output: parts.slice(length).join('.') })
    return unit
  }
  return undefined
}

interface Problem {
  message: string
  remedy: string
}

function settleOutput(input: Input, { name, gives, removes }: UnitSpec): Problem | undefined {
  const { source } = input
  if (gives === 'any') return undefined
  if (!gives) {
    const why = removes?.some((entry) => entry.endsWith(` ${name}`)) ? 'is under `remove`' : 'gives no values'
    return { message: `${input.name} comes from ${name}, which ${why}.`, remedy: 'Take the value from elsewhere.' }
  }
  const output = Object.hasOwn(gives, source.output) ? gives[source.output] : undefined
  if (!output) return noSuchOutput(source, Object.keys(gives))
  if ('remedy' in output) return { ...noSuchOutput(source, []), remedy: output.remedy }
  if (output.sensitive && input.isShown) return tooSensitive(input)
  source.output = output.shortFor ?? source.output
  return undefined
}

export const noSuchOutput = ({ unit, output }: UnitSource, names: string[]): Problem => ({
  message: `${unit} has no output ${output}.`,
  remedy: names.length > 0 ? suggest(output, names) : 'It has none at all.',
})

export const tooSensitive = ({ name, source }: Input): Problem => ({
  message: `${describeSource(source)} is sensitive, and anyone who can read the config or the plan would see ${name}.`,
  remedy: `Move it from \`env\` to \`secrets\`: \`- ${name}: { from: ${describeSource(source)} }\`.`,
})
