/** Upstash Redis and Tigris buckets. Only a token that may write sees them, and their lists lag. */
import { appNodeId } from './apps.ts'
import { connection, graphqlError, type GraphqlPart, notAuthorized, notFound, type Page } from './graphql-part.ts'
import type { SimAddOn, SimOrg, Token } from './resources.ts'
import { OPEN_REGIONS, type World } from './world.ts'

const types = `
  extend type Queries {
    addOn(id: ID, name: String, provider: String): AddOn
    addOnPlans(type: AddOnType): AddOnPlanConnection!
    addOnProvider(name: String!): AddOnProvider!
  }
  extend type Mutations {
    createAddOn(input: CreateAddOnInput!): CreateAddOnPayload
    updateAddOn(input: UpdateAddOnInput!): UpdateAddOnPayload
    deleteAddOn(input: DeleteAddOnInput!): DeleteAddOnPayload
    createExtensionTosAgreement(input: CreateExtensionTosAgreementInput!): CreateExtensionTosAgreementPayload
  }
  extend type Organization {
    addOns(type: AddOnType, first: Int, after: String): AddOnConnection!
    agreedToProviderTos(providerName: String!): Boolean!
  }
  enum AddOnType { tigris upstash_redis }
  type AddOn {
    id: ID!, name: String, status: String, errorMessage: String, primaryRegion: String, readRegions: [String!]
    options: JSON, environment: JSON, publicUrl: String, addOnPlan: AddOnPlan, app: App
  }
  type AddOnConnection { nodes: [AddOn], pageInfo: PageInfo! }
  type AddOnPlan { id: ID!, displayName: String, pricePerMonth: Int }
  type AddOnPlanConnection { nodes: [AddOnPlan] }
  type AddOnProvider { tosUrl: String }
  input CreateAddOnInput {
    type: AddOnType!, organizationId: ID, name: String, appId: ID, planId: ID, primaryRegion: String
    readRegions: [String!], options: JSON
  }
  input UpdateAddOnInput { addOnId: ID, planId: ID, readRegions: [String!], options: JSON }
  input DeleteAddOnInput { addOnId: ID, name: String, provider: String }
  input CreateExtensionTosAgreementInput { addOnProviderName: String!, organizationId: ID }
  type CreateAddOnPayload { addOn: AddOn! }
  type UpdateAddOnPayload { addOn: AddOn! }
  type DeleteAddOnPayload { deletedAddOnName: String }
  type CreateExtensionTosAgreementPayload { clientMutationId: String }
`

const PLANS = Object.entries({ 'Pay-as-you-go': null, 'Fixed 250MB': 10, 'Fixed 1GB': 20, 'Fixed 5GB': 100 }).map(
  ([displayName, pricePerMonth], index) => ({ id: `plan_${index}`, displayName, pricePerMonth }),
)

type Change = Partial<Pick<SimAddOn, 'planId' | 'readRegions' | 'options'>>
type Creation = Change & Pick<SimAddOn, 'type' | 'name' | 'primaryRegion'> & { organizationId: string; appId?: string }

const invalid = (what: string) => graphqlError(`Validation failed: ${what}`, 'UNPROCESSABLE')

function requireAccess(token: Token): void {
  if (token.app || token.readOnly) throw notAuthorized('add_on')
}

const view = (addOn: SimAddOn): object => ({
  ...addOn,
  app: addOn.app && { name: addOn.app },
  addOnPlan: PLANS.find(({ id }) => id === addOn.planId),
  publicUrl: addOn.type === 'tigris' ? null : `redis://default:${addOn.password}@fly-${addOn.name}.upstash.io:6379`,
})

/** The fields that add-ons give an organization. */
export const addOnFields = ({ timeline }: World, org: SimOrg, token: Token): object => ({
  addOns({ type, ...page }: Page & { type?: string }) {
    requireAccess(token)
    const isListed = ({ listedAt, unlistedAt = Infinity }: SimAddOn) =>
      listedAt <= timeline.now() && timeline.now() < unlistedAt
    return connection(org.addOns.filter((each) => each.type === (type ?? each.type) && isListed(each)).map(view), page)
  },
  agreedToProviderTos: ({ providerName }: { providerName: string }) => org.agreed.includes(providerName),
})

