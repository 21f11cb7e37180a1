/**
 * A stand-in for Fly's private network, in three network namespaces:
 *
 *     runner --(IPv4)-- gateway --(IPv6)-- app
 *
 * WireGuard is wireguard-go, DNS is dnsmasq, and TCP is the kernel's. Only the WebSocket in front is ours.
 */
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { scratch } from '../scratch.js'
import { AS_USER, giveToUser, namespace, until } from './namespace.js'

export const PREFIX = 'fdaa:0:1234'
export const GATEWAY = '192.0.2.1'
export const NAME_SERVER = `${PREFIX}::3`
export const APP = `${PREFIX}:a7b:7d:0:1:2`
export const FLYCAST = `${PREFIX}:0:1::3`

const here = (file) => fileURLToPath(new URL(file, import.meta.url))
const ask = async (child) => child.send('') && (await once(child, 'message'))[0]

export function certificate(folder, name) {
  const [key, cert] = ['key', 'crt'].map((kind) => path.join(folder, `${name}.${kind}`))
  const subject = `-subj /CN=${name} -addext subjectAltName=${/^\d/.test(name) ? 'IP' : 'DNS'}:${name}`
  const args = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 ${subject}`.split(' ')
  execFileSync('openssl', [...args, '-keyout', key, '-out', cert], { stdio: 'ignore' })
  return { files: [key, cert], key: readFileSync(key), cert: readFileSync(cert) }
}

function wire(runner, gateway, app) {
  gateway.sh(`echo 1 > /proc/sys/net/ipv6/conf/all/forwarding
    ip link add wan type veth peer name eth0 netns ${runner.pid}; ip link add lan type veth peer name eth0 netns ${app.pid}
    ip addr add ${GATEWAY}/24 dev wan; ip link set wan up
    ip addr add ${NAME_SERVER}/128 dev lo; ip addr add fe80::1/64 dev lan; ip link set lan up
    ip route add ${APP} dev lan; ip route add ${FLYCAST} dev lan`)
  runner.sh('ip addr add 192.0.2.2/24 dev eth0; ip link set eth0 up')
  app.sh(`ip addr add ${APP}/128 dev eth0; ip addr add ${FLYCAST}/128 dev eth0
    ip link set eth0 up; ip route add ${PREFIX}::/48 via fe80::1 dev eth0`)
}

async function startNameServer(gateway) {
  const records = {
    '_api.internal': NAME_SERVER,
    'app.internal,shop.internal,shop-db.internal': APP,
    'shop.flycast': FLYCAST,
  }
  const options = `--keep-in-foreground --conf-file=/dev/null --pid-file= --no-resolv --no-hosts --log-facility=-
    --bind-interfaces --listen-address=${NAME_SERVER} --local=/internal/ --local=/flycast/`.split(/\s+/)
  gateway.start(['dnsmasq', ...options, ...Object.entries(records).map((pair) => `--host-record=${pair}`)])
  await until('dnsmasq', () => gateway.sh('ss -Hltn sport = :53'))
}

export async function startRig() {
  const [runner, gateway, app] = await Promise.all([namespace(), namespace(), namespace()])
  const folder = scratch({ 'package.json': '{"type":"module"}', 'traffic.js': readFileSync(here('traffic.js')) })
  wire(runner, gateway, app)

  const device = `wg${gateway.pid}`
  gateway.start(['wireguard-go', '-f', device])
  const [front, services] = await Promise.all([
    gateway.node(here('websocket-front.js'), GATEWAY, ...certificate(folder, 'gateway').files),
    app.node(here('services.js')),
    startNameServer(gateway),
    until('wireguard-go', () => existsSync(`/var/run/wireguard/${device}.sock`)),
  ])
  const wg = (args) => gateway.sh(`wg ${args.replace(' ', ` ${device} `)}`)
  gateway.sh(`wg genkey | wg set ${device} listen-port 51820 private-key /dev/stdin
    ip link set ${device} mtu 1420 up; ip route add ${PREFIX}:a7b:1::/80 dev ${device}`)
  giveToUser(folder)

  let count = 0
  let bundled
  const startAsUser = (file, args) =>
    runner.start([...AS_USER, process.execPath, path.join(folder, file), ...args], {
      stdio: ['pipe', 'pipe', 'inherit'],
    })

  const rig = {
    runner,
    gateway,
    app,
    folder,
    /** Runs `wg VERB DEVICE ...` on the gateway. */
    wg,
    peers: () => wg('show peers').split('\n').filter(Boolean),
    cutWebSockets: () => ask(front),
    bytesFromSource: () => ask(services),

    /** Gives a peer its address. It works once `install` has been called. */
    reserve(publicKey) {
      const subnet = `${PREFIX}:a7b:1:${(++count).toString(16)}:a`
      const install = () => wg(`set peer ${publicKey} allowed-ips ${subnet}:0/120`)
      return { address: `${subnet}:2`, gatewayHost: GATEWAY, gatewayKey: wg('show public-key'), install }
    },

    newPeer() {
      const privateKey = gateway.sh('wg genkey')
      const { install, ...peer } = rig.reserve(gateway.sh('wg pubkey', privateKey))
      install()
      return { ...peer, privateKey }
    },

    /** Sets nftables rules for what enters and leaves the gateway. `dropped()` counts the packets they took. */
    drop(input, output) {
      const chain = (hook, match) =>
        `chain ${hook} { type filter hook ${hook} priority 0; ${match ? `${match} counter drop;` : ''} }`
      gateway.sh(
        'nft -f -',
        `flush ruleset\ntable inet fault {\n${chain('input', input)}\n${chain('output', output)}\n}`,
      )
    },
    dropped: () => [...gateway.sh('nft list ruleset').matchAll(/packets (\d+)/g)].map(([, packets]) => Number(packets)),

    /** Runs traffic.js on the runner. The promise's `child` is the process. */
    traffic(job, port, { host = '127.0.0.1', bytes = 0, connections = 1 } = {}) {
      const child = startAsUser('traffic.js', [job, host, port, bytes, connections].map(String))
      return Object.assign(text(child.stdout).then(JSON.parse), { child })
    },

    /** Runs client.js on the runner, until its forwards are open. */
    async client(orders) {
      await (bundled ??= build({
        ...{ entryPoints: [here('client.js')], outdir: folder, bundle: true, splitting: true, minify: true },
        ...{ format: 'esm', platform: 'node', external: ['bufferutil', 'utf-8-validate'] },
        banner: { js: "import{createRequire as R_}from'node:module';const require=R_(import.meta.url);" },
      }))
      const child = startAsUser('client.js', [])
      child.stdin.end(JSON.stringify({ peer: rig.newPeer(), forwards: [], ...orders }))
      for await (const line of createInterface({ input: child.stdout })) return { ...JSON.parse(line), child }
      throw new Error('the client ended early')
    },
  }
  return rig
}
