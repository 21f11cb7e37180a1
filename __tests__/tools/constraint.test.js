import {
  allows,
  formatConstraint,
  matching,
  parseConstraint,
  parseRequiredVersion,
} from '../../src/tools/constraint.ts'
import { RELEASES, REQUIRED_VERSIONS, SELECTIONS } from './constraints.js'

const select = (text) => matching(parseConstraint(text), RELEASES)[0] ?? 'none'

test.each(SELECTIONS)('the constraint %s selects %s', (text, expected) => {
  if (expected === 'invalid') return expect(() => select(text)).toThrow(`"${text}" is not a version constraint.`)
  expect(select(text)).toBe(expected)
  expect(select(formatConstraint(parseConstraint(text)))).toBe(expected)
})

test('latest is the newest release that is not a prerelease', () => {
  expect(select('latest')).toBe('2.0.0')
  expect(select(formatConstraint(parseConstraint('latest')))).toBe('2.0.0')
})

test('whatever is listed that is not a version is never selected', () => {
  expect(matching([], ['../../9.9.9', '9.9', '1.15.5+ent', 'undefined', '1.0.0'])).toEqual(['1.0.0'])
})

test.each(REQUIRED_VERSIONS)('required_version %s admits 1.15.5: %s', (text, expected) => {
  expect(allows(parseRequiredVersion(text), '1.15.5')).toBe(expected)
})
