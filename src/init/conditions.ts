/** Works out a job's or a step's `if`, where only some of the run's contexts are known. No I/O. */
import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions'
import { Grouping, Logical, Unary } from '@actions/expressions/ast'
import { truthy } from '@actions/expressions/result'
import { childOf, isPlainObject } from '../base/json.ts'
import type { Mapping } from './workflow-yaml.ts'

const CONTEXTS = 'github needs env vars secrets inputs steps matrix strategy job runner'.split(' ')

/** As in a run in which nothing has gone wrong. */
const STATUS_FUNCTIONS = Object.entries({ success: true, always: true, failure: false, cancelled: false }).map(
  ([name, value]) => ({ name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(value) }),
)

/** GitHub reads a missing key as null. Here it is not known, so reading it throws. The key `*` stands for any other. */
class Known extends data.Dictionary {
  constructor(private readonly known: Mapping) {
    super()
  }

  override get(key: string): data.ExpressionData {
    const value = childOf(this.known, Object.hasOwn(this.known, '*') ? '*' : key.toLowerCase())
    if (value === undefined) throw new Error(`${key} is not known`)
    return isPlainObject(value) ? new Known(value) : data.reviver(key, value)
  }

  override values(): never {
    throw new Error('not all of it is known')
  }

  override pairs(): never {
    return this.values()
  }
}

const unlessItThrows = <T>(work: () => T): T | undefined => {
  try {
    return work()
  } catch {
    return undefined
  }
}

/** `undefined` if it depends on what is not known, or cannot be read. */
export function outcomeOf(condition: string, known: Mapping): boolean | undefined {
  const text = condition.replace(/\$\{\{|\}\}/g, '')
  const parsed = unlessItThrows(() => new Parser(new Lexer(text).lex().tokens, CONTEXTS, STATUS_FUNCTIONS).parse())
  return parsed && outcomeOfPart(parsed, new Known(known))
}

function outcomeOfPart(part: Expr, known: Known): boolean | undefined {
  if (part instanceof Grouping) return outcomeOfPart(part.group, known)
  if (part instanceof Unary) {
    const inner = outcomeOfPart(part.expr, known)
    return inner === undefined ? undefined : !inner
  }
  if (part instanceof Logical) {
    // One true side settles an `||`, and one false side an `&&`, whatever the others are.
    const settling = part.operator.lexeme === '||'
    const sides = part.args.map((side) => outcomeOfPart(side, known))
    if (sides.includes(settling)) return settling
    return sides.includes(undefined) ? undefined : !settling
  }
  const functions = new Map(STATUS_FUNCTIONS.map((each) => [each.name, each]))
  return unlessItThrows(() => truthy(new Evaluator(part, known, functions).evaluate()))
}
