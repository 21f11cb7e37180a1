import * as z from 'zod'
import type { ManifestContext } from '../config/manifest/context.ts'
import type { ValuesOf } from '../config/manifest/decode.ts'
import { forwardOf, LINK_KINDS, type TunnelSpec } from './spec.ts'

export const tunnelKeys = {
  tunnel: z
    .strictObject({
      forwards: z
        .record(z.string(), z.string())
        .optional()
        .describe('From a port on 127.0.0.1 to a private `HOST:PORT`, for Terraform units and later steps.'),
      transport: z
        .enum(LINK_KINDS)
        .optional()
        .describe("How the tunnel reaches Fly's gateway. By default `websocket`, which needs only port 443."),
    })
    .optional()
    .describe("The tunnel into Fly's private network. Private URLs use it without being listed here."),
}

export function tunnelOf({ tunnel }: ValuesOf<typeof tunnelKeys>, context: ManifestContext): TunnelSpec | undefined {
  if (!tunnel) return undefined
  const forwards = Object.entries(tunnel.forwards ?? {}).flatMap(
    ([port, target]) => context.attempt(['tunnel', 'forwards', port], () => forwardOf(port, target)) ?? [],
  )
  return { link: tunnel.transport, forwards }
}
