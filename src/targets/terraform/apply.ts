/** Applies a directory's plan, gets past passing faults, and reads the result back. */
import { existsSync } from 'node:fs'
import { constants, copyFile, rm } from 'node:fs/promises'
import path from 'node:path'
import { Cancelled, Failure, messageOf } from '../../base/errors.ts'
import { listOf } from '../../base/words.ts'
import type { Applied } from '../../model/outcome.ts'
import { ApplyFailure } from '../target.ts'
import { changesIn, outputsIn } from './changes.ts'
import { apply, persistently, plan } from './commands.ts'
import { surprises } from './compatible.ts'
import { copyBack } from './linked-tree.ts'
import type { PlanJson } from './plan-json.ts'
import { RESCUED_STATE, type Session } from './workdir.ts'

const MOST_NAMED = 10

const some = (names: string[]): string =>
  listOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names)

export function report(session: Session, json: PlanJson): Applied {
  const { outputs, withheld } = outputsIn(json, session.secrets)
  return { outputs, notes: withheld.map((name) => `The output \`${name}\` is withheld: it holds a sensitive value.`) }
}

export async function applyPlan(session: Session, approved: PlanJson): Promise<Applied> {
  const { spec, secrets } = session
  try {
    await applyPersistently(session, approved)
  } catch (error) {
    const notes = [
      ...(await rescueState(session)),
      'Some of the changes may have been made. The next plan shows what is left.',
    ]
    throw error instanceof Failure ? new ApplyFailure(error, notes) : error
  } finally {
    await copyBack(session.tree).catch((error: unknown) =>
      session.run.log(`${spec.name}: could not keep the files that the apply wrote: ${messageOf(error)}`),
    )
  }
  const { json } = await persistently(session, () => plan(session)).catch((error: unknown) => {
    if (!(error instanceof Failure) || error instanceof Cancelled) throw error
    throw new ApplyFailure(error, ['The changes were made, but the plan that reads them back failed.'])
  })
  const { outputs, notes = [] } = report(session, json)
  // Some configurations never settle, as with timestamp(). That is their author's choice, and no failure.
  const unsettled = changesIn(spec.name, json, secrets).map(({ title }) => `\`${title}\``)
  if (unsettled.length > 0) notes.push(`After the apply, the plan still has changes to ${some(unsettled)}.`)
  return { outputs, notes }
}

/** A failed apply makes its plan stale, so each further attempt needs a new one. */
function applyPersistently(session: Session, approved: PlanJson): Promise<void> {
  let lastFailure = ''
  return persistently(session, async (attempt) => {
    const extra = attempt === 1 ? [] : surprises(approved, (await plan(session)).json)
    if (extra.length > 0) {
      throw new Failure(
        `${lastFailure}\nIt was not tried again, since the new plan would also ${some(extra)}.`,
        'Run again to review that plan.',
      )
    }
    await apply(session).catch((error: unknown) => {
      if (error instanceof Failure) lastFailure = error.message
      throw error
    })
  })
}

/** Moves a state that the backend refused to the user's folder, never over an earlier one. */
async function rescueState({ cwd, directory: { root, folder } }: Session): Promise<string[]> {
  const source = path.join(cwd, RESCUED_STATE)
  if (!existsSync(source)) return []
  try {
    await copyFile(source, path.join(root, folder, RESCUED_STATE), constants.COPYFILE_EXCL)
  } catch {
    return [`The state that could not be saved is in \`${source}\`.`]
  }
  await rm(source)
  return [`The state that could not be saved is in \`${path.posix.join(folder, RESCUED_STATE)}\`.`]
}
