/** A single machine's keys. What is left open here is checked against the API's types in `machines.ts`. */
import * as z from 'zod'
import { flag, wholeNumber } from '../../../config/manifest/values.ts'
import { SIZE_PRESETS } from '../config/guest.ts'
import { region, volumeName } from '../config/names.ts'

const count = wholeNumber(0, 2 ** 31)
const port = wholeNumber(1, 65_535)
const words = z.array(z.string())
const texts = z.record(z.string(), z.string())
const apiMap = z.record(z.string(), z.unknown())
const apiList = z.array(apiMap)

const guest = z
  .strictObject({
    cpu_kind: z.string().describe('`shared` or `performance`.'),
    cpus: count.describe(
      'Shared: 1, 2, 4, 6 or 8. Performance: 1, an even number up to 16, or 32, 64 or 128 if Fly allows you.',
    ),
    memory_mb: count.describe(
      'For each shared CPU 256 to 2048, in steps of 256. For each performance CPU 2048 to 8192, in steps of 1024. By default the least.',
    ),
    max_memory_mb: count.describe('How far memory may grow without a restart.'),
    host_dedication_id: z.string().describe('A dedicated host. Changing it replaces the machine.'),
    persist_rootfs: z.string().describe('`never`, `restart` or `always`.'),
    kernel_args: words.describe('Arguments for the kernel.'),
  })
  .partial()

const init = z
  .strictObject({
    cmd: words.describe("In place of the image's CMD."),
    entrypoint: words.describe("In place of the image's ENTRYPOINT."),
    exec: words.describe('In place of both.'),
    swap_size_mb: count.describe('Swap space.'),
    tty: flag.describe('Gives the process a terminal.'),
    kernel_args: words.describe('Arguments for the kernel.'),
  })
  .partial()

const mount = z.strictObject({
  volume: volumeName.describe('A name under `volumes`. Each machine that mounts it has a volume of its own.'),
  path: z.string().startsWith('/', 'Give an absolute path').describe('Where it is mounted.'),
  extend_threshold_percent: wholeNumber(50, 99).optional().describe('Fly extends the volume when it is this full.'),
  add_size_gb: wholeNumber(1, 500).optional().describe('How much each extension adds.'),
  size_gb_limit: wholeNumber(1, 500).optional().describe('Where extending stops.'),
})

const publicPort = z
  .strictObject({
    port: port.describe('The public port.'),
    start_port: port.describe('The first of a range, in place of `port`.'),
    end_port: port.describe('The last of that range.'),
    handlers: words.describe('Such as `http` and `tls`.'),
    force_https: flag.describe('Redirects HTTP to HTTPS.'),
    tls_options: apiMap.describe('As in the Machines API.'),
    http_options: apiMap.describe('As in the Machines API.'),
    proxy_proto_options: apiMap.describe('As in the Machines API.'),
  })
  .partial()

const concurrency = z
  .strictObject({
    type: z.enum(['connections', 'requests']).describe('What is counted.'),
    soft_limit: count.describe('Above this, the proxy prefers other machines.'),
    hard_limit: count.describe('Above this, the proxy sends no more.'),
  })
  .partial()

const service = z
  .strictObject({
    protocol: z.enum(['tcp', 'udp']).describe('By default `tcp`.'),
    internal_port: port.describe('The port that the process listens on.'),
    ports: z.array(publicPort).describe("The ports of Fly's proxy. A service may have none."),
    autostop: z
      .union([z.boolean(), z.enum(['off', 'stop', 'suspend'])])
      .describe('What the proxy does with an idle machine.'),
    autostart: flag.describe('Whether a request starts a stopped machine.'),
    min_machines_running: count.describe('How many the proxy leaves running.'),
    concurrency: concurrency.describe('The load that one machine takes.'),
    checks: apiList.describe('Health checks of the service, as in the Machines API.'),
    force_instance_key: z.string().describe('As in the Machines API.'),
    force_instance_description: z.string().describe('As in the Machines API.'),
  })
  .partial()

const file = z.strictObject({
  guest_path: z.string().describe('Where the file appears.'),
  local_path: z.string().optional().describe('A file in the repository that holds its content.'),
  raw_value: z.base64('Give the content in base64, or use local_path').optional().describe('Its content, in base64.'),
  secret_name: z.string().optional().describe('A secret that holds its content, in base64.'),
  image_config: z.string().optional().describe('An image whose config is its content.'),
  mode: count.optional().describe('Its permissions, as in `0o644`.'),
})

const restart = z
  .strictObject({
    policy: z.enum(['no', 'always', 'on-failure']).describe('By default `on-failure`.'),
    max_retries: count.describe('For `on-failure`. By default 10.'),
  })
  .partial()

export const SIZES = [...SIZE_PRESETS].flatMap(([name, { gpus }]) => (gpus ? [] : name))

export const machine = z
  .strictObject({
    name: z
      .string()
      .min(1, 'Give a name, or leave the key out')
      .describe('Its name at Fly; by default a generated one. A live machine of that name is adopted.'),
    region: region.describe("By default its volume's, else the app's. Changing it replaces the machine."),
    image: z.string().min(1, 'Name an image').describe("By default the app's."),
    size: z.enum(SIZES).describe('A preset that `guest` is laid over.'),
    guest: guest.describe('CPUs and memory. With neither this nor `size`, a live machine keeps its own.'),
    env: texts.describe("Laid over the app's `env`."),
    init: init.describe('What the machine runs.'),
    mounts: z
      .array(mount)
      .max(1, 'A machine takes one volume')
      .describe('Its volume. Changing that replaces the machine.'),
    services: z.array(service).describe("What Fly's proxy routes to it."),
    checks: z.record(z.string(), apiMap).describe('Health checks by name, as in the Machines API.'),
    files: z.array(file).describe('Files to write into the machine.'),
    restart: restart.describe('What happens when the process exits.'),
    schedule: z.enum(['hourly', 'daily', 'weekly', 'monthly']).describe('Fly starts it this often.'),
    metadata: texts.describe('Labels.'),
    auto_destroy: flag.describe('Must be false: a machine that destroys itself would be created again by every apply.'),
    standbys: words.describe('Ids of machines that it stands by for.'),
    disable_machine_autostart: flag.describe('As in the Machines API.'),
    metrics: apiMap.describe('As in the Machines API.'),
    stop_config: apiMap.describe('As in the Machines API.'),
    dns: apiMap.describe('As in the Machines API.'),
    rootfs: apiMap.describe('As in the Machines API.'),
    cache_drive: apiMap.describe('As in the Machines API.'),
    spot: apiMap.describe('As in the Machines API.'),
    statics: apiList.describe('As in the Machines API.'),
    processes: apiList.describe('As in the Machines API.'),
    containers: apiList.describe("As in the Machines API. The image `.` is the machine's own."),
    volumes: apiList.describe('Scratch space shared by containers, as in the Machines API.'),
  })
  .partial()

export type MachineEntry = z.output<typeof machine>
