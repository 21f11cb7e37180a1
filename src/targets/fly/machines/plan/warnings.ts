/** What a plan leaves as it is, but that the reader would want to know of. */
import { groupBy } from '../../../../base/json.ts'
import { listOf, plural } from '../../../../base/words.ts'
import type { Notice } from '../../../../model/plan.ts'
import type { Machine } from '../../api/types.ts'
import { metadataOf } from '../metadata.ts'
import { isCordoned, volumeOf } from '../state.ts'
import { type Pool, poolsOf, titleOf } from './pools.ts'
import { publicPorts } from './risks.ts'
import { undeclaredSecrets } from './staged-secrets.ts'
import type { MachinePlanInput, Step } from './steps.ts'

export function machineWarnings(
  steps: Step[],
  managed: Machine[],
  unmanaged: Machine[],
  input: MachinePlanInput,
): Notice[] {
  const stepOf = new Map(steps.flatMap((step) => ('machine' in step ? [[step.machine.id, step] as const] : [])))
  const staying = managed.filter(({ id }) => !['destroy', 'replace'].includes(stepOf.get(id)?.kind ?? ''))
  const unwritten = staying.filter(({ id, reachable }) => reachable && stepOf.get(id)?.kind !== 'update')
  const messages = [
    ...staying.filter((machine) => isCordonedByHand(machine, stepOf.get(machine.id))).map(cordoned),
    ...unmanaged.filter(takesTraffic).map(stray),
    ...secretWarnings(unwritten, input),
    ...idleOwners(steps, staying, input),
    ...stayingEmpty(steps, input).map((pool) => scaledToZero(input.spec.name, pool)),
  ]
  return messages.map((message) => ({ unit: input.spec.name, message }))
}

function isCordonedByHand(machine: Machine, step: Step | undefined): boolean {
  if (step && 'revives' in step && step.revives) return false
  const { replaces, retiring } = metadataOf(machine)
  return isCordoned(machine) && !replaces && retiring !== 'drained'
}

const cordoned = ({ id }: Machine): string =>
  `Machine ${id} is cordoned, which fails an apply. Run \`fly machine uncordon ${id}\`.`

const takesTraffic = (machine: Machine): boolean => !isCordoned(machine) && publicPorts(machine.config).length > 0

const stray = ({ id, name, config }: Machine): string =>
  `Machine ${name} (${id}) takes this app's traffic on ${listOf([...new Set(publicPorts(config))])}, but is not in the config and is never updated. Declare it by its name, or run \`fly machine destroy --force ${id}\`.`

export const stayingEmpty = (steps: Step[], { spec, emptied = [] }: MachinePlanInput): Pool[] =>
  emptied.length === 0
    ? []
    : poolsOf(spec).filter(
        ({ key, scale }) => emptied.includes(key) && !scale && !steps.some((step) => step.key === key),
      )

const scaledToZero = (app: string, { group }: Pool): string =>
  `The group ${group} was scaled to zero, and stays there: nothing is deployed to it. To bring it back, run \`fly scale count ${group}=1 -a ${app}\`, or give it a \`scale\` in flyplan.yml.`

/** An entry under `volume_owners` that has no effect is more likely a slip than a wish. */
function idleOwners(steps: Step[], staying: Machine[], { spec, volumes }: MachinePlanInput): string[] {
  const used = new Set([...staying.map(volumeOf), ...steps.map((step) => 'launch' in step && step.launch.volume)])
  return Object.entries(spec.volumeOwners ?? {})
    .filter(([id]) => !used.has(id))
    .map(([id, key]) =>
      volumes.some((volume) => volume.id === id)
        ? `\`volume_owners\` gives ${id} to the ${titleOf(key)}, but no machine will mount it. To use it in place of a mounted volume, destroy that volume's machine.`
        : `\`volume_owners\` names ${id}, and the app has no such volume.`,
    )
}

function secretWarnings(machines: Machine[], input: MachinePlanInput): string[] {
  const { spec, liveSecrets, drift } = input
  if (machines.length === 0) return []
  if (!liveSecrets) return ['This token cannot list secrets, so the plan does not show any that are staged.']
  const warn = (kind: 'staged' | 'unknown', say: (names: string, count: string) => string): string[] =>
    [...groupBy(machines, (machine) => listOf(undeclaredSecrets(machine, input)[kind]))]
      .filter(([names]) => names)
      .map(([names, { length }]) => say(names, plural(length, 'machine')))
  return [
    ...warn(
      'unknown',
      (names, count) =>
        `Fly does not show whether ${count} got the present value of ${names}. To be sure, run \`fly secrets deploy -a ${spec.name}\`.`,
    ),
    ...(drift ? warn('staged', (names, count) => `Staged, and not yet live on ${count}: ${names}.`) : []),
  ]
}
