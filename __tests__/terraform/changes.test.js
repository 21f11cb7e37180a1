import fc from 'fast-check'
import { publicOutputs } from '../../src/model/value.ts'
import { changesIn, outputsIn } from '../../src/targets/terraform/changes.ts'
import { passingCause, problemsInText } from '../../src/targets/terraform/errors.ts'
import { changedFields } from '../../src/targets/terraform/fields.ts'
import { parsePlanJson } from '../../src/targets/terraform/plan-json.ts'
import { KnownSecrets } from '../../src/targets/terraform/secrets.ts'
import { incompatibleChanges } from '../../src/targets/terraform/compatible.ts'

const resource = (actions, change = {}, rest = {}) => ({
  ...{ address: 'db.main', mode: 'managed', ...rest },
  change: { actions: actions.split(','), before: null, after: null, ...change },
})
const planOf = (...resources) => ({ resource_changes: resources })

function secretsOf(plan) {
  const secrets = new KnownSecrets()
  secrets.learn(plan)
  return secrets
}
const changesOf = (plan) => changesIn('infra', plan, secretsOf(plan))
const fieldsOf = (change, rest) => changesOf({ ...planOf(resource('update', change)), ...rest })[0].fields

describe('changes', () => {
  test.each([
    [resource('create'), 'create', 'none'],
    [resource('delete'), 'delete', 'destroy'],
    [resource('create,delete'), 'replace', 'replace'],
    [resource('forget,create'), 'replace', 'replace'],
    [resource('no-op', { importing: { id: '7' } }), 'import', 'none'],
    [resource('update', {}, { previous_address: 'db.old' }), 'move', 'none'],
    [resource('delete,create', {}, { previous_address: 'db.old' }), 'replace', 'replace'],
  ])('action %#', (each, action, impact) => {
    expect(changesOf(planOf(each))).toMatchObject([{ address: 'terraform/infra/db.main', action, impact }])
  })

  test('what is unchanged, read, or only drifted is no change', () => {
    const drifted = resource('update', { before: { size: 1 }, after: { size: 2 } })
    expect(
      changesOf({ ...planOf(resource('no-op'), resource('read', {}, { mode: 'data' })), resource_drift: [drifted] }),
    ).toEqual([])
  })

  test('an action or a format that is not known fails', () => {
    expect(() => changesOf(planOf(resource('teleport')))).toThrow('The plan would teleport db.main')
    expect(() => parsePlanJson('{"format_version":"2.0"}', 'terraform 2.0.0')).toThrow('cannot read the plan')
  })

  test('nested, unknown and forcing attributes are named by their paths', () => {
    expect(
      fieldsOf({
        before: { id: 'a', disk: [{ gb: 1, tags: null }], zones: ['x'], labels: { 'a.b': '1' }, hosts: [] },
        after: { disk: [{ gb: 2, tags: {} }], zones: ['x', 'y'], labels: {}, hosts: ['h', null] },
        after_unknown: { id: true, disk: [{}], zones: [false, false], hosts: [false, true] },
        replace_paths: [['disk', 0]],
      }),
    ).toEqual([
      { path: 'disk[0].gb', before: 1, after: 2, forces_replacement: true },
      { path: 'hosts[0]', after: 'h' },
      { path: 'hosts[1]', unknown: true },
      { path: 'id', before: 'a', unknown: true },
      { path: 'labels["a.b"]', before: '1' },
      { path: 'zones', before: ['x'], after: ['x', 'y'] },
    ])
  })

  test('undoing a manual change is drift, and its text is withheld; a computed attribute is not drift', () => {
    const [applied, live] = [
      { size: 1, note: 'ours', etag: 'a' },
      { size: 9, note: 'by hand', etag: 'b' },
    ]
    const fields = fieldsOf(
      { before: live, after: { size: 1, note: 'ours' }, after_unknown: { etag: true } },
      { resource_drift: [resource('update', { before: applied, after: live })] },
    )
    expect(fields).toEqual([
      { path: 'etag', before: 'b', unknown: true },
      {
        path: 'note',
        after: 'ours',
        drift: true,
        hidden: true,
        withheld: 'set-outside',
        digests: { before: expect.any(String) },
      },
      { path: 'size', before: 9, after: 1, drift: true },
    ])
  })

  test('a value against itself has no fields, and any two values can be compared', () => {
    const [value, marks] = [
      fc.jsonValue({ maxDepth: 3 }),
      fc.oneof(fc.boolean(), fc.array(fc.boolean()), fc.constant({})),
    ]
    const check = (before, after, mark) => {
      expect(changedFields({ before, after: before, after_sensitive: mark })).toEqual([])
      for (const field of changedFields({ before, after, before_sensitive: mark }))
        expect(field.before).not.toEqual(field.after)
    }
    fc.assert(fc.property(value, value, marks, check), { seed: 1, numRuns: 300 })
  })
})

