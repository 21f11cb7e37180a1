/** The guard that keeps an apply within its approved plan, when it has to plan again halfway. */
import { isCompatible } from '../src/model/compatible.ts'
import { withhold } from '../src/model/diff.ts'

const update = (fields, more) => ({ address: 'app/shop/group/app', action: 'update', fields, ...more })
const memory = (before, after, more) => ({ path: 'guest.memory_mb', before, after, ...more })
const file = (after) => withhold({ path: 'files[0].raw_value', after }, 'file')
const APPROVED = [
  update([memory(256, 512), { path: 'image', unknown: true }, file('one')]),
  update([{ path: 'env.MODE', before: 'a', after: 'b', drift: true }]),
]

test.each([
  ['the same field', update([memory(256, 512)])],
  ['the same new value, from another old one', update([memory(1024, 512)])],
  ['any value where the plan did not know it', update([{ path: 'image', after: 'acme/shop:2' }])],
  ['the same withheld value', update([file('one')])],
  ['the drift that was shown', update([{ path: 'env.MODE', before: 'a', after: 'b', drift: true }])],
  ['fields from two changes to one address', update([memory(256, 512), { path: 'env.MODE', after: 'b' }])],
  ['anything that needs no review', update([memory(256, 4096)], { needsNoReview: true })],
])('a fresh plan may hold %s', (_, change) => expect(isCompatible(change, APPROVED)).toBe(true))

test.each([
  ['another new value', update([memory(256, 4096)])],
  ['a value taken away', update([memory(256, undefined)])],
  ['another withheld value', update([file('two')])],
  ['drift from a value that was not shown', update([memory(1024, 512, { drift: true })])],
  ['a further field', update([memory(256, 512), { path: 'guest.cpus', after: 2 }])],
  ['another action', update([memory(256, 512)], { action: 'replace' })],
  ['another address', update([memory(256, 512)], { address: 'app/shop/group/worker' })],
  ['a deletion, though it has no fields', update([], { action: 'delete' })],
])('a fresh plan may not hold %s', (_, change) => expect(isCompatible(change, APPROVED)).toBe(false))
