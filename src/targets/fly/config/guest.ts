import { listOf, suggest } from '../../../base/words.ts'
import type { Guest } from '../api/machine-config.ts'

const KINDS = {
  shared: { counts: [1, 2, 4, 6, 8], least: 256, most: 2048, step: 256 },
  performance: { counts: [1, 2, 4, 6, 8, 10, 12, 14, 16], least: 2048, most: 8192, step: 1024 },
}
/** Only Fly knows whether it has raised an organization's limit, so these are left for it to refuse. */
const RAISED_PERFORMANCE_COUNTS = [32, 64, 128]
const GPUS = { 'a100-40gb': 'a100-pcie-40gb', 'a100-80gb': 'a100-sxm4-80gb', l40s: 'l40s', a10: 'a10' }

export const SIZE_PRESETS: ReadonlyMap<string, Guest> = new Map<string, Guest>([
  ...Object.entries(KINDS).flatMap(([kind, { counts, least }]) =>
    counts.map((cpus): [string, Guest] => [
      `${kind === 'shared' ? 'shared-cpu' : kind}-${cpus}x`,
      { cpu_kind: kind, cpus, memory_mb: least * cpus },
    ]),
  ),
  ...Object.entries(GPUS).map(([name, gpu_kind]): [string, Guest] => [
    name,
    { cpu_kind: 'performance', cpus: 8, memory_mb: 32768, gpus: 1, gpu_kind },
  ]),
])

export const DEFAULT_GUEST: Guest = { cpu_kind: 'shared', cpus: 1, memory_mb: 256 }

const inToml = (key: string, value: string | undefined): string => `${key} = "${value}"`

/** Why Fly would refuse this size, if it would. `line` writes a setting as the user's file would have it. */
export function guestProblem(guest: Guest, line = inToml): { message: string; remedy: string } | undefined {
  const { cpu_kind: kind = '', cpus = 0, memory_mb: memory = 0 } = guest
  if (guest.gpus || guest.gpu_kind) {
    return { message: 'Fly no longer accepts machines with GPUs.', remedy: 'Choose a size without one.' }
  }
  if (kind !== 'shared' && kind !== 'performance') {
    const preset = SIZE_PRESETS.get(kind)
    const remedy = preset
      ? `That is a size: write ${line('size', kind)}, or ${line('cpu_kind', preset.cpu_kind)}.`
      : suggest(kind, Object.keys(KINDS))
    return { message: `Fly has no CPU kind "${kind}".`, remedy }
  }
  const { counts: usual, least, most, step } = KINDS[kind]
  const counts = kind === 'performance' ? [...usual, ...RAISED_PERFORMANCE_COUNTS] : usual
  if (!counts.includes(cpus)) {
    return {
      message: `Fly has no machine with ${cpus} ${kind} CPUs.`,
      remedy: `Use ${listOf(counts.map(String), 'or')}.`,
    }
  }
  if (memory >= least * cpus && memory <= most * cpus && memory % step === 0) return undefined
  return {
    message: `Fly has no machine with ${memory} MB of memory and ${cpus} ${kind} CPU${cpus === 1 ? '' : 's'}.`,
    remedy: `Give it ${least * cpus} to ${most * cpus} MB, in steps of ${step}.`,
  }
}
