import { groupBy } from '../base/json.ts'

/** GitHub's limit. */
const MOST_JOBS = 256

/** Values for `only`, one a job, that keep units joined by `needs` together. */
export function matrixOf(units: { name: string; needs: string[] }[]): string[] {
  const leaders = new Map<string, string>()
  const leaderOf = (name: string): string => {
    const followers: string[] = []
    let leader = name
    for (let next = leaders.get(leader); next !== undefined && next !== leader; next = leaders.get(leader)) {
      followers.push(leader)
      leader = next
    }
    // So that a long chain is walked only once.
    for (const follower of followers) leaders.set(follower, leader)
    return leader
  }
  for (const { name, needs } of units) for (const need of needs) leaders.set(leaderOf(name), leaderOf(need))
  const families = [
    ...groupBy(
      units.map(({ name }) => name),
      leaderOf,
    ).values(),
  ]
  const jobs = groupBy(families.entries(), ([index]) => index % MOST_JOBS)
  return [...jobs.values()].map((job) => job.flatMap(([, family]) => family).join())
}
