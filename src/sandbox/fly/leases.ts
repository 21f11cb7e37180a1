import { ok, Refusal, type Reply } from '../http.ts'
import { type Call, type FlyRoute, numberIn, textIn } from './call.ts'
import type { SimMachine } from './machine.ts'
import { refuse } from './refusal.ts'
import type { World } from './world.ts'

const OWNER = '00000000-0000-4000-8000-000000000000@tokens.fly.io'

const leaseError = (status: number, message: string): Refusal =>
  new Refusal({ status, body: { status: 'error', message } })
const nonceOf = ({ request }: Call): string | undefined => request.headers['fly-machine-lease-nonce']

const heldMessage = ({ id, lease }: SimMachine): string =>
  `machine ID ${id} lease currently held by ${OWNER}, expires at ${new Date(lease?.expiresAt ?? 0).toISOString().replace(/\.\d+/, '')}`

export function findMachine({ world, app, params }: Call): SimMachine {
  const machine = app.machines.get(params.id ?? '')
  if (!machine || machine.visibleAt > world.timeline.now()) throw refuse(404, 'machine not found')
  return machine
}

export function writable(call: Call): SimMachine {
  const machine = findMachine(call)
  if (machine.state.startsWith('destroy')) throw refuse(404, 'not_found: machine not found')
  if (machine.hostStatus !== 'ok') throw refuse(408, 'deadline_exceeded: could not reach the host')
  return machine
}

/** The machine, for a write that must carry the nonce of any lease on it. */
export function withLease(call: Call): SimMachine {
  const machine = writable(call)
  if (machine.heldLease && machine.heldLease.nonce !== nonceOf(call)) throw refuse(409, heldMessage(machine))
  return machine
}

export function grantLease(world: World, machine: SimMachine, ttl: number, description: string) {
  machine.lease = {
    nonce: machine.heldLease?.nonce ?? world.id(12),
    expiresAt: world.timeline.now() + ttl * 1000,
    description,
  }
  return machine.lease
}

function envelope({ heldLease: lease, version }: SimMachine, status: number): Reply {
  if (!lease) throw leaseError(404, 'lease not found')
  const data = {
    nonce: lease.nonce,
    expires_at: Math.floor(lease.expiresAt / 1000),
    owner: OWNER,
    description: lease.description,
    version,
  }
  return ok({ status: 'success', data }, status)
}

function acquire(call: Call): Reply {
  const machine = writable(call)
  if (machine.heldLease && machine.heldLease.nonce !== nonceOf(call)) {
    throw nonceOf(call) ? leaseError(403, 'invalid lease nonce') : leaseError(409, heldMessage(machine))
  }
  grantLease(
    call.world,
    machine,
    numberIn(call.body, 'ttl') ?? Number(call.request.query.get('ttl') ?? 60),
    textIn(call.body, 'description'),
  )
  return envelope(machine, 201)
}

function release(call: Call): Reply {
  const machine = findMachine(call)
  if (!machine.heldLease) throw leaseError(404, 'lease not found')
  if (machine.heldLease.nonce !== nonceOf(call)) throw leaseError(403, 'invalid lease nonce')
  machine.lease = undefined
  return ok({ status: 'success', data: { ok: true } })
}

const LEASE = '/apps/:app/machines/:id/lease'

export const LEASE_ROUTES: FlyRoute[] = [
  ['GET', LEASE, (call) => envelope(findMachine(call), 200)],
  ['POST', LEASE, acquire],
  ['DELETE', LEASE, release],
]
