/** Tells a group that someone scaled to zero from one that is new, or that flyplan itself was taking apart. */
import type { AppReader } from '../api/reader.ts'
import { listReleases } from '../api/releases.ts'
import { isHostOk, type Machine, type Volume } from '../api/types.ts'
import { latestOf, metadataOf } from './metadata.ts'
import { groupOf, type Pool } from './plan/pools.ts'
import { groupsIn } from './releases.ts'
import { lastActive } from './state.ts'

interface Evidence {
  /** The app's machines that flyplan manages. */
  managed: Machine[]
  destroyed: Machine[]
  volumes: Volume[]
  live: AppReader
}

/** The keys of those among `empty`, which are groups with no machine, that were deployed and then scaled to zero. */
export async function emptiedGroups(empty: Pool[], { managed, destroyed, volumes, live }: Evidence): Promise<string[]> {
  const recorded = latestOf(managed, 'groups')
  if (recorded && !empty.some(({ group = '' }) => recorded.includes(group))) return []
  const [release] = (await listReleases(live, 1)) ?? []
  const isSettled = release === undefined || release.status === 'complete'

  const wasEmptied = ({ group = '', volume }: Pool): boolean => {
    const former = destroyed.filter((machine) => groupOf(machine) === group)
    const newest = lastActive(former)
    // Whoever destroys a machine on a lost host wants it back elsewhere.
    const hasLostVolume = volumes.some((each) => each.name === volume?.name && !isHostOk(each))
    if (hasLostVolume || newest?.reachable === false) return false

    const last = newest && metadataOf(newest)
    if (last?.retiring || last?.pending) return false
    if (recorded) return recorded.includes(group) && (last !== undefined || isSettled)
    if (last?.groups) return last.groups.includes(group)
    // With no machine left to ask, or only flyctl's, Fly's record of the last release says what was deployed.
    return release !== undefined && isSettled && groupsIn(release.configDefinition).includes(group)
  }
  return empty.filter(wasEmptied).map(({ key }) => key)
}