export const liveAddOns = ({ addOns }: SimOrg): SimAddOn[] =>
  addOns.filter(({ unlistedAt }) => unlistedAt === undefined)

function create(world: World, org: SimOrg, { organizationId: _, appId, ...input }: Creation): object {
  const { type, name, options = {} } = input
  const isBucket = type === 'tigris'
  const app = [...world.apps.values()].find((each) => appNodeId(each) === appId)
  const isTaken = name === 'taken' || liveAddOns(org).some((each) => each.type === type && each.name === name)
  if (!org.agreed.includes(type) && !world.quirks.ignoresTerms) throw invalid("the provider's terms must be accepted")
  if (isTaken && isBucket) throw invalid(`${name} is unavailable for creation`)
  if (isTaken && world.quirks.refusesNamesakes) throw invalid('Name has already been taken')
  if (appId !== undefined && !app) throw notFound('App')
  if (isBucket && !options.website) throw invalid('website is required')
  if (!isBucket && !PLANS.some(({ id }) => id === input.planId)) throw notFound('AddOnPlan')
  if (!isBucket && !OPEN_REGIONS.includes(input.primaryRegion ?? '')) throw invalid('Primary region is invalid')
  const addOn: SimAddOn = {
    ...{ readRegions: [], ...input, options, app: app?.name },
    ...{ id: `addon_${world.id(12)}`, status: 'provisioning', password: world.id(32) },
    listedAt: world.timeline.now() + world.lagMs,
  }
  org.addOns.push(addOn)
  world.timeline.after(2 * world.bootMs, () => (addOn.status = 'ready'))
  const keys = {
    AWS_ACCESS_KEY_ID: `tid_${world.id(24)}`,
    AWS_SECRET_ACCESS_KEY: `tsec_${addOn.password}`,
    AWS_ENDPOINT_URL_S3: 'https://fly.storage.tigris.dev',
    AWS_REGION: 'auto',
    BUCKET_NAME: name,
  }
  return { ...view(addOn), environment: isBucket ? keys : null }
}

export const ADD_ONS: GraphqlPart = {
  types,
  resolvers(world, token) {
    const orgs = (): SimOrg[] => {
      requireAccess(token)
      return token.orgs.map((slug) => world.org(slug))
    }
    const orgWith = (id: string): SimOrg => {
      const org = orgs().find((each) => each.id === id)
      if (!org) throw notFound('Organization')
      return org
    }
    const find = (id: string): SimAddOn => {
      const addOn = orgs()
        .flatMap(liveAddOns)
        .find((each) => each.id === id)
      if (!addOn) throw notFound('AddOn')
      return addOn
    }
    return {
      addOn: ({ id }: { id: string }) => view(find(id)),
      addOnPlans: ({ type }: { type?: string }) => ({ nodes: type === 'tigris' ? [] : PLANS }),
      addOnProvider: ({ name }: { name: string }) => ({
        tosUrl: `https://${name.replace('_', '-')}.example.com/terms`,
      }),
      createAddOn: ({ input }: { input: Creation }) => ({ addOn: create(world, orgWith(input.organizationId), input) }),
      updateAddOn({ input: { addOnId, ...change } }: { input: Change & { addOnId: string } }) {
        const addOn = find(addOnId)
        if (addOn.type === 'tigris' && !change.options?.website) throw invalid('website is required')
        // What is left out of a Redis database's replicas is taken to be none.
        Object.assign(addOn, { readRegions: [] }, change, { options: { ...addOn.options, ...change.options } })
        return { addOn: view(addOn) }
      },
      deleteAddOn({ input }: { input: { addOnId: string } }) {
        const addOn = find(input.addOnId)
        if (addOn.hasObjects) throw invalid('the bucket is not empty')
        addOn.unlistedAt = world.timeline.now() + world.lagMs
        return { deletedAddOnName: addOn.name }
      },
      createExtensionTosAgreement({ input }: { input: { organizationId: string; addOnProviderName: string } }) {
        orgWith(input.organizationId).agreed.push(input.addOnProviderName)
        return {}
      },
    }
  },
}
