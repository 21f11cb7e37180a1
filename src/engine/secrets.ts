import { ConfigError, type Diagnostic } from '../base/errors.ts'
import type { Run } from '../model/run.ts'
import type { UnitBase } from '../model/unit-spec.ts'

type WithSecrets = UnitBase & { secrets?: Record<string, string> }

/** Masks the declared secrets' values. An apply needs them all, since an empty one would overwrite a real value. */
export function guardSecrets(units: WithSecrets[], run: Run): void {
  const errors: Diagnostic[] = []
  for (const { name: unit, location, secrets = {} } of units) {
    for (const [name, variable] of Object.entries(secrets)) {
      const value = run.env[variable]
      if (value) run.mask(value)
      else if (run.mode === 'apply') {
        errors.push({
          ...location,
          severity: 'error',
          message: `The secret ${name} of ${unit} comes from the variable ${variable}, which is ${value === '' ? 'empty' : 'not set'}.`,
          remedy: `Nothing was written. In a workflow, give the step \`env: { ${variable}: "\${{ secrets.${variable} }}" }\`.`,
        })
      }
    }
  }
  if (errors.length > 0) throw new ConfigError(errors)
}
