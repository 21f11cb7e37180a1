/** The lead of a build, a rollback or a command. `names` are the apps that it is about. */
import type { Operation } from '../model/outcome.ts'
import type { Result } from '../model/plan.ts'

type Wording = Record<'planned' | 'applied' | 'unchanged' | 'failed' | 'stopped', (names: string) => string>

const WORDING: Record<Operation, Wording> = {
  build: {
    planned: (names) => `This builds ${names}.`,
    applied: (names) => `Built and pushed the image of ${names}. Nothing was deployed.`,
    unchanged: () => 'Nothing was built, and nothing was deployed.',
    failed: (names) => `The build failed for ${names}.`,
    stopped: () => 'Nothing was built.',
  },
  rollback: {
    planned: (names) => `This rolls ${names} back.`,
    applied: (names) => `Rolled ${names} back, and verified it.`,
    unchanged: () => 'Nothing was rolled back: that release is already live.',
    failed: (names) => `The rollback failed for ${names}.`,
    stopped: () => 'Nothing was rolled back.',
  },
  run: {
    planned: (names) => `This runs a command in ${names}.`,
    applied: (names) => `The command succeeded in ${names}.`,
    unchanged: () => 'No command was run.',
    failed: (names) => `The command did not succeed in ${names}.`,
    stopped: () => 'No command was run.',
  },
}

export const operationLine = (operation: Operation, result: Result, names: string): string =>
  WORDING[operation][result === 'held' || result === 'superseded' ? 'stopped' : result](names)
