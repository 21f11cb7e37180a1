/** What a trip through Symfony's YAML component does to a compose file. */
import { parseDocument, stringify, visit } from 'yaml'
import { isPlainObject, mapValues } from '../../base/json.ts'
import { refuse } from './world.ts'

export function parseLikeSymfony(text: string): unknown {
  const document = parseDocument(text, { merge: true })
  // The controller parses outside its try block.
  if (document.errors.length + document.warnings.length > 0) throw refuse(500, 'Server Error')
  visit(document, {
    Scalar(key, node) {
      const source = node.type === 'PLAIN' && key !== 'key' ? (node.source ?? '') : ''
      if (/^\d{4}-\d\d-\d\d$/.test(source)) node.value = Date.parse(source) / 1000
      else if (/^0\d+$/.test(source)) node.value = source
      else if (/^\d+(_\d+)+$/.test(source)) node.value = Number(source.replaceAll('_', ''))
    },
  })
  return asPhpArrays(document.toJS({ maxAliasCount: -1 }))
}

/** PHP has one type for lists and maps. A block's final newline, which is lost now and then, is always lost here. */
function asPhpArrays(value: unknown): unknown {
  if (typeof value === 'string') return value.replace(/\n$/, '')
  if (Array.isArray(value)) return value.length === 0 ? {} : value.map(asPhpArrays)
  if (!isPlainObject(value)) return value
  const keys = Object.keys(value)
  const isList = keys.length > 0 && keys.every((key, index) => key === String(index))
  return isList ? Object.values(value).map(asPhpArrays) : mapValues(value, asPhpArrays)
}

export const dumpLikeSymfony = (data: unknown): string =>
  stringify(data, {
    aliasDuplicateObjects: false,
    blockQuote: false,
    compat: 'yaml-1.1',
    doubleQuotedAsJSON: true,
    lineWidth: 0,
    singleQuote: null,
  })
