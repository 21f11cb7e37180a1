import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { afterTest } from '../scratch.js'

/** Who runs the client: whoever called sudo, else `nobody`. */
export const USER = Number(process.env.SUDO_UID) || 65534
export const AS_USER = ['setpriv', `--reuid=${USER}`, `--regid=${USER}`, '--clear-groups']

export const giveToUser = (...folders) => execFileSync('chown', ['-hR', `${USER}:${USER}`, ...folders])

export async function until(what, check) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline;) {
    const result = await check()
    if (result) return result
    await new Promise((resolve) => setTimeout(resolve, 20))
  }
  throw new Error(`gave up waiting for ${what}`)
}

const LISTEN = `const s = require('net').createServer().listen(+process.argv[2], process.argv[1], () => process.send('', s, process.exit))`

/** A network namespace with no name and no way out. It lasts while the processes in it do. */
export async function namespace() {
  const stopLater = (child, signal) => {
    const ended = once(child, 'exit')
    afterTest(() => child.kill(signal) && ended)
    return child
  }
  const holder = stopLater(spawn('unshare', ['--net', 'sh', '-c', 'echo; exec cat']))
  if (!(await holder.stdout[Symbol.asyncIterator]().next()).value) throw new Error('network namespaces need root')
  const enter = [`--net=/proc/${holder.pid}/ns/net`]
  const space = {
    pid: holder.pid,
    /** What goes before a command to run it here. */
    prefix: ['nsenter', ...enter],
    sh: (script, input) => execFileSync('nsenter', [...enter, 'sh', '-ec', script], { input, encoding: 'utf8' }).trim(),
    start: (command, { signal, ...options } = {}) =>
      stopLater(spawn('nsenter', [...enter, ...command], { stdio: 'ignore', ...options }), signal),

    /** Starts a Node program, and waits for its first message. */
    async node(...args) {
      const child = space.start([process.execPath, ...args], { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
      const [, handle] = await once(child, 'message')
      return Object.assign(child, { handle })
    },

    /** Has `server`, which stays in this process, listen here. */
    async listen(server, host, port) {
      const sockets = new Set()
      const { handle } = await space.node('-e', LISTEN, host, String(port))
      handle.on(
        'connection',
        (socket) =>
          server.emit(
            'connection',
            socket.on('error', () => {}),
          ) && sockets.add(socket),
      )
      afterTest(() => handle.close() && sockets.forEach((socket) => socket.destroy()))
    },
  }
  // Duplicate-address detection would hold back the first IPv6 packets by a second or two.
  space.sh('echo 0 > /proc/sys/net/ipv6/conf/default/accept_dad; ip link set lo up')
  return space
}
