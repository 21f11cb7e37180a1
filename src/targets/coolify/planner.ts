import { Cancelled, ConfigError, UserError } from '../../base/errors.ts'
import { mapValues } from '../../base/json.ts'
import { isLoopback } from '../../http/proxy.ts'
import { joinPlans } from '../../model/unit-plan.ts'
import type { BaseSpec } from '../../model/unit-spec.ts'
import type { PlanContext, PlannedUnit, Planner } from '../target.ts'
import { coolifyClient, type CoolifyClient } from './api/client.ts'
import { CoolifyError, errorKindOf } from './api/errors.ts'
import { findByPath } from './api/look-ups.ts'
import { refuseUnfitServer } from './apply/create.ts'
import { deleteService } from './apply/delete.ts'
import { applyService } from './apply/service.ts'
import type { CoolifySpec, RemovalSpec, ServiceSpec } from './config/spec.ts'
import { compareDeclarations, deletion } from './plan/changes.ts'
import { refuseDoomed } from './plan/refusals.ts'
import { forcedFields, planService } from './plan/service.ts'
import { survey } from './plan/survey.ts'
import { changingSecrets, secretValues } from './plan/variables.ts'

export const coolifyPlanner: Planner<CoolifySpec> = {
  planOffline: compareDeclarations,
  withValues: (spec, fill) =>
    'remove' in spec ? spec : { ...spec, env: mapValues(fill(spec.env), (text) => text.trim()) },
  async plan(spec, run, base) {
    const client = coolifyClient(run)
    try {
      await client.version()
      const planned = await ('remove' in spec ? planRemoval(client, spec) : planDeclared(client, spec, run, base))
      return { ...planned, plan: joinPlans([planned.plan, { warnings: addressWarnings(client) }]) }
    } catch (error) {
      if (!(error instanceof UserError) || error instanceof Cancelled) throw error
      const { message, remedy } = error
      if (!errorKindOf(error)) throw new ConfigError([{ severity: 'error', ...spec.location, message, remedy }])
      if (!(error instanceof CoolifyError) || error.errorKind !== 'forbidden') throw error
      // What the token may not read is unknown, never absent.
      const unknown = [{ unit: spec.name, message: `${message} ${remedy}` }]
      return { plan: joinPlans([{ unknown }]), apply: () => Promise.reject(error) }
    }
  },
}

async function planDeclared(
  client: CoolifyClient,
  spec: ServiceSpec,
  run: PlanContext,
  base: BaseSpec<CoolifySpec>,
): Promise<PlannedUnit> {
  const secrets = secretValues(spec, run)
  const surveyed = await survey(client, spec, base, run.purpose)
  const { live, found } = surveyed
  const version = await client.version()
  const { text, canMove } = version
  const isNew = !live || forcedFields(surveyed).length > 0
  refuseDoomed(surveyed, version, isNew)
  if (isNew) refuseUnfitServer(surveyed)
  else if (live.service.environment_id !== found.environment?.id && !canMove) {
    throw new UserError(
      `${spec.at.name} must move to ${spec.at.project}/${spec.at.environment}, which the API of Coolify ${text} cannot do.`,
      "Move it in Coolify's dashboard, or upgrade to 4.2.0.",
    )
  }
  return {
    plan: planService(surveyed, secrets, changingSecrets(spec, run)),
    apply: ({ changes }) => applyService(client, surveyed, secretValues(spec, run), changes),
  }
}

async function planRemoval(client: CoolifyClient, spec: RemovalSpec): Promise<PlannedUnit> {
  const { service } = await findByPath(client, spec.at)
  return {
    plan: joinPlans([{ changes: service ? [deletion(spec, [service.uuid])] : [] }]),
    async apply(approved) {
      if (!service || approved.changes.length === 0) return {}
      client.run.log(`${spec.name}: deleting the service`)
      await deleteService(client, service, spec.remove)
      const kept = [
        !spec.remove.volumes && `any volumes named ${service.uuid}_*`,
        !spec.remove.files && `/data/coolify/services/${service.uuid}`,
      ].filter(Boolean)
      return { notes: kept.length > 0 ? [`Still on the server: ${kept.join(' and ')}.`] : undefined }
    },
  }
}

function addressWarnings({ base: { protocol, hostname } }: CoolifyClient) {
  if (protocol === 'https:' || isLoopback(hostname) || /\.(internal|flycast)$/.test(hostname)) return []
  return [{ message: 'The Coolify address is http, so the token and secrets travel unencrypted. Use https.' }]
}
