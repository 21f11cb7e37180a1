/** An estimate from Fly's list prices, in US dollars a month, as if every machine but a standby ran all month. */
import type { UnitPlan } from '../../../../model/unit-plan.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import type { Step } from './steps.ts'

/** Also covers the prices that a kind of resource keeps in its own file. */
const PRICES_AS_OF = '2026-10'
const SECONDS_A_MONTH = 2_592_000
const RAM_GB_A_SECOND = 0.000002316
const CPUS = {
  shared: { aSecond: 0.0000008465, includedGb: 0.25 },
  performance: { aSecond: 0.000012732, includedGb: 2 },
}
const REGION_FACTORS: Partial<Record<string, number>> = {
  ams: 1.038461538,
  arn: 1.038461538,
  bom: 1.076923077,
  yyz: 1.115384615,
  lhr: 1.134615385,
  cdg: 1.134615385,
  fra: 1.153846154,
  sjc: 1.192307692,
  lax: 1.199519231,
  ord: 1.25,
  dfw: 1.25,
  sin: 1.269230769,
  syd: 1.269230769,
  jnb: 1.302884615,
  nrt: 1.307692308,
  gru: 1.615384615,
}

export const MONTHLY = { volumeGb: 0.15, v4: 2, egress: 3.6 }

export const costing = (monthly: number): Pick<UnitPlan, 'cost'> =>
  Math.abs(monthly) < 0.005 ? {} : { cost: { monthly, pricesAsOf: PRICES_AS_OF } }

export const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0)

export function machinePrice({ config, region }: { config: MachineConfig; region: string }): number {
  if (config.standbys?.length) return 0
  const { cpu_kind, cpus = 1, memory_mb = 256 } = config.guest ?? {}
  const { aSecond, includedGb } = CPUS[cpu_kind === 'performance' ? 'performance' : 'shared']
  const extraGb = Math.max(0, memory_mb / 1024 - cpus * includedGb)
  return (cpus * aSecond + extraGb * RAM_GB_A_SECOND) * SECONDS_A_MONTH * (REGION_FACTORS[region] ?? 1)
}

export function stepPrice(step: Step): number {
  const before = 'machine' in step ? machinePrice(step.machine) : 0
  if (step.kind === 'destroy') return -before
  if (!('launch' in step)) return machinePrice({ config: step.config, region: step.machine.region }) - before
  const { volume, standby } = step.launch
  const storage = typeof volume === 'object' ? volume.size_gb * MONTHLY.volumeGb : 0
  return (standby ? 0 : machinePrice(step.launch)) + storage - before
}
