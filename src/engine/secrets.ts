/** How secrets get into a run, and are kept out of what leaves it. */
import type { Env } from '../base/env.ts'
import { ConfigError, type Diagnostic } from '../base/errors.ts'
import { Redactor } from '../base/redactor.ts'
import type { Services } from '../model/services.ts'
import type { Settings } from '../model/settings.ts'
import type { UnitSpec } from '../model/unit-spec.ts'
import { describeSource, type EnvSource, type Value } from '../model/value.ts'
import { TARGETS } from '../targets/index.ts'
import type { PlanContext } from '../targets/target.ts'

export interface Masks {
  mask(secret: string): void
  redact: (text: string) => string
}

/** Starts with the tokens and the secret inputs masked. */
export function masksFor(services: Services, settings: Settings): Masks {
  const redactor = new Redactor()
  const mask = (secret: string): void => {
    redactor.add(secret)
    services.mask?.(secret)
  }
  const given = [
    ...TARGETS.flatMap(({ credential }) => credential?.secretsIn(settings, services.env) ?? []),
    settings.githubToken,
    ...Object.values(settings.buildSecrets ?? {}),
  ]
  for (const secret of new Set(given)) if (secret) mask(secret)
  return { mask, redact: (text) => redactor.text(text) }
}

export function resolveSecret(source: EnvSource, env: Env, masks: Pick<Masks, 'mask'>): Value {
  const value = env[source.variable]
  // GitHub gives an empty value for a secret that does not exist.
  if (!value) return { known: false, sensitive: true }
  masks.mask(value)
  return { known: true, value, sensitive: true }
}

export function maskSecrets(units: UnitSpec[], run: PlanContext): void {
  for (const { secrets = {} } of units) for (const source of Object.values(secrets)) run.resolve(source)
}

/** An apply needs every declared secret's value, since an empty one would overwrite a real value. */
export function requireSecrets(units: UnitSpec[], run: PlanContext): void {
  const errors: Diagnostic[] = []
  for (const { name: unit, location, secrets = {} } of units) {
    for (const [name, source] of Object.entries(secrets)) {
      if (source.from !== 'env' || run.resolve(source).known || run.mode !== 'apply') continue
      const variable = describeSource(source)
      const isEmpty = run.env[variable] === ''
      const advice = isEmpty
        ? "GitHub gives an empty value for a secret that does not exist, so check the repository's secrets."
        : `In a workflow, give the step \`env: { ${variable}: "\${{ secrets.${variable} }}" }\`.`
      errors.push({
        ...location,
        severity: 'error',
        message: `The secret ${name} of ${unit} comes from the variable ${variable}, which is ${isEmpty ? 'empty' : 'not set'}.`,
        remedy: `Nothing was written. ${advice}`,
      })
    }
  }
  if (errors.length > 0) throw new ConfigError(errors)
}
