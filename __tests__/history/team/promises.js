/**
 * The promises of review, judged from outside: by what is live, by git's history, and by the words that people could
 * read in comments. It reads none of flyplan's records.
 */
import assert from 'node:assert/strict'
import { isDeepStrictEqual } from 'node:util'
import { wantedBy } from './config.js'
import { dangersBetween } from './facts.js'

const UNITS = ['shop', 'site', 'api', 'org']

/** With one unit that is not unchanged there is no table, and the headline has its status. */
const HEADLINES = {
  applied: 'Applied to',
  held: 'Nothing was written to|The apply to',
  failed: 'The apply failed for',
  superseded: '.*a later commit has taken over',
}

export const statusOf = ({ summary }, unit) =>
  new RegExp(`^\\| \`${unit}\` \\|.*\\| \\**(\\w+)\\** \\|$`, 'm').exec(summary)?.[1] ??
  Object.keys(HEADLINES).find((status) => new RegExp(`^(${HEADLINES[status]}) \`${unit}\``, 'm').test(summary)) ??
  'unchanged'

export class Promises {
  /** By pull request: its head when it was last planned, and the dangers that its comment then showed. */
  shown = new Map()
  /** By unit: the last commit that was applied to it. */
  applied = {}
  rollbacks = 0

  constructor(repository, tally) {
    this.tally = tally
    this.repository = repository
  }

  wanted(commit) {
    return wantedBy(this.repository.commits.get(commit).tree)
  }

  notePlan(pull, commit, live, comment = '') {
    const visible = comment.replace(/^<!--.*\n/gm, '')
    const keys = dangersBetween(live, this.wanted(commit)).flatMap(({ key, words }) => (words.test(visible) ? key : []))
    if (this.rollback && /ends a rollback/.test(visible)) keys.push(this.rollback.key)
    this.shown.set(pull, { head: this.repository.pull(pull).head, keys })
  }

  noteRollback({ result, summary }, before, after) {
    if (result === 'failed') assert.match(summary, /no earlier good release/, 'BROKEN: the rollback failed')
    assert.deepEqual({ ...after, shop: null }, { ...before, shop: null }, 'BROKEN: a rollback changed another unit')
    assert.equal(Boolean(after.shop.worker), Boolean(before.shop.worker), 'BROKEN: a rollback changed a count')
    if (result !== 'applied') return
    const undone = [...(this.rollback?.undone ?? []), before.shop.image].filter((image) => image !== after.shop.image)
    this.rollback = { unit: 'shop', key: `end rollback ${++this.rollbacks}`, undone }
  }

  /** A rollback sticks until someone has seen that it would end. */
  checkRollback({ commit, before, after, approved }) {
    const { rollback } = this
    const runs = ({ shop: { image, ports } }) => [image, ports]
    if (!rollback || isDeepStrictEqual(runs(before), runs(after))) return
    const isApproved = /rolled back/.test(approved)
    this.tally(`rollbacks ended ${isApproved ? 'by approval' : 'by a merge'}`)
    assert(isApproved || this.isReviewed(rollback, commit), 'BROKEN: a rollback ended unseen')
    assert(isApproved || !rollback.undone.includes(after.shop.image), 'BROKEN: what was rolled back came back unasked')
  }

  isReviewed({ unit, key }, commit) {
    const range = new Set(this.repository.between(this.applied[unit] ?? '', commit).map(({ sha }) => sha))
    return this.repository.pulls.some(({ number, head, merged }) => {
      const plan = this.shown.get(number)
      return merged && range.has(merged.commits.at(-1)) && plan?.head === head && plan.keys.includes(key)
    })
  }

  /** `approved` is the text of the hold whose id the run was given. */
  check(run, { commit, before, after, approved = '' }) {
    assert.notEqual(run.result, 'failed', 'BROKEN: the run failed')
    const isOlder = (unit) => this.applied[unit] !== commit && this.repository.history(this.applied[unit]).has(commit)
    this.checkRollback({ commit, before, after, approved })
    const wanted = this.wanted(commit)
    const due = dangersBetween(before, wanted)

    for (const danger of dangersBetween(before, after)) {
      const isSeen = this.isReviewed(danger, commit) || danger.words.test(approved)
      this.tally(
        this.isReviewed(danger, commit) ? 'dangerous changes made as reviewed' : 'dangerous changes made by approval',
      )
      assert(isSeen, `BROKEN: nobody saw "${danger.key}"`)
    }
    const isSame = (...facts) => facts.every((fact) => isDeepStrictEqual(before[fact], after[fact]))
    const isUntouched = { shop: isSame('shop'), site: isSame('site'), api: isSame('api'), org: isSame('api', 'peer') }
    for (const unit of UNITS) {
      const status = statusOf(run, unit)
      if (isOlder(unit)) assert(isUntouched[unit], `BROKEN: an older commit went over a newer one in ${unit}`)
      if (status === 'superseded')
        assert.notEqual(commit, this.repository.head, `BROKEN: the head is superseded in ${unit}`)
      if (status === 'held') {
        assert(run.approval, `BROKEN: the hold of ${unit} has no id`)
        const isRolledBack = unit === 'shop' && this.rollback && !isDeepStrictEqual(before.shop, wanted.shop)
        const hasCause =
          isOlder(unit) || isRolledBack || due.some((each) => each.unit === unit && !this.isReviewed(each, commit))
        assert(hasCause, `BROKEN: ${unit} is held, though all of it was reviewed`)
      }
    }

    for (const unit of UNITS.filter(
      (each) => ['applied', 'unchanged'].includes(statusOf(run, each)) && !isOlder(each),
    )) {
      const left = dangersBetween(after, wanted).filter((each) => each.unit === unit)
      const waitsForOthers = unit === 'org' && /Apps were not deleted/.test(run.summary)
      for (const danger of waitsForOthers ? [] : left) {
        // An entry under `remove` deletes only what a pull request showed.
        const isLeftAlone = unit === 'org' && /left alone/.test(run.summary) && !this.isReviewed(danger, commit)
        assert(isLeftAlone, `BROKEN: "${danger.key}" was dropped`)
      }
      if (unit === 'shop' || unit === 'site')
        assert.deepEqual(after[unit], wanted[unit], `BROKEN: ${unit} is not as its commit says`)
      if (unit === 'shop') this.rollback = undefined
      if (!waitsForOthers && (unit !== 'api' || wanted.api)) this.applied[unit] = commit
    }
  }
}
