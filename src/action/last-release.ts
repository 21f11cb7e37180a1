import type { Release } from '../engine/unreleased.ts'
import { ancestry, compare, firstTagged } from '../github/compare.ts'
import type { Situation } from './situation.ts'

const MOST_COMMITS = 300

/** The nearest commit at or before `commit` with a tag that deploys. `undefined` if there is none, or GitHub cannot say. */
export async function lastRelease(
  { github, inputs: { tags } }: Situation,
  commit: string | undefined,
): Promise<Release | undefined> {
  if (!github || !tags || commit === undefined) return undefined
  const find = async (): Promise<Release | undefined> => {
    const released = await firstTagged(github, [...(await ancestry(github, commit, MOST_COMMITS)).keys()], tags.matches)
    if (released === undefined) return undefined
    return { commit: released, filesSince: (await compare(github, `${released}...${commit}`))?.files }
  }
  return find().catch(() => undefined)
}
