import type { RunServices } from '../../../model/services.ts'
import type { PlannedChange } from '../../../model/unit-plan.ts'
import { flyClient } from '../api/client.ts'
import { graphql } from '../api/graphql.ts'
import { organizationPage } from '../api/graphql-replies.ts'
import { allPages, findOrganization, organizationSlug } from '../api/organization.ts'
import type { Schema } from '../api/schema.ts'
import type { OrgSpec } from '../config/org-spec.ts'
import type { Report } from '../machines/report.ts'
import type { PartPlan } from '../resources/part-plan.ts'

/** GraphQL calls about the manifest's organization. */
export async function openOrganization(spec: OrgSpec, run: RunServices) {
  const { id, slug } = await findOrganization(run, await organizationSlug(run, spec.org))
  const client = flyClient(run)
  return {
    id,
    run,
    /** `query` gives its connection the alias `page`. */
    list: <T>(what: string, query: string, item: Schema<T>): Promise<T[]> =>
      allPages((after) => {
        const operation = { doing: `list the ${what} of ${slug}`, query, variables: { slug, after } }
        return graphql(client, operation, organizationPage(item))
      }),
    send: (doing: string, query: string, input: object, noRetry = false): Promise<undefined> =>
      graphql(client, { doing, query, variables: { input }, noRetry }),
  }
}

export type OrgApi = Awaited<ReturnType<typeof openOrganization>>

export interface OrgStep {
  change: PlannedChange
  /** Adds sentences for the report to `notes` as it goes. */
  apply(report: Pick<Report, 'notes'>): Promise<unknown>
}

export type OrgPlan = PartPlan<OrgStep>

export function orgChange(
  kind: 'wireguard' | 'member' | 'app',
  name: string,
  rest: Partial<PlannedChange>,
): PlannedChange {
  const title = `${kind === 'wireguard' ? 'WireGuard peer' : kind} ${name}`
  return {
    unit: 'org',
    address: `org/${kind}/${name}`,
    title,
    count: 1,
    action: 'create',
    impact: 'none',
    fields: [],
    ...rest,
  }
}
