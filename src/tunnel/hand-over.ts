/**
 * Hands forwards to a detached process, so that they outlive the step. That process gets no token, and its keys come
 * over a pipe. It lives as long as its folder does, so ending it takes no signal to an id that may have been reused.
 */
import { fork } from 'node:child_process'
import { mkdir, open, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { mapConcurrent } from '../base/async.ts'
import { Cancelled, UserError } from '../base/errors.ts'
import { filterKeys, groupBy, shortHash } from '../base/json.ts'
import type { TunnelContext } from './context.ts'
import { listen } from './listener.ts'
import type { Forward, LinkKind } from './spec.ts'
import type { Peer } from './tunnel.ts'

export interface Order {
  folder: string
  link?: LinkKind
  networks: { peer: Peer; forwards: Forward[] }[]
}

/** Empty once every forward is open. */
export interface Receipt {
  message?: string
  remedy?: string
}

/** By RUNNER_TRACKING_ID the runner finds and ends what a job leaves running. */
const INHERITED = /^((HTTPS|NO)_PROXY|NODE_EXTRA_CA_CERTS|SYSTEMROOT|RUNNER_TRACKING_ID)$/i

export async function holdForLaterSteps(run: TunnelContext, program: string, forwards: Forward[]): Promise<Forward[]> {
  const folder = path.join(run.env.RUNNER_TEMP || tmpdir(), `flyplan-tunnel-${shortHash(forwards)}`)
  if (await isHeldByEarlierStep(folder)) return forwards
  // A port that is taken is found before any peer is made.
  for (const forward of forwards) await (await listen(forward, () => Promise.reject(new Cancelled()), run.log)).close()

  let isHeld = false
  const placed = await mapConcurrent(forwards, 8, async (forward) => ({
    forward,
    network: await run.networkOf(forward.host),
  }))
  const order: Order = { folder, link: run.project.tunnel?.link, networks: [] }
  for (const group of groupBy(placed, ({ network }) => network.key).values()) {
    if (!group[0]) continue
    const { peer, leave } = await group[0].network.join()
    run.defer(async () => (isHeld ? undefined : leave()))
    order.networks.push({ peer, forwards: group.map(({ forward }) => forward) })
  }
  run.noteLeftover?.(path.basename(folder), { kind: 'forwarder', folder })
  run.defer(async () => {
    for (const line of isHeld ? [] : await stopForwarder(folder)) run.log(`tunnel: ${line}`)
  })
  await mkdir(folder, { recursive: true, mode: 0o700 })
  await writeFile(path.join(folder, 'pid'), String(await start(run, program, order)))
  isHeld = true
  return forwards
}

async function isHeldByEarlierStep(folder: string): Promise<boolean> {
  try {
    const pid = Number(await readFile(path.join(folder, 'pid'), 'utf8'))
    return pid > 0 && process.kill(pid, 0)
  } catch {
    return false
  }
}

async function start(run: TunnelContext, program: string, order: Order): Promise<number | undefined> {
  // A child that kept this step's pipes would hold the step open.
  const log = await open(path.join(order.folder, 'log'), 'a')
  const child = fork(program, {
    cwd: path.dirname(program),
    env: filterKeys(run.env, (name) => INHERITED.test(name)),
    execArgv: [],
    detached: true,
    stdio: ['ignore', log.fd, log.fd, 'ipc'],
  })
  const receipt = new Promise<Receipt>((resolve) => {
    const lost = (): void => resolve({ message: 'The process that holds the forwards did not start.' })
    child.once('message', resolve).on('error', lost).on('exit', lost)
    run.signal.addEventListener('abort', lost, { once: true })
    if (run.signal.aborted) lost()
  })
  child.send(order)
  await log.close()
  const { message, remedy } = await receipt
  if (child.connected) child.disconnect()
  child.unref()
  if (message === undefined) return child.pid
  child.kill()
  throw run.signal.aborted ? new Cancelled() : new UserError(message, remedy)
}

/** Ends the process, and gives the troubles that it met. */
export async function stopForwarder(folder: string): Promise<string[]> {
  const said = await readFile(path.join(folder, 'log'), 'utf8').catch(() => '')
  await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  return said.split('\n').filter(Boolean)
}
