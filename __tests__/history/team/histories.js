/** What a team does in a month, in any order. */
import fc from 'fast-check'
import { EDITS } from './config.js'

const pick = fc.nat(9)
const mostly = fc.nat(5).map((number) => number < 5)
const edit = fc.record({
  kind: fc.constantFrom(...Object.keys(EDITS)),
  isOn: fc.boolean(),
  atFront: fc.boolean(),
  pick,
})
const edits = fc.array(edit, { minLength: 1, maxLength: 2 })
const how = fc.constantFrom('merge', 'squash', 'rebase')
const unit = fc.constantFrom('shop', 'site')
const step = (weight, kind, fields = {}) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), ...fields }) })

const steps = fc.oneof(
  step(5, 'open', { edits, isPlanned: mostly }),
  step(2, 'amend', { pick, edits, isPlanned: mostly }),
  step(5, 'merge', { pick, how, count: fc.integer({ min: 1, max: 2 }) }),
  step(3, 'openAndMerge', { edits, how }),
  step(2, 'push', { edits }),
  step(3, 'release', { asRelease: fc.boolean() }),
  step(6, 'run', { pick }),
  step(1, 'drop', { pick }),
  step(2, 'rerun', { pick }),
  step(2, 'approve'),
  step(1, 'byHand', { unit }),
  step(1, 'laptop', { unit }),
  step(1, 'rollback'),
  step(3, 'preview', { pick, killAt: fc.option(fc.nat(60), { nil: undefined, freq: 2 }) }),
  step(1, 'close', { pick, isReopened: fc.boolean() }),
  step(1, 'sweep'),
)

export const histories = fc.record({
  seed: fc.nat(1e6),
  trigger: fc.constantFrom('push', 'workflow_run', 'tag', 'dispatch'),
  lookUpLagMs: fc.constantFrom(0, 0, 30_000),
  steps: fc.array(steps, { minLength: 10, maxLength: 18, size: 'max' }),
})
