/** The fewest machines of a group that were serving at any moment since `from`, by the sandbox's own record. */
export function fewestServing(fly, { app = 'shop', group = 'app', from }) {
  const serving = new Set()
  let fewest = Infinity
  for (const [index, moment] of fly.moments.entries()) {
    if (moment.app !== app || moment.group !== group) continue
    if (index >= from) fewest = Math.min(fewest, serving.size)
    if (moment.serving) serving.add(moment.id)
    else serving.delete(moment.id)
  }
  return Math.min(fewest, serving.size)
}

/** How often a process was started in a group since `from`. */
export const startsIn = (fly, group, from = 0) =>
  fly.moments.slice(from).filter((moment) => moment.group === group && moment.event === 'start').length

export const leasesLeft = (fly) =>
  [...fly.apps.keys()].flatMap((app) =>
    fly
      .machinesOf(app)
      .filter((machine) => machine.heldLease)
      .map(({ id }) => id),
  )
