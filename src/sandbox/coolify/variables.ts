import { isPlainObject, parseJson } from '../../base/json.ts'
import { ok } from '../http.ts'
import {
  byUuid,
  type CoolifyRoute,
  type CoolifyWorld,
  invalid,
  refuse,
  type SimService,
  type Variable,
} from './world.ts'

export function setVariable(world: CoolifyWorld, { variables }: SimService, item: Partial<Variable>): Variable {
  const known = variables.find(({ key }) => key === item.key)
  if (known) return Object.assign(known, item)
  const flags = { is_literal: false, is_multiline: false, is_shown_once: false }
  const made = { uuid: world.named('variable').uuid, key: '', value: null, comment: null, ...flags, ...item }
  variables.push(made)
  return made
}

/** The variable's line in `.env`, after the equals sign. */
export function realValue({ value, is_literal, is_multiline }: Variable): string {
  if (value && /^[[{]/.test(value) && parseJson(value) !== undefined) return value
  return is_literal || is_multiline ? `'${value ?? ''}'` : (value ?? '').replace(/[\\"']/g, '\\$&')
}

function view(variable: Variable, sensitive: boolean): object {
  const { value, ...rest } = variable
  return sensitive && !variable.is_shown_once ? { ...rest, value, real_value: realValue(variable) } : rest
}

function accept(item: unknown): Partial<Variable> {
  if (!isPlainObject(item) || typeof item.key !== 'string' || !/^[A-Za-z_][\w.]*$/.test(item.key))
    throw invalid({ key: ['The key field format is invalid.'] })
  if (typeof (item.value ?? '') !== 'string') throw invalid({ value: ['The value field must be a string.'] })
  if (typeof item.comment === 'string' && item.comment.length > 256)
    throw invalid({ comment: ['The comment field must not be greater than 256 characters.'] })
  return item
}

export const VARIABLE_ROUTES: CoolifyRoute[] = [
  [
    'GET',
    '/services/:uuid/envs',
    ({ world, params, sensitive }) => ok(world.service(params.uuid).variables.map((each) => view(each, sensitive))),
  ],
  [
    'PATCH',
    '/services/:uuid/envs/bulk',
    ({ world, params, body: { data }, sensitive }) => {
      const service = world.service(params.uuid)
      if (!Array.isArray(data) || data.length === 0) throw refuse(400, 'Bulk data is required.')
      const written = data.map((item) => view(setVariable(world, service, accept(item)), sensitive))
      return ok(written, 201)
    },
  ],
  [
    'DELETE',
    '/services/:uuid/envs/:variable',
    ({ world, params }) => {
      const { variables } = world.service(params.uuid)
      variables.splice(variables.indexOf(byUuid(variables, params.variable, 'Environment variable')), 1)
      return ok({ message: 'Environment variable deleted.' })
    },
  ],
]
