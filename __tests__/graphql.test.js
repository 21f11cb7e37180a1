import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { buildSchema, isEnumType, isIntrospectionType, parse, validate } from 'graphql'
import { sandboxSchema } from '../src/sandbox/fly/graphql.ts'
import { nonConforming } from './support/conformance.js'
import { ROOT } from './support/scratch.js'
import { describeShared, SHARED } from './support/shared.js'

const source = path.join(ROOT, 'src')
const operations = readdirSync(source, { recursive: true })
  .filter((file) => file.endsWith('.ts') && !/^(sandbox|github)/.test(file))
  .flatMap((file) => [
    ...readFileSync(path.join(source, file), 'utf8').matchAll(/`\s*((?:query|mutation) (\w+)\s*[({][^`]*)`/g),
  ])
  .map(([, text, name]) => [name, text])

const errorsIn = (schema, text) => validate(schema, parse(text)).map(({ message }) => message)

test('the operations are found', () => {
  expect(operations.map(([name]) => name)).toEqual(expect.arrayContaining(['ImageDigest', 'CreateRelease']))
})

describeShared("Fly's own descriptions", () => {
  let fly
  beforeAll(() => {
    fly = buildSchema(readFileSync(path.join(SHARED, 'specs', 'fly.schema.graphql'), 'utf8'), {
      assumeValidSDL: true,
      assumeValid: true,
    })
  })

  test.each(operations)('the schema accepts %s', (_, text) => {
    expect(errorsIn(fly, text)).toEqual([])
  })

  test("the sandbox's schema has nothing that Fly's lacks, and asks for all that Fly's requires", () => {
    const signatures = (type) =>
      isEnumType(type)
        ? type.getValues().map(({ name }) => name)
        : Object.values(type?.getFields?.() ?? {}).flatMap((field) => [
            `${field.name}: ${field.type}`,
            ...(field.args ?? []).map((each) => `${field.name}(${each.name}: ${each.type})`),
          ])
    for (const type of Object.values(sandboxSchema().getTypeMap()).filter((each) => !isIntrospectionType(each))) {
      const [ours, theirs] = [signatures(type), signatures(fly.getType(type.name))]
      const required = type.name.endsWith('Input') ? theirs.filter((each) => each.endsWith('!')) : []
      const faults = [
        ...ours.filter((each) => !theirs.includes(each)),
        ...required.filter((each) => !ours.includes(each)),
      ]
      expect([type.name, faults]).toEqual([type.name, []])
    }
  })

  test('the checks can fail', () => {
    expect(errorsIn(fly, 'query A { app(name: "a") { colour } }')).toHaveLength(1)
    const exchange = (method, path, body, query = '') => ({
      request: { method, path, body, query: new URLSearchParams(query) },
    })
    const wrong = [
      exchange('PUT', '/v1/apps/a/machines', ''),
      exchange('POST', '/v1/apps/a/machines', '{"config":{"guest":{"cpus":"1"}}}'),
      exchange('POST', '/v1/apps/a/machines', '{"config":{"cpus":1}}'),
      exchange('GET', '/v1/apps/a/machines/b/wait', '', 'state=asleep'),
      { ...exchange('GET', '/v1/apps/a/machines', ''), reply: { status: 200, body: { machines: [] } } },
    ]
    expect(nonConforming(wrong)).toHaveLength(wrong.length)
  })
})
