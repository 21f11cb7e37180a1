/** Random histories of one app: what its team commits, and what goes wrong on the way. */
import fc from 'fast-check'
import { EDITS, REGIONS, VOLUMES } from './config.js'

const { constant, constantFrom: oneOf, nat, record } = fc
const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })))
const count = fc.integer({ min: 0, max: 3 })

const edit = (kind) =>
  record({
    kind,
    at: nat(11),
    scale: weighted(
      [2, constant(undefined)],
      [4, record({ ams: fc.integer({ min: 1, max: 3 }) })],
      [2, record({ ams: count, fra: count })],
    ),
    volume: oneOf(undefined, VOLUMES[0], ...VOLUMES),
    region: oneOf(...REGIONS),
    strategy: oneOf('rolling', 'bluegreen', 'canary', 'immediate'),
  })

/** The edits that move data around come up more often than the rest. */
const anyEdit = edit(
  oneOf(...Object.keys(EDITS), 'scale', 'scale', 'renameGroup', 'renameGroup', 'moveSingle', 'image'),
)
const setUp = edit(
  oneOf(
    'mount',
    'mountAndScale',
    'mountAndScale',
    'scale',
    'addGroup',
    'addSingle',
    'strategy',
    'releaseCommand',
    'secret',
  ),
)

const write = weighted([3, nat(12)], [2, nat(40)])
const mishap = weighted(
  [5, constant(undefined)],
  [4, record({ kind: constant('kill'), write })],
  // Most writes are leases and metadata, so these are aimed at the ones that change a machine.
  [3, record({ kind: constant('kill'), write: fc.integer({ min: 1, max: 4 }), isAimed: constant(true) })],
  [1, record({ kind: constant('lose a host'), write, at: nat(11) })],
  [1, record({ kind: oneOf('sleep', 'sleep', 'stage a secret', 'cordon', 'crash'), at: nat(11) })],
)

const step = record({
  commit: weighted(
    [6, record({ edits: fc.array(anyEdit, { minLength: 1, maxLength: 3 }) })],
    [3, record({ revert: oneOf('last commit', 'last commit', 'last green') })],
    [2, constant({ rerun: true })],
  ),
  mistake: weighted([3, constant(undefined)], [1, record({ what: oneOf('app', 'unhealthy', 'single'), at: nat(1) })]),
  mishap,
  /** After the step. With `write`, it is killed there and run again. */
  rollback: weighted(
    [4, constant(undefined)],
    [1, record({ write: weighted([1, constant(undefined)], [1, nat(20)]) })],
  ),
  /** Before the step. Fly forgets a destroyed machine within the longest. */
  pauseSeconds: oneOf(60, 0, 5, 900),
})

const QUIRKS = [
  'fillsDefaults',
  'staysCreated',
  'updateStarts',
  'stopsInBetween',
  'olderReplies',
  'refusesEarlyMetadata',
  'checksLinger',
  'autostopCordons',
  'keepsSecretTimes',
  'hidesDestroyed',
]

export const histories = record({
  /** Which of the two readings of Fly's timing is played. */
  isKinder: oneOf(false, false, true),
  quirks: fc.subarray(QUIRKS, { maxLength: 3 }),
  transitionStatus: oneOf(409, 412, 422),
  seed: nat(41),
  first: record({ edits: fc.array(setUp, { maxLength: 5, size: 'max' }), mishap }),
  steps: fc.array(step, { minLength: 1, maxLength: 6, size: 'max' }),
})
