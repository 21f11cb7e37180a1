import type { Diagnostic } from '../base/errors.ts'

/** Collects diagnostics for one file into a list shared by all files. */
export class Problems {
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

  in(file: string): Problems {
    return new Problems(file, this.all)
  }

  private add(next: Diagnostic): undefined {
    // A section shared by several groups or apps is visited once for each.
    const known = this.all.some((d) => d.line === next.line && d.message === next.message && d.file === next.file)
    if (!known) this.all.push(next)
    return undefined
  }
}
