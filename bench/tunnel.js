// The tunnel beside wireguard-go, on the test rig. Needs root, and what .ci/install installs.
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { APP, startRig } from '../__tests__/support/rig/rig.js'
import { runCleanUps } from '../__tests__/support/scratch.js'

const [STARTS, TRANSFERS, BYTES] = [15, 3, 100_000_000]
const PORTS = { download: 19, upload: 9 }

/** Each starts a client in a fresh process, and gives its time to a first reply and where to reach a port. */
const CLIENTS = {
  async 'wireguard-go, UDP'(rig) {
    const program = fileURLToPath(new URL('support/wireguard-go-client.js', import.meta.url))
    const child = rig.runner.start([process.execPath, program], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
    child.send(rig.newPeer())
    const [result] = await once(child, 'message')
    return { ...result, child, reach: (port) => [port, APP] }
  },
  'flyplan, UDP': (rig) => ours(rig, 'udp'),
  'flyplan, WebSocket': (rig) => ours(rig, 'websocket'),
}

async function ours(rig, link) {
  const forwards = Object.values(PORTS).map((port) => ({ localPort: 7000 + port, host: 'app.internal', port }))
  return { ...(await rig.client({ link, forwards })), reach: (port) => [7000 + port, '127.0.0.1'] }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

async function measure(rig, row, withTransfers) {
  const { reply, firstReplyMs, child, reach } = await row.start(rig)
  if (!reply.endsWith('hello')) throw new Error(`the first reply was ${reply}`)
  row.firstReply.push(firstReplyMs)
  for (const job of withTransfers ? Object.keys(PORTS) : []) {
    const [port, host] = reach(PORTS[job])
    const { results, ms } = await rig.traffic(job, port, { host, bytes: BYTES })
    if (results[0].bytes !== BYTES) throw new Error(`the ${job} gave ${JSON.stringify(results)}`)
    row[job].push(BYTES / 1000 / ms)
  }
  child.kill()
  await once(child, 'exit')
}

try {
  const rig = await startRig()
  const rows = Object.entries(CLIENTS).map(([name, start]) => ({
    name,
    start,
    firstReply: [],
    download: [],
    upload: [],
  }))
  // Taking turns spreads any other load evenly.
  for (let round = 0; round < STARTS; round++) {
    for (const row of rows) await measure(rig, row, round < TRANSFERS)
  }
  const cell = (row, key, unit) =>
    `${median(row[key]).toFixed(0)} ${unit} (${(median(row[key]) / median(rows[0][key])).toFixed(2)}×)`
  console.log('| Client | First reply | Download | Upload |\n| --- | --- | --- | --- |')
  for (const row of rows) {
    console.log(
      `| ${row.name} | ${cell(row, 'firstReply', 'ms')} | ${cell(row, 'download', 'MB/s')} | ${cell(row, 'upload', 'MB/s')} |`,
    )
  }
  console.log(
    `\nMedians of ${STARTS} starts and ${TRANSFERS} transfers of ${BYTES / 1e6} MB, with ratios to wireguard-go.`,
  )
  console.log('First reply: from holding a peer, through loading the client, the handshake and DNS, to an HTTP reply.')
  console.log("flyplan's transfers go through a forward; wireguard-go's use the kernel's TCP and need root.")
} finally {
  await runCleanUps()
}
