import { workingTree } from '../config/files.ts'
import type { Services, Settings } from '../model/run.ts'
import { flyTokenOf } from '../targets/fly/api/token.ts'
import { findConfig, loadProject, selectUnits } from './load-project.ts'

/** Whether the run has a token, and each one that its units need. Dependabot has secrets of its own, maybe only some. */
export async function hasTokens({ cwd, env }: Services, settings: Settings): Promise<boolean> {
  const fly = Boolean(flyTokenOf(settings, env))
  const coolify = Boolean(settings.coolifyToken || env.COOLIFY_TOKEN)
  if (fly === coolify) return fly
  try {
    const { root, file } = await findConfig(cwd, settings.config)
    const units = selectUnits(await loadProject(workingTree(root), file, settings), settings.only)
    return units.every(({ kind }) => kind === 'terraform' || (kind === 'coolify' ? coolify : fly))
  } catch {
    // The pipeline reports what is wrong with the config.
    return fly
  }
}
