import { Document, visit } from 'yaml'
import { groupBy } from '../../../base/json.ts'
import type { ImportedService } from '../data/inventory.ts'
import type { ImportedApp } from './app.ts'

/** Short lists and maps of plain values go on one line. */
function yamlText(data: object, margin = ''): string {
  const document = new Document(data, { aliasDuplicateObjects: false })
  visit(document, {
    Collection(_, node, ancestors) {
      const values = Object.values(node.toJSON() as object)
      const isPlain = values.every((value) => typeof value !== 'object' && !String(value).includes('\n'))
      node.flow = ancestors.length > 1 && isPlain && JSON.stringify(node).length <= 80
    },
  })
  return document
    .toString({ lineWidth: 0 })
    .replace(/(?=\$\{vars\.)/g, '$$')
    .replace(/^(?=.)/gm, margin)
}

export function manifestText(
  apps: Map<string, ImportedApp>,
  services: Record<string, object>,
  data: ImportedService[] = [],
): string {
  const [org, another] = new Set([...apps.values(), ...data].map((each) => each.org))
  const entries = [...apps].flatMap(([name, { entry, optional }]) => [
    // The key goes through the library, which quotes a name such as 123 or true.
    yamlText({ [name]: null }, '  ').replace(/ null\n$/, '\n'),
    yamlText(entry, '    '),
    ...optional.map(({ why, keys }) => `    # ${why}\n${yamlText(keys, '    # ')}`),
  ])
  return [
    yamlText({ version: 1, org: another === undefined ? org : undefined }),
    ...(apps.size > 0 ? ['\napps:\n', ...entries] : []),
    ...[...groupBy(data, ({ key }) => key)].flatMap(([key, all]) => [
      '\n',
      yamlText({ [key]: Object.fromEntries(all.map(({ name, entry }) => [name, entry])) }),
    ]),
    ...(Object.keys(services).length > 0 ? ['\n', yamlText({ coolify: services })] : []),
  ].join('')
}
