/** Machines that run one command and destroy themselves: release commands and machine checks. */
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Failure } from '../../../base/errors.ts'
import { parseJson } from '../../../base/json.ts'
import type { MachineConfig } from '../../../config/machine-config.ts'
import { formatMs } from '../../../config/units.ts'
import { Backoff } from '../../../http/retry.ts'
import { baseUrl } from '../api/client.ts'
import type { ExitEvent, Machine } from '../api/types.ts'
import { describeExit, exitsOf, hasFailed, hasSucceeded } from '../machine-state.ts'
import type { MachineRecord } from '../record.ts'
import { type Deployment, reread, Unhealthy } from './deployment.ts'
import { createMachine, destroyMachine, startMachine } from './writes.ts'

export interface Command {
  /** As in "The release command". */
  title: string
  config: MachineConfig
  region?: string
  record: MachineRecord
  timeoutMs: number
}

/** The machine is created stopped, so that repeating a create whose reply was lost cannot run the command twice. */
export async function runCommand(
  deployment: Deployment,
  { title, config, region, record, timeoutMs }: Command,
): Promise<void> {
  const created = await createMachine(deployment, { config, region, skip_launch: true }, record)
  await deployment.api.wait(created, 'settled', MINUTE)
  await startMachine(deployment, created)
  deployment.log(`${title.toLowerCase()} is running on machine ${created.id}`)
  const exit = await awaitExit(deployment, created, title, timeoutMs)
  if (hasSucceeded(exit)) return
  await printLogs(deployment, created.id)
  const remedy = `See \`fly logs -a ${deployment.spec.name} -i ${created.id}\`.`
  if (!exit) throw new Failure(`${title} ended on machine ${created.id}, but Fly gave no exit code for it.`, remedy)
  throw new Unhealthy(
    `${title} ${exit.requested_stop ? 'was stopped' : describeExit(exit)} (machine ${created.id}).`,
    remedy,
  )
}

/** A command that overruns is left running: killing a migration halfway could do more harm. */
export async function awaitExit(
  deployment: Deployment,
  machine: Machine,
  title: string,
  timeoutMs: number,
): Promise<ExitEvent | undefined> {
  const backoff = new Backoff(deployment.run, timeoutMs, 2 * SECOND)
  for (;;) {
    await deployment.api.wait(machine, 'destroyed', Math.min(backoff.remainingMs, 15 * SECOND))
    const now = await reread(deployment, machine)
    if (hasFailed(now)) await destroyMachine(deployment, now)
    if (now.state === 'destroyed' || hasFailed(now)) {
      deployment.leases.forget(machine.id)
      return exitsOf(now)[0]
    }
    if (!(await backoff.pause())) {
      const remedy = `Raise its timeout, or end it with \`fly machine destroy --force ${machine.id}\`.`
      throw new Unhealthy(`${title} is still running on machine ${machine.id} after ${formatMs(timeoutMs)}.`, remedy)
    }
  }
}

/** A courtesy: the endpoint is internal, and deploy tokens may be refused. */
async function printLogs({ run, api, log }: Deployment, id: string): Promise<void> {
  const url = `${baseUrl(run, 'FLY_API_BASE_URL', 'https://api.fly.io')}/api/v1/apps/${api.app}/logs?instance=${id}`
  const request = {
    method: 'GET',
    url,
    headers: api.client.headers('graphql'),
    timeoutMs: 5 * SECOND,
    signal: run.signal,
  }
  const reply = await run.transport(request).catch(() => undefined)
  const body = parseJson(reply?.body ?? '') as { data?: { attributes?: { message?: string } }[] } | undefined
  for (const entry of Array.isArray(body?.data) ? body.data : []) log(`${id}: ${entry.attributes?.message ?? ''}`)
}
