import type { Params, Request, Route } from '../http.ts'
import type { Token } from './resources.ts'
import type { SimApp, World } from './world.ts'

/** An authenticated REST request. */
export interface Call {
  world: World
  token: Token
  request: Request
  params: Params
  body: Record<string, unknown>
  /** The app in the path. Reading this refuses the request if the app is missing or not the token's. */
  readonly app: SimApp
}

export type FlyRoute = Route<Call>

export const textIn = (body: Record<string, unknown>, key: string): string =>
  typeof body[key] === 'string' ? body[key] : ''
export const numberIn = (body: Record<string, unknown>, key: string): number | undefined =>
  typeof body[key] === 'number' ? body[key] : undefined
