/** Finds a repository's previews from Fly's lists, with no call for any other app. */
import * as replies from '../api/replies.ts'
import { mapConcurrent } from '../../../base/async.ts'
import { SECOND } from '../../../base/clock.ts'
import { messageOf } from '../../../base/errors.ts'
import { type Pace, pollUntil } from '../../../base/retry.ts'
import { listOf } from '../../../base/words.ts'
import { type FoundPreview, type FoundPreviews, isSameRepository, type Repository } from '../../../model/preview.ts'
import type { RunServices } from '../../../model/services.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient } from '../api/client.ts'
import { errorKindOf, tolerate } from '../api/errors.ts'
import { allPages, listOrganizations } from '../api/organization.ts'
import { AppReader } from '../api/reader.ts'
import { isApp } from '../config/app-spec.ts'
import { previewName, previewsOf } from '../config/preview-spec.ts'
import { markIn } from '../machines/preview-mark.ts'
import { ownerOfApp } from './ownership.ts'

/** A region that one look lacks is often there a moment later. */
const WHILE_INCOMPLETE: Pace = { timeoutMs: 10 * SECOND, firstDelayMs: 2 * SECOND }

export async function findPreviews(run: PlanContext, repository: Repository, pull?: number): Promise<FoundPreviews> {
  const orgs = await listOrganizations(run)
  const parts = await mapConcurrent(orgs, 8, async ({ slug }) => {
    let last: FoundPreviews = { found: [], gaps: [] }
    const isComplete = async (): Promise<boolean> => (last = await findIn(run, slug, repository)).gaps.length === 0
    try {
      await pollUntil(run, isComplete, WHILE_INCOMPLETE)
      return last
    } catch (error) {
      if (errorKindOf(error) === undefined) throw error
      const needs = errorKindOf(error) === 'denied' ? ' Previews need an organization token.' : ''
      return { found: last.found, gaps: [`${messageOf(error)}${needs}`] }
    }
  })
  const listed = parts.flatMap(({ found }) => found)
  const unlisted = pull === undefined ? undefined : await findByName(run, repository, pull, listed)
  const gaps = orgs.length === 0 ? ['This token can see no organization.'] : parts.flatMap((part) => part.gaps)
  return { found: [...listed, ...(unlisted?.found ?? [])], gaps, unreadable: unlisted?.unreadable }
}

async function findIn(run: RunServices, org: string, repository: Repository): Promise<FoundPreviews> {
  const missing = new Set<string>()
  const marks = await allPages(async (cursor) => {
    const path = `/orgs/${org}/machines?limit=1000${cursor ? `&cursor=${encodeURIComponent(cursor)}` : ''}`
    const page = await flyClient(run).call(
      { doing: `list the machines of ${org}`, method: 'GET', path },
      replies.orgMachines,
    )
    for (const region of page.error_regions ?? []) missing.add(region)
    const items = page.machines.flatMap(({ app_name, config }) => markIn(app_name, config?.metadata) ?? [])
    return { items, next: page.next_cursor || undefined }
  })
  const ours = marks
    .filter((mark) => isSameRepository(mark.repository, repository))
    .sort((a, b) => a.pushedAt - b.pushedAt)
  const newestByApp = new Map(ours.map((mark) => [mark.app, mark]))
  return {
    found: [...newestByApp.values()].map((mark) => ({ org, mark })),
    gaps: missing.size > 0 ? [`Fly's list of machines in ${org} lacks ${listOf([...missing].sort())}.`] : [],
  }
}

const declaredNames = ({ project }: PlanContext, pull: number): string[] =>
  project.units.filter(isApp).map(({ name }) => previewName(previewsOf(project), name, pull))

/** The organization's list lags by a time that Fly does not state. */
async function findByName(run: PlanContext, repository: Repository, pull: number, listed: FoundPreview[]) {
  const names = declaredNames(run, pull).filter((name) => !listed.some(({ mark }) => mark.app === name))
  const unreadable: string[] = []
  const found = await mapConcurrent(names, 16, async (name): Promise<FoundPreview[]> => {
    const live = new AppReader(flyClient(run), name)
    const owner = await ownerOfApp(live, { repository, pull }).catch(tolerate('denied'))
    if (!owner) unreadable.push(name)
    return owner?.kind === 'ours' ? [{ org: (await live.app())?.organization?.slug ?? '', mark: owner.mark }] : []
  })
  return { found: found.flat(), unreadable: unreadable.sort() }
}

/** Apps that have a preview's name and no machine. */
export async function findUnmarked(run: PlanContext, pull?: number): Promise<{ app: string; pull: number }[]> {
  if (!run.project.units.some(isApp)) return []
  const lists = await mapConcurrent(await listOrganizations(run), 8, async ({ slug }) => {
    const call = { doing: `list the apps of ${slug}`, method: 'GET', path: `/apps?org_slug=${slug}` } as const
    return (await flyClient(run).call(call, replies.orgApps).catch(tolerate('denied', 'not-found')))?.apps ?? []
  })
  const declared = new Set(run.project.units.map(({ name }) => name))
  return lists.flat().flatMap(({ name, machine_count }) => {
    if (machine_count || declared.has(name)) return []
    const numbers = pull === undefined ? (name.match(/\d+/g) ?? []).map(Number) : [pull]
    const number = numbers.find((each) => declaredNames(run, each).includes(name))
    return number === undefined ? [] : { app: name, pull: number }
  })
}
