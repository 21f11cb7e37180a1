import { poolKeyOf } from './pools.ts'
import type { FleetInput, Step } from './steps.ts'

/** New code or config is a release. Scaling, a changed secret and finishing an earlier run's checks are not. */
export function isRelease(step: Step, { machines, spec }: FleetInput): boolean {
  if (step.kind === 'destroy' || step.routine || step.pool.group === undefined) return false
  if (step.kind === 'create') return !machines.some((machine) => poolKeyOf(machine, spec) === step.key)
  return step.fields.some(({ path }) => !path.startsWith('secrets.'))
}

export function releaseFacts(steps: Step[], input: FleetInput): string[] {
  const command = input.spec.groups?.config.toml.deploy?.release_command
  return command && steps.some((step) => isRelease(step, input)) ? [`First runs the release command: ${command}`] : []
}
