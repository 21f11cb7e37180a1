/** What the repository declared at earlier commits. */
import { memoize, once } from '../base/async.ts'
import { UserError } from '../base/errors.ts'
import type { Files } from '../config/files.ts'
import type { Settings } from '../model/settings.ts'
import type { BaseSpec, UnitSpec } from '../model/unit-spec.ts'
import { loadProject } from './load-project.ts'

/** Where to find what the repository declared before this change. */
export interface Baseline {
  /** The commit to compare with when nothing live names one. */
  commit: string | (() => Promise<string>)
  filesAt(commit: string, root: string): Promise<Files | undefined>
  /** The files that this change touches, if that is known. */
  changedFiles?(root: string): Promise<string[] | undefined>
}

export interface BaseSpecs {
  units(): Promise<UnitSpec[] | undefined>
  of(spec: UnitSpec): BaseSpec
}

/** Loads each earlier commit's config at most once. One that is missing or broken is simply unknown. */
export function baseSpecs(baseline: Baseline | undefined, root: string, file: string, settings: Settings): BaseSpecs {
  const load = memoize(async (commit: string): Promise<UnitSpec[] | undefined> => {
    try {
      const files = await baseline?.filesAt(commit, root)
      return (
        files &&
        (await loadProject(files, file, { ...settings, image: undefined, imageFrom: undefined, env: undefined })).units
      )
    } catch (error) {
      if (error instanceof UserError) return undefined
      throw error
    }
  })
  const unitsAt = async (commit: string | undefined) => (commit === undefined ? undefined : load(commit))
  const baseUnits = once(async () =>
    unitsAt(typeof baseline?.commit === 'function' ? await baseline.commit() : baseline?.commit),
  )
  return {
    units: baseUnits,
    of: (spec) => async (history) => {
      const units = (await unitsAt(history?.verified)) ?? (await baseUnits())
      return units?.find(({ name, kind }) => name === spec.name && kind === spec.kind)
    },
  }
}

/** Outside a workflow, the change is what the working tree holds over the last commit. */
export const LAST_COMMIT: Baseline = {
  commit: 'HEAD',
  filesAt: async (commit, root) => (await import('../tools/git.ts')).filesAtCommit(root, commit),
  changedFiles: async (root) => (await import('../tools/git.ts')).uncommittedFiles(root),
}
