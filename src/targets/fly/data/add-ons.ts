/** Add-ons, which only Fly's GraphQL API knows about. Their `options` can hold keys, so those are never shown. */
import * as z from 'zod/mini'
import { Cancelled, UserError } from '../../../base/errors.ts'
import { flyClient } from '../api/client.ts'
import { tolerate } from '../api/errors.ts'
import { organizationPage } from '../api/graphql-replies.ts'
import { graphql } from '../api/graphql.ts'
import { allPages } from '../api/organization.ts'
import { filled, goList, optionalNumber, optionalText, struct, text } from '../api/schema.ts'
import type { PartPlan } from '../resources/part-plan.ts'
import { awaitStarted } from './find.ts'
import { located, type Place, serviceChange, type ServiceContext, type ServiceStep } from './kind.ts'

/** Both an add-on's type and its provider's name. */
export type Provider = 'tigris' | 'upstash_redis'

const addOn = struct({
  id: filled,
  name: filled,
  status: optionalText,
  errorMessage: optionalText,
  primaryRegion: optionalText,
  readRegions: z.optional(z.array(text)),
  options: z.optional(z.record(text, z.unknown())),
  addOnPlan: z.optional(struct({ id: filled, displayName: optionalText, pricePerMonth: optionalNumber })),
  app: z.optional(struct({ name: filled })),
})
export type AddOn = z.output<typeof addOn>

const LIST = `query AddOns($slug: String!, $type: AddOnType!, $after: String) { organization(slug: $slug) {
  page: addOns(type: $type, first: 50, after: $after) {
    nodes { id name status errorMessage primaryRegion readRegions options addOnPlan { id displayName pricePerMonth } app { name } }
    pageInfo { hasNextPage endCursor }
  }
} }`
const TERMS = `query AddOnTerms($slug: String!, $provider: String!) {
  organization(slug: $slug) { agreedToProviderTos(providerName: $provider) }
  addOnProvider(name: $provider) { tosUrl }
}`
const PLANS = `query AddOnPlans($type: AddOnType!) { addOnPlans(type: $type) { nodes { id displayName pricePerMonth } } }`
const ADDRESS = `query AddOnUrl($id: ID!) { addOn(id: $id) { publicUrl } }`
const AGREE = `mutation AgreeToTerms($input: CreateExtensionTosAgreementInput!) { createExtensionTosAgreement(input: $input) { clientMutationId } }`
const CREATE = `mutation CreateAddOn($input: CreateAddOnInput!) { createAddOn(input: $input) { addOn { id environment } } }`
const UPDATE = `mutation UpdateAddOn($input: UpdateAddOnInput!) { updateAddOn(input: $input) { addOn { id } } }`
const DELETE = `mutation DeleteAddOn($input: DeleteAddOnInput!) { deleteAddOn(input: $input) { deletedAddOnName } }`

const REPLIES = {
  terms: z.object({
    organization: z.object({ agreedToProviderTos: z.boolean() }),
    addOnProvider: struct({ tosUrl: optionalText }),
  }),
  plans: z.object({
    addOnPlans: z.object({
      nodes: goList(struct({ id: filled, displayName: optionalText, pricePerMonth: optionalNumber })),
    }),
  }),
  address: z.object({ addOn: z.object({ publicUrl: filled }) }),
  created: z.object({
    createAddOn: z.object({ addOn: struct({ environment: z.optional(z.record(text, z.unknown())) }) }),
  }),
}

export function addOnApi({ run, org: { id: organizationId, slug } }: Place, provider: Provider) {
  const client = flyClient(run)
  const list = (): Promise<AddOn[]> =>
    allPages((after) => {
      const variables = { slug, type: provider, after }
      return graphql(
        client,
        { doing: `list the ${provider} add-ons of ${slug}`, query: LIST, variables },
        organizationPage(addOn),
      )
    })
  return {
    list,
    terms: () =>
      graphql(
        client,
        { doing: `ask for the terms of ${provider}`, query: TERMS, variables: { slug, provider } },
        REPLIES.terms,
      ),
    plans: async () =>
      (
        await graphql(
          client,
          { doing: `list the plans of ${provider}`, query: PLANS, variables: { type: provider } },
          REPLIES.plans,
        )
      ).addOnPlans.nodes,
    url: async ({ id, name }: AddOn) =>
      (await graphql(client, { doing: `read the URL of ${name}`, query: ADDRESS, variables: { id } }, REPLIES.address))
        .addOn.publicUrl,
    agree: () =>
      graphql(client, {
        doing: `accept the terms of ${provider}`,
        query: AGREE,
        variables: { input: { organizationId, addOnProviderName: provider } },
      }),
    /** Gives its `environment`, which no later call does. So a cancellation waits for the reply. */
    async create(name: string, more: object): Promise<Record<string, unknown>> {
      const variables = { input: { ...more, type: provider, organizationId, name } }
      const call = {
        doing: `create ${name}`,
        query: CREATE,
        variables,
        noRetry: true,
        signal: new AbortController().signal,
      }
      if (run.signal.aborted) throw new Cancelled()
      return (await graphql(client, call, REPLIES.created)).createAddOn.addOn.environment ?? {}
    },
    update: ({ id, name }: AddOn, more: object) =>
      graphql(client, { doing: `change ${name}`, query: UPDATE, variables: { input: { ...more, addOnId: id } } }),
    delete: ({ id, name }: AddOn) =>
      graphql(client, { doing: `delete ${name}`, query: DELETE, variables: { input: { addOnId: id } } }).catch(
        tolerate('not-found'),
      ),
    /** Its states are not on record, so only one that sounds unfinished is waited out. */
    async awaitReady(live: AddOn): Promise<void> {
      let now: AddOn | undefined = live
      await awaitStarted(run, live.name, async () => {
        const { status = '', errorMessage } = now ?? (await list()).find(({ id }) => id === live.id) ?? live
        now = undefined
        if (status === 'error')
          throw new UserError(
            `Fly says that ${live.name} has failed: ${errorMessage ?? 'no message'}. It may still be billed.`,
            "Ask Fly's support, or delete it if it holds no data.",
          )
        return /pending|ing$/.test(status) && status !== 'running' ? status : 'ready'
      })
    },
  }
}

/** Accepting is a change of its own, so that someone sees it. Unmerged code never accepts. */
export async function planTerms(
  context: ServiceContext<unknown>,
  provider: Provider,
  company: string,
): Promise<PartPlan<ServiceStep>> {
  const { spec, org } = context
  const api = addOnApi(context, provider)
  const { organization, addOnProvider } = await api.terms()
  if (organization.agreedToProviderTos) return { steps: [] }
  const terms = `${company}'s terms of service${addOnProvider.tosUrl ? ` (${addOnProvider.tosUrl})` : ''}`
  if (spec.preview) {
    const remedy = `An admin can accept them by applying a manifest that declares one in ${org.slug}, or in Fly's dashboard.`
    return {
      steps: [],
      errors: [located(spec, `${org.slug} has not accepted ${terms}, and a preview never does.`, remedy)],
    }
  }
  const notes = [`Applying accepts ${terms} for ${org.slug}. That needs an admin's token.`]
  const change = serviceChange(spec, `agreement to ${company}'s terms`, { risks: ['creates-service'], notes }, 'terms')
  const apply = async (report: string[]): Promise<void> => {
    if (!(await api.terms()).organization.agreedToProviderTos) await api.agree()
    report.push(`Accepted ${terms} for ${org.slug}.`)
  }
  return { steps: [{ changes: [change], apply }] }
}
