import type { Diagnostic } from '../base/errors.ts'

/** What each shared list holds already, so that adding to a long one costs no search. */
const known = new WeakMap<Diagnostic[], Set<string>>()

/** Collects diagnostics for one file into a list shared by all files. */
export class Diagnostics {
  constructor(
    readonly file: string,
    readonly all: Diagnostic[] = [],
  ) {}

  error(line: number | undefined, message: string, remedy: string): undefined {
    return this.add({ severity: 'error', file: this.file, line, message, remedy })
  }

  warn(line: number | undefined, message: string, remedy: string): undefined {
    return this.add({ severity: 'warning', file: this.file, line, message, remedy })
  }

  in(file: string): Diagnostics {
    return new Diagnostics(file, this.all)
  }

  private add(next: Diagnostic): undefined {
    // A section shared by several groups or apps is visited once for each.
    const keys = known.get(this.all) ?? new Set()
    known.set(this.all, keys)
    const key = JSON.stringify([next.file, next.line, next.message])
    if (!keys.has(key)) this.all.push(next)
    keys.add(key)
    return undefined
  }
}

export function inFileOrder(diagnostics: Diagnostic[]): Diagnostic[] {
  const files = [...new Set(diagnostics.map(({ file }) => file))]
  return diagnostics.toSorted((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || (a.line ?? 0) - (b.line ?? 0))
}
