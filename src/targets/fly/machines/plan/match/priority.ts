/** Rule 4: when roles must go, those that hold data, serve and are verified stay. */
import type { Machine } from '../../../api/types.ts'
import { metadataOf } from '../../metadata.ts'
import { canServe, isCordoned, isStandby, stopsWhenIdle } from '../../state.ts'
import type { Pool } from '../pools.ts'
import type { Distance, Role } from './roles.ts'

/** The first of these reasons that two roles differ in decides which one stays. Failing all, the older does. */
function reasonsToStay(role: Role, pool: Pool, distanceOf: (machine: Machine) => Distance): boolean[] {
  const { machine, isEstablished, volume } = role
  const { pending, retiring, id, key } = metadataOf(machine)
  const holdsData = isEstablished && volume !== undefined && volume === pool.volume?.name
  const isNamed = machine.name === pool.single?.name
  // Running again must choose as the interrupted run did, though its machine may be in mid-restart.
  const wasChosen = isEstablished && pending !== undefined && !retiring && distanceOf(machine) === 'nothing'
  const isDouble = pending !== undefined && id === undefined
  return [
    holdsData,
    isNamed,
    machine.reachable,
    !isCordoned(machine),
    wasChosen,
    canServe(machine),
    !retiring,
    isEstablished,
    !isDouble,
    !isStandby(machine),
    pool.single !== undefined && key === pool.key,
    // Which machines the proxy has put to sleep is chance.
    machine.state === 'started' || stopsWhenIdle(machine),
  ]
}

/** `roles` are oldest first. */
export function bestFirst(roles: Role[], pool: Pool, distanceOf: (machine: Machine) => Distance): Role[] {
  const ranked = roles.map((role) => ({ role, reasons: reasonsToStay(role, pool, distanceOf) }))
  ranked.sort((a, b) => {
    const deciding = a.reasons.findIndex((holds, index) => holds !== b.reasons[index])
    if (deciding < 0) return 0
    return a.reasons[deciding] ? -1 : 1
  })
  return ranked.map(({ role }) => role)
}
