/** A run's tunnels: one for each network that it touches, opened on first use. */
import { getOrAdd, together } from '../base/async.ts'
import { messageOf } from '../base/errors.ts'
import { Agents } from '../http/agents.ts'
import { type Dial, hostOf, portOf } from '../http/connect.ts'
import type { Transport } from '../http/exchange.ts'
import { NetworkError } from '../http/retry.ts'
import { httpTransport } from '../http/transport.ts'
import { oncePerRun } from '../model/services.ts'
import type { PrivateNetwork, TunnelContext } from './context.ts'
import { asHttpSocket } from './http-socket.ts'
import { explain } from './names.ts'
import { Tunnel } from './tunnel.ts'

interface Opened {
  tunnel: Tunnel
  agents: Agents
  leave(): Promise<void>
}

/** Any other clean-up may need the tunnel, so it is closed last. */
export const tunnelsOf = oncePerRun((run: TunnelContext): Tunnels => {
  const tunnels = new Tunnels(run)
  run.defer(() => tunnels.close(), { afterAllOthers: true })
  return tunnels
})

class Tunnels {
  private readonly byHost = new Map<string, Promise<Opened>>()
  private readonly byNetwork = new Map<string, Promise<Opened>>()

  constructor(private readonly run: TunnelContext) {}

  async to(host: string): Promise<Tunnel> {
    return (await this.opened(host)).tunnel
  }

  readonly transport: Transport = async (request) => {
    const { tunnel, agents } = await this.opened(new URL(request.url).hostname)
    return httpTransport(agents)(request).catch((error: unknown) => {
      throw (error instanceof NetworkError && tunnel.outage) || error
    })
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.byHost.values())
    const closing = [...this.byNetwork.values()].map(async (opening) => {
      const opened = await opening.catch(() => undefined)
      opened?.agents.close()
      opened?.tunnel.close()
      await opened?.leave()
    })
    await together(closing)
  }

  private opened(host: string): Promise<Opened> {
    return getOrAdd(this.byHost, host, async () => {
      const network = await this.run.networkOf(host)
      return getOrAdd(this.byNetwork, network.key, () => this.open(network))
    })
  }

  private async open(network: PrivateNetwork): Promise<Opened> {
    const { run } = this
    const { peer, leave } = await network.join()
    try {
      const tunnel = await Tunnel.open(peer, { link: run.project.tunnel?.link, env: run.env, signal: run.signal })
      run.log(`tunnel: open into ${network.title}, through ${peer.gatewayHost}`)
      return { tunnel, leave, agents: new Agents(dialThrough(tunnel)) }
    } catch (error) {
      await leave().catch((failure: unknown) => run.log(`could not clean up: ${messageOf(failure)}`))
      throw error
    }
  }
}

function dialThrough(tunnel: Tunnel): Dial {
  return (url) =>
    tunnel.connect(hostOf(url), portOf(url)).then(asHttpSocket, (error: unknown) => {
      // The transport quotes only the message, inside a sentence of its own.
      throw new Error(explain(error).replace(/\.$/, ''))
    })
}
