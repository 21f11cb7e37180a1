import type { PlannedField } from '../../../../model/unit-plan.ts'
import type { Machine } from '../../api/types.ts'
import type { Image } from '../../image/choose.ts'
import type { Pool } from './pools.ts'
import type { Exposure } from './risks.ts'
import type { MachinePlanInput } from './steps.ts'

export interface PoolContext {
  pool: Pool
  image: Image
  /** Those that stay come first. */
  members: Machine[]
  kept: Machine[]
  /** The ids of kept machines that an interrupted run of an earlier release took out of service. */
  revived: string[]
  input: MachinePlanInput
  /** From the id that a standby watches to the one that it should; `undefined` if it is to take over. */
  watched: Map<string, string | undefined>
  /** How each live config that has been compared differs from the one wanted. */
  differences: Map<string, PlannedField[]>
}

export const exposureOf = ({ members, input }: PoolContext): Exposure => ({
  configs: members.map(({ config }) => config),
  isPrivate: input.isPrivate,
})
