/** The rig joined to a sandbox, whose GraphQL API then adds and removes real peers. flyplan runs with no privileges. */
import { cpSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import path from 'node:path'
import { actCommand } from '../act.js'
import { BUILD, execute, startProject } from '../project.js'
import { afterTest } from '../scratch.js'
import { AS_USER, giveToUser, until } from './namespace.js'
import { NAME_SERVER, startRig } from './rig.js'

export const startPrivateProject = async (files, options) => withRig(await startProject(files, options))

export async function withRig(project) {
  const rig = await startRig()
  const { fly, server } = project
  const port = Number(new URL(server.origin).port)
  const toSandbox = createServer((socket) => {
    const onward = connect(port, '127.0.0.1').on('error', () => socket.destroy())
    socket.on('close', () => onward.destroy())
    socket.pipe(onward).pipe(socket)
  })
  await Promise.all([rig.runner.listen(toSandbox, '127.0.0.1', port), rig.gateway.listen(toSandbox, NAME_SERVER, 4280)])
  cpSync(BUILD, path.join(rig.folder, 'dist'), { recursive: true })
  giveToUser(project.folder, server.env.FLYPLAN_CACHE_DIR)

  const asUser = (command, args, rest) =>
    execute('nsenter', [...rig.runner.prefix.slice(1), ...AS_USER, command, ...args], rest)
  const joined = {
    ...project,
    rig,
    /** Decides when the gateway learns of a new peer. */
    install: (now) => now(),
    added: [],

    cli: (args, env) =>
      asUser(process.execPath, [path.join(rig.folder, 'dist/cli.js'), ...args.split(' ')], {
        cwd: project.folder,
        env: { ...server.env, ...env },
      }),

    /** Starts `flyplan tunnel`, and waits until it forwards. `stop` ends it as Ctrl-C would. */
    async tunnel(forwards, env) {
      const running = joined.cli(`tunnel ${forwards}`.trim(), env)
      let [stdout, ended] = ['', undefined]
      running.child.stdout.on('data', (more) => (stdout += more))
      running.then((result) => (ended = result))
      await until('the forwards', () => ended ?? stdout.includes('Forwarding'))
      if (ended) throw new Error(ended.output)
      return { pid: running.child.pid, stop: (signal = 'SIGINT') => running.child.kill(signal) && running }
    },

    async act(trigger, run) {
      const { command, args, options } = await actCommand(project, trigger, run)
      const action = args[args.indexOf('--local-repository') + 1].split('=')[1]
      giveToUser(options.cwd, options.env.HOME, options.env.PATH.split(':')[0], action)
      return asUser(command, args, options)
    },

    peersLeft: () => [...rig.peers(), ...fly.org('personal').peers, ...fly.org('acme').peers],
  }
  let isUp = true
  afterTest(() => (isUp = false))
  fly.gateway = {
    added(peer) {
      const { address, gatewayHost, gatewayKey, install } = rig.reserve(peer.pubkey)
      joined.added.push(peer)
      joined.install(() => isUp && install(), peer)
      return { peerip: address, endpointip: gatewayHost, pubkey: gatewayKey }
    },
    removed: ({ pubkey }) => void rig.wg(`set peer ${pubkey} remove`),
  }
  return joined
}
