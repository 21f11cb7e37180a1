import { filterKeys, mapValues } from '../src/base/json.ts'

test('a key named __proto__ stays a key', () => {
  const record = JSON.parse('{"__proto__":1,"a":2}')
  expect(JSON.stringify(mapValues(record, (value) => ({ value })))).toBe('{"__proto__":{"value":1},"a":{"value":2}}')
  expect(JSON.stringify(filterKeys(record, (key) => key !== 'a'))).toBe('{"__proto__":1}')
})
