// Bare requests to Fly, with none of flyplan's patience, so that they show what Fly itself does.
import { EnvHttpProxyAgent, request } from 'undici'

const {
  FLY_API_TOKEN,
  FLY_FLAPS_BASE_URL = 'https://api.machines.dev',
  FLY_API_BASE_URL = 'https://api.fly.io',
} = process.env

export const isStandIn = new URL(FLY_FLAPS_BASE_URL).hostname === '127.0.0.1'
const dispatcher = isStandIn ? undefined : new EnvHttpProxyAgent()

export async function send(method, url, { body, token = FLY_API_TOKEN } = {}) {
  const authorization = /^(FlyV1|Bearer) /i.test(token) ? token : `Bearer ${token}`
  const headers = { ...(token && { authorization }), ...(body && { 'content-type': 'application/json' }) }
  const reply = await request(url, {
    method,
    headers,
    body: body && JSON.stringify(body),
    dispatcher,
    headersTimeout: 30_000,
  })
  const text = await reply.body.text()
  const isJson = String(reply.headers['content-type']).includes('json') && text !== ''
  return { status: reply.statusCode, text: text.trim(), data: isJson ? JSON.parse(text) : undefined }
}

export const machines = (method, path, options) => send(method, new URL(`/v1${path}`, FLY_FLAPS_BASE_URL), options)
export const platform = (method, path, options) => send(method, new URL(path, FLY_API_BASE_URL), options)
