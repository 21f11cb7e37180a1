/** Applies a directory's plan, gets past passing faults, and reads the result back. */
import { existsSync } from 'node:fs'
import { constants, copyFile, rm } from 'node:fs/promises'
import path from 'node:path'
import { ApplyError, Cancelled, messageOf, UserError } from '../../base/errors.ts'
import { listOf } from '../../base/words.ts'
import type { Applied } from '../../model/outcome.ts'
import { changesIn, outputsIn } from './changes.ts'
import { apply, plan, retryPassingErrors } from './commands.ts'
import { incompatibleChanges } from './compatible.ts'
import { copyBack, linkTree } from './linked-tree.ts'
import type { PlanJson } from './plan-json.ts'
import { RESCUED_STATE, type TerraformWorkdir } from './workdir.ts'

const MOST_NAMED = 10

const some = (names: string[]): string =>
  listOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names)

export function report(workdir: TerraformWorkdir, json: PlanJson): Applied {
  const { outputs, withheld } = outputsIn(json, workdir.secrets)
  return { outputs, notes: withheld.map((name) => `The output \`${name}\` is withheld: it holds a sensitive value.`) }
}

export async function applyPlan(workdir: TerraformWorkdir, approved: PlanJson): Promise<Applied> {
  const { spec, secrets, tree } = workdir
  try {
    // The units before this one may have written files since it was planned.
    if (tree) await linkTree(tree, tree.stamps)
    await applyWithRetries(workdir, approved)
  } catch (error) {
    const notes = [
      ...(await rescueState(workdir)),
      'Some of the changes may have been made. The next plan shows what is left.',
    ]
    throw error instanceof UserError ? new ApplyError(error, notes) : error
  } finally {
    if (tree)
      await copyBack(tree, tree.stamps).catch((error: unknown) =>
        workdir.run.log(`${spec.name}: could not keep the files that the apply wrote: ${messageOf(error)}`),
      )
  }
  const { json } = await retryPassingErrors(workdir, () => plan(workdir)).catch((error: unknown) => {
    if (!(error instanceof UserError) || error instanceof Cancelled) throw error
    throw new ApplyError(error, ['The changes were made, but the plan that reads them back failed.'])
  })
  const { outputs, notes = [] } = report(workdir, json)
  // Some configurations never settle, as with timestamp(). That is their author's choice, and no failure.
  const unsettled = changesIn(spec.name, json, secrets).map(({ title }) => `\`${title}\``)
  if (unsettled.length > 0) notes.push(`After the apply, the plan still has changes to ${some(unsettled)}.`)
  return { outputs, notes }
}

/** A failed apply makes its plan stale, so each further attempt needs a new one. */
function applyWithRetries(workdir: TerraformWorkdir, approved: PlanJson): Promise<void> {
  let lastFailure = ''
  return retryPassingErrors(workdir, async (attempt) => {
    const extra = attempt === 1 ? [] : incompatibleChanges(approved, (await plan(workdir)).json)
    if (extra.length > 0) {
      throw new UserError(
        `${lastFailure}\nIt was not tried again, since the new plan would also ${some(extra)}.`,
        'Run again to review that plan.',
      )
    }
    await apply(workdir).catch((error: unknown) => {
      if (error instanceof UserError) lastFailure = error.message
      throw error
    })
  })
}

/** Moves a state that the backend refused to the user's folder, never over an earlier one. */
async function rescueState({ cwd, tree, directory: { root, folder } }: TerraformWorkdir): Promise<string[]> {
  const source = path.join(cwd, RESCUED_STATE)
  if (!existsSync(source)) return []
  try {
    if (tree) await copyFile(source, path.join(root, folder, RESCUED_STATE), constants.COPYFILE_EXCL)
  } catch {
    return [`The state that could not be saved is in \`${source}\`.`]
  }
  if (tree) await rm(source)
  return [`The state that could not be saved is in \`${path.posix.join(folder, RESCUED_STATE)}\`.`]
}
