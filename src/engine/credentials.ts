import type { Services } from '../model/services.ts'
import type { Settings } from '../model/settings.ts'
import { DEFAULT_TARGET, targetOf, TARGETS } from '../targets/index.ts'
import type { Credential } from '../targets/target.ts'
import { readProject, selectUnits } from './load-project.ts'

/** Whether the run has a token, and each one that its units need. Dependabot has secrets of its own, maybe only some. */
export async function hasTokens({ cwd, env }: Services, settings: Settings): Promise<boolean> {
  const isGiven = (credential: Credential): boolean => credential.secretsIn(settings, env).length > 0
  const all = TARGETS.flatMap(({ credential }) => credential ?? [])
  if (all.every(isGiven)) return true
  if (!all.some(isGiven)) return false
  try {
    const { project } = await readProject(cwd, settings)
    const needed = selectUnits(project, settings.only).flatMap((spec) => targetOf(spec).credential ?? [])
    return needed.every(isGiven)
  } catch {
    // The pipeline reports what is wrong with the config.
    return !DEFAULT_TARGET.credential || isGiven(DEFAULT_TARGET.credential)
  }
}
