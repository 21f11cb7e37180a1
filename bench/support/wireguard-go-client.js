// Brings wireguard-go up as quickly as it can be done, fetches a page by name, and stays up until it is signalled.
import { execFileSync, spawn } from 'node:child_process'
import { Resolver } from 'node:dns/promises'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'

const [{ privateKey, address, gatewayKey, gatewayHost }] = await once(process, 'message')
const hex = (key) => Buffer.from(key, 'base64').toString('hex')
const [device, prefix] = [`wg${process.pid}`, address.split(':').slice(0, 3).join(':')]
const control = `/var/run/wireguard/${device}.sock`

const began = performance.now()
const wireguard = spawn('wireguard-go', ['-f', device], { stdio: 'ignore' }).on('exit', () => process.exit())
process.on('SIGTERM', () => wireguard.kill())
while (!existsSync(control)) await sleep(1)
const settings = [`private_key=${hex(privateKey)}`, `public_key=${hex(gatewayKey)}`, `endpoint=${gatewayHost}:51820`]
await text(connect(control).end(['set=1', ...settings, `allowed_ip=${prefix}::/48`, '\n'].join('\n')))
execFileSync('ip', ['-batch', '-'], {
  input: `addr add ${address}/120 dev ${device}\nlink set ${device} up\nroute add ${prefix}::/48 dev ${device}\n`,
})
const resolver = new Resolver({ timeout: 100, tries: 10 })
resolver.setServers([`${prefix}::3`])
const web = connect(8080, (await resolver.resolve6('app.internal'))[0])
web.write('GET / HTTP/1.0\r\n\r\n')
const reply = await text(web)
process.send({ reply, firstReplyMs: performance.now() - began })
