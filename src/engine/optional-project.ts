import type { Diagnostic } from '../base/errors.ts'
import { workingTree } from '../config/files.ts'
import type { Run } from '../model/run.ts'
import { findConfig, isManifest, loadProject } from './load-project.ts'

const isInAppConfig = ({ file }: Diagnostic): boolean => Boolean(file && !isManifest(file) && !file.endsWith('.lock'))

/**
 * Loads the config for work that needs only its pins and forwards. That work is the way out when flyplan refuses a
 * fly.toml, so there may be no config, and the faults of an app's own files are only warnings.
 */
export async function loadIfPresent(run: Run): Promise<void> {
  const { cwd, settings } = run
  const found = await findConfig(cwd, settings.config).catch((error: unknown) => {
    if (settings.config !== undefined) throw error
  })
  if (!found) return
  run.root = found.root
  run.project = await loadProject(workingTree(found.root), found.file, settings, isInAppConfig)
}