describe('secrets', () => {
  const before = {
    keys: { HUSH: 'x' },
    list: ['a', 'HUSH-1'],
    pin: 1234,
    url: 'db://me:HUSH-2@host',
    copy: 'HUSH-3',
    size: 1,
  }
  const after = {
    keys: { HUSH: 'y' },
    list: ['b', 'HUSH-4'],
    pin: 4321,
    url: `db://${btoa('HUSH-2')}`,
    copy: '',
    size: 2,
  }
  const plan = {
    ...planOf(
      resource('update', {
        before,
        after,
        before_sensitive: { keys: true, list: [false, true] },
        after_sensitive: { pin: true },
      }),
    ),
    variables: { password: { value: 'HUSH-2' } },
    configuration: { root_module: { variables: { password: { sensitive: true } } } },
    prior_state: {
      values: {
        root_module: { child_modules: [{ resources: [{ values: { a: 'HUSH-3' }, sensitive_values: { a: true } }] }] },
      },
    },
    output_changes: {
      open: { actions: ['no-op'], before: { size: 1 }, after: { size: 1 } },
      marked: { actions: ['update'], before: 'HUSH-5', after: 'HUSH-6', before_sensitive: true, after_sensitive: true },
      copied: { actions: ['no-op'], before: ['HUSH-2'], after: ['HUSH-2'] },
    },
  }

  test('marked values, their keys, and unmarked copies are all hidden', () => {
    const changes = changesOf(plan)
    expect(JSON.stringify(changes)).not.toMatch(/HUSH|1234|4321|SFVTSC0y/)
    expect(
      changes.flatMap(({ fields }) => fields.map(({ path, hidden }) => (hidden ? `(${path})` : path))).join(' '),
    ).toBe('(copy) (keys) list[0] (list[1]) (pin) size (url) (marked)')
  })

  test('outputs leave them out', () => {
    const { outputs, withheld } = outputsIn(plan, secretsOf(plan))
    expect({ outputs: publicOutputs(outputs), withheld }).toEqual({
      outputs: { open: { size: 1 } },
      withheld: ['copied'],
    })
  })
})

describe('a second plan', () => {
  const old = { id: 'old', size: 1, name: 'db' }
  const replace = resource('delete,create', {
    before: old,
    after: { size: 2, name: 'db' },
    after_unknown: { id: true, net: true },
  })
  const update = resource('update', { before: old, after: { ...old, size: 2 } })
  const create = resource('create', { after: { size: 2, name: 'db', net: { ip: '::1' } }, after_unknown: { id: true } })

  test.each([
    ['the same update', update, update],
    ['the create of a replacement, with what was unknown filled in', replace, create],
    ['the delete of a replacement', replace, resource('delete', { before: old }, { deposed: '1' })],
  ])('may hold %s', (_, first, later) => expect(incompatibleChanges(planOf(first), planOf(later))).toEqual([]))

  test.each([
    ['another resource', update, { ...update, address: 'db.other' }],
    ['another value', update, resource('update', { before: old, after: { ...old, size: 3 } })],
    [
      'another attribute',
      update,
      resource('update', { before: { ...old, name: 'by hand' }, after: { ...old, size: 2 } }),
    ],
    ['the replacement of a tainted resource', create, replace],
    [
      'the deletion of the new object',
      replace,
      resource('delete,create', { ...replace.change, before: { ...old, id: 'new' } }),
    ],
    ['an import', update, resource('update', { ...update.change, importing: { id: '7' } })],
  ])('may not hold %s', (_, first, later) => expect(incompatibleChanges(planOf(first), planOf(later))).toHaveLength(1))
})

describe('faults', () => {
  const causeOf = (...details) => passingCause(details.map((detail) => ({ summary: 'Failed', detail })))

  test.each([
    [
      'Update request failed: 422 Unprocessable Entity, machine is in a transitional state',
      'something is in transition',
    ],
    ['status code: 409, volume is still attached', 'something is in transition'],
    ['HTTP 412: unable to update machine from current state: replacing', 'something is in transition'],
    ['https response error StatusCode: 429, RequestID: 1', 'a rate limit'],
    ['unexpected status 502', 'a server error'],
    ['503 Service\nUnavailable', 'a server error'],
    ['read tcp: connection reset by peer', 'a network error'],
    ['422 Unprocessable Entity: name is already taken', undefined],
    ['memory must be 512 or 500 MB, on line 503', undefined],
    ['lifecycle transition is not a valid storage class', undefined],
    ['status 403: forbidden', undefined],
    ['Error acquiring the state lock: access denied', undefined],
    ['Failed to save state: HTTP error: 503', undefined],
  ])('"%s" is %s', (detail, cause) => expect(causeOf(detail)).toBe(cause))

  test('one lasting error among passing ones, or no error at all, is not retried', () => {
    expect(causeOf('status 503', 'status 403')).toBeUndefined()
    expect(causeOf()).toBeUndefined()
  })

  test("errors are picked out of init's text", () => {
    expect(problemsInText('Initializing...\n\nWarning: Old\n\nmind\n\nError: First\n\nwhy\n\nError: Second\n')).toEqual(
      [
        { summary: 'First', detail: 'why' },
        { summary: 'Second', detail: '' },
      ],
    )
  })
})
