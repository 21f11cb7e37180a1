/** The sandbox's own small HTTP layer, which runs with or without a socket. */

export interface Request {
  method: string
  /** Without the query. */
  path: string
  query: URLSearchParams
  headers: Record<string, string | undefined>
  body: string
  /** As in `http://127.0.0.1:4000`. */
  origin: string
  signal?: AbortSignal
}

export interface Reply {
  status: number
  headers?: Record<string, string>
  /** Text and bytes are sent as they are; anything else as JSON. */
  body?: unknown
}

/** Thrown by a handler to answer at once. */
export class Refusal extends Error {
  constructor(readonly reply: Reply) {
    super(`refused with ${reply.status}`)
  }
}

/** The connection is cut with no reply. */
export class Reset extends Error {}

export const ok = (body: unknown, status = 200): Reply => ({ status, body })

export type Params = Record<string, string>
export type Route<Context> = [method: string, pattern: string, handle: (context: Context) => Reply | Promise<Reply>]

/** In a pattern, `:name` takes one segment, and a final `*` takes the rest as `rest`. */
export function findRoute<Context>(routes: Route<Context>[], method: string, path: string) {
  const segments = path.split('/')
  for (const [verb, pattern, handle] of routes) {
    if (verb !== method) continue
    const parts = pattern.split('/')
    const params: Params = {}
    const matches = parts.every((part, index) => {
      const segment = segments[index]
      if (!segment) return part === segment
      if (part === '*') params.rest = decodeURIComponent(segments.slice(index).join('/'))
      else if (part.startsWith(':')) params[part.slice(1)] = decodeURIComponent(segment)
      else return part === segment
      return true
    })
    if (matches && (parts.length === segments.length || 'rest' in params)) return { pattern, handle, params }
  }
  return undefined
}

export function encodeBody({ body }: Reply): { bytes: Buffer; type: string } {
  if (body instanceof Uint8Array) return { bytes: Buffer.from(body), type: 'application/octet-stream' }
  if (typeof body === 'string' || body === undefined)
    return { bytes: Buffer.from(body ?? ''), type: 'text/plain; charset=utf-8' }
  return { bytes: Buffer.from(JSON.stringify(body)), type: 'application/json; charset=utf-8' }
}

/** One stand-in. It answers the requests whose paths are its own. */
export interface Service {
  handle(request: Request): Promise<Reply> | undefined
  /** The environment variables that point a client at it. */
  env(origin: string): Record<string, string>
}
