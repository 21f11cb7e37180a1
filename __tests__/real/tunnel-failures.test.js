import { startPrivateProject } from '../support/rig/project.js'
import { GATEWAY } from '../support/rig/rig.js'

const MUTE = '192.0.2.3'
const ECHO = '7007:app.internal:7'

test('an unknown name, a closed port and a host that is down each get their own message', async () => {
  const { rig, tunnel } = await startPrivateProject()
  rig.app.sh('nft -f -', 'table inet mute { chain input { type filter hook input priority 0; tcp dport 82 drop; }; }')
  const targets = ['nope.internal:7', 'nope.flycast:80', 'app.internal:81', 'app.internal:82', '[fdaa:9:9::1]:7']
  const { stop } = await tunnel([...targets.map((target, index) => `${7100 + index}:${target}`), ECHO].join(' '))

  for (const { results } of await Promise.all(
    targets.map((_, index) => rig.traffic('download', 7100 + index, { bytes: 1 })),
  )) {
    expect(results).toEqual([{ error: 'ECONNRESET' }])
  }
  expect(await rig.traffic('echo', 7007, { bytes: 10 })).toMatchObject({ results: [{ isIntact: true }] })
  const { stderr } = await stop('SIGHUP')
  expect(stderr).toMatch(/no address for nope\.internal\. .* lists only started machines/)
  expect(stderr).toMatch(/no address for nope\.flycast\. .* has a Flycast address/)
  expect(stderr).toContain('Nothing listens on port 81 of app.internal.')
  expect(stderr).toContain('app.internal does not answer on port 82.')
  expect(stderr).toContain("fdaa:9:9::1 lies outside this organization's private network.")
})

test('a gateway that is silent, out of reach, or falls silent later is named, and no peer is left', async () => {
  const { rig, fly, cli, write, tunnel, peersLeft } = await startPrivateProject()
  write({ 'udp.yml': 'tunnel: { transport: udp }' })
  const { stop } = await tunnel(ECHO)
  rig.drop('udp dport 51820')
  // The gateway of one region is at an address that swallows every packet.
  rig.gateway.sh(`ip addr add ${MUTE}/24 dev wan; nft add rule inet fault input ip daddr ${MUTE} drop`)
  const { added } = fly.gateway
  fly.gateway.added = (peer) => ({ ...added(peer), ...(peer.region === 'ams' && { endpointip: MUTE }) })

  const [webSocket, udp, proxied, swallowed] = await Promise.all([
    cli('tunnel 0:app.internal:7'),
    cli('tunnel -c udp.yml 0:app.internal:7'),
    cli('tunnel 0:app.internal:7', { HTTPS_PROXY: `http://${GATEWAY}:3128` }),
    cli('tunnel 0:app.internal:7', { FLYCTL_WG_REGION: 'ams' }),
    rig.traffic('download', 7007, { bytes: 1 }),
  ])
  const silent = `Fly's gateway ${GATEWAY} does not answer over`
  expect([webSocket, udp, proxied, swallowed]).toMatchObject(Array(4).fill({ code: 1, stdout: '' }))
  expect(webSocket.stderr).toContain(`${silent} a WebSocket to port 443.`)
  expect(udp.stderr).toContain(`${silent} UDP port 51820. This network may block UDP`)
  expect(proxied.stderr).toContain(`(the proxy ${GATEWAY}:3128 failed: connect ECONNREFUSED`)
  expect(swallowed.stderr).toContain(
    `${MUTE} does not answer over a WebSocket to port 443 (Opening handshake has timed`,
  )
  expect((await stop()).stderr).toContain(`app.internal:7: ${silent} a WebSocket`)
  expect(peersLeft()).toEqual([])
})

test('a token that may not add peers is told which one would', async () => {
  const { cli, server, added } = await startPrivateProject()
  expect(await cli(`tunnel ${ECHO}`, { FLY_API_TOKEN: server.env.SANDBOX_READ_ONLY_TOKEN })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/may not open a tunnel into personal\..* Use a deploy or organization token/),
  })
  expect(added).toEqual([])
})
