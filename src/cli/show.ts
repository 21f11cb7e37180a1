/** Look-ups. Each gives rows of plain data, printed as tables or as JSON. */
import { UserError } from '../base/errors.ts'
import { compareStrings } from '../base/json.ts'
import { openRun } from '../engine/open-run.ts'
import { logText } from '../report/escape.ts'
import { flyClient } from '../targets/fly/api/client.ts'
import { listOrganizations } from '../targets/fly/api/organization.ts'
import { AppReader, readRegions } from '../targets/fly/api/reader.ts'
import { APP_NAME } from '../targets/fly/config/fly-toml/fly-rules.ts'
import { withoutDigest } from '../targets/fly/image/reference.ts'
import { groupOf } from '../targets/fly/machines/plan/pools.ts'
import { isGone, volumeOf } from '../targets/fly/machines/state.ts'
import { typeOf } from '../targets/fly/resources/addresses.ts'
import type { PlanContext } from '../targets/target.ts'
import { print } from './console.ts'
import type { Arguments } from './flags.ts'
import { terminalServices } from './services.ts'

type Row = Record<string, string | number | boolean | null | undefined>
type Found = Row[] | Record<string, Row[] | string | undefined>

export async function run(args: Arguments): Promise<number> {
  const services = terminalServices()
  const { run, close } = openRun(services, {})
  const found = await lookUp(run, args.positionals).finally(close)
  print(args.has('json') ? JSON.stringify(found, null, 2) : logText(textOf(found)))
  return 0
}

async function lookUp(run: PlanContext, [what, name, ...extra]: string[]): Promise<Found> {
  if (what === 'app' && name !== undefined && extra.length === 0) return app(run, name)
  if (what === 'orgs' && name === undefined)
    return (await listOrganizations(run)).map(({ slug, name }) => ({ slug, name }))
  if (what !== 'regions' || name !== undefined)
    throw new UserError(
      'That is nothing that `show` can look up.',
      'Use `show regions`, `show orgs` or `show app NAME`.',
    )
  const { regions, nearest } = await readRegions(run)
  return regions
    .toSorted((a, b) => compareStrings(a.code, b.code))
    .map(({ code, name, deprecated, gateway_available }) => ({
      code,
      name,
      deprecated: Boolean(deprecated),
      gateway: Boolean(gateway_available),
      nearest: code === nearest,
    }))
}

async function app(run: PlanContext, name: string): Promise<Found> {
  const live = new AppReader(flyClient(run), name)
  const found = APP_NAME.test(name) ? await live.app() : undefined
  if (!found) throw new UserError(`Fly has no app "${name}".`, 'Check the name; `fly apps list` shows yours.')
  const { machines, volumes, ips, certificates, secrets } = await live.everything()
  return {
    name,
    org: found.organization?.slug,
    network: found.network,
    machines: machines
      .filter((machine) => !isGone(machine))
      .map((machine) => {
        const { id, name, region, state, config, private_ip } = machine
        const { cpu_kind, cpus, memory_mb } = config.guest ?? {}
        const image = config.image && withoutDigest(config.image)
        return {
          id,
          name,
          group: groupOf(machine),
          region,
          state,
          image,
          cpu_kind,
          cpus,
          memory_mb,
          private_ip,
          volume: volumeOf(machine),
        }
      }),
    volumes: volumes.map(({ id, name, region, size_gb, encrypted, attached_machine_id: machine }) => ({
      id,
      name,
      region,
      size_gb,
      encrypted,
      machine,
    })),
    ips: ips.map((each) => ({ ip: each.ip, type: typeOf(each) })),
    certificates: certificates.map(({ hostname, configured }) => ({ hostname, configured: Boolean(configured) })),
    secrets: secrets.map(({ name, updated_at }) => ({ name, updated_at })),
  }
}

function table(rows: Row[]): string {
  if (rows.length === 0) return 'none'
  const columns = Object.keys(rows[0] ?? {})
  const cell = (value: Row[string]): string => (value === true ? 'yes' : value === false ? '' : String(value ?? ''))
  const lines = [
    columns.map((column) => column.toUpperCase()),
    ...rows.map((row) => columns.map((column) => cell(row[column]))),
  ]
  const widths = columns.map((_, index) => Math.max(...lines.map((line) => line[index]?.length ?? 0)))
  return lines
    .map((line) =>
      line
        .map((text, index) => text.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

function textOf(found: Found): string {
  if (Array.isArray(found)) return table(found)
  return Object.entries(found)
    .map(([key, value]) =>
      Array.isArray(value) ? `\n${key}:\n${table(value).replace(/^/gm, '  ')}` : `${key}: ${value ?? ''}`,
    )
    .join('\n')
}
