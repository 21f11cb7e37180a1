import { randomUUID } from 'node:crypto'
import * as replies from '../api/replies.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { ConfigError, UserError } from '../../../base/errors.ts'
import { pollUntil } from '../../../base/retry.ts'
import { listOf, plural } from '../../../base/words.ts'
import { diffFields } from '../../../model/diff.ts'
import { oncePerRun } from '../../../model/services.ts'
import type { PlannedChange } from '../../../model/unit-plan.ts'
import type { PlanContext } from '../../target.ts'
import { flyClient, type FlyClient } from '../api/client.ts'
import { errorKindOf, FlyError, tolerate } from '../api/errors.ts'
import { awaitShown } from '../api/lag.ts'
import { findOrganization, isOtherOrganization, namedOrganization, organizationSlug } from '../api/organization.ts'
import { AppReader } from '../api/reader.ts'
import { isGone } from '../api/types.ts'
import { type AppSpec, isApp } from '../config/app-spec.ts'
import { isOrg } from '../config/org-spec.ts'
import { progressOf } from '../machines/progress.ts'
import { readResources, RESOURCE_KINDS } from './index.ts'
import type { AppContext, ResourcePlan } from './kind.ts'

export function appCreation(name: string, org: string | undefined): PlannedChange {
  return {
    unit: name,
    address: `app/${name}`,
    title: `app ${name}`,
    count: 1,
    action: 'create',
    impact: 'none',
    fields: diffFields({}, { org }),
    risks: ['creates-app'],
  }
}

/** Creates the app if Fly has none of its name. */
export async function planAppItself({ spec, live, run }: AppContext): Promise<ResourcePlan> {
  const { name } = spec
  const app = await live.app()
  if (app) {
    const slug = app.organization?.slug
    const message = `The app is in the organization ${slug}, not ${spec.org}. It stays there; \`fly apps move\` moves it.`
    return {
      steps: [],
      warnings: isOtherOrganization(slug, spec.org) ? [{ unit: name, ...spec.location, message }] : [],
    }
  }
  const org = await organizationSlug(run, spec.org)
  const [notes] = await Promise.all([leftBehind(run), namedOrganization(run, spec.org) && checkExists(run, spec, org)])
  return {
    steps: [
      {
        phase: 'first',
        changes: [{ ...appCreation(name, org), notes: notes.length > 0 ? notes : undefined }],
        apply: async () => ({ madeApp: await createApp(live.client, name, org) }),
      },
    ],
  }
}

/** A token that may not ask finds out when it tries to create the app. */
async function checkExists(run: PlanContext, { location }: AppSpec, org: string): Promise<void> {
  await findOrganization(run, org).catch((error: unknown) => {
    if (errorKindOf(error) === 'denied') return
    if (errorKindOf(error) || !(error instanceof UserError) || run.signal.aborted) throw error
    throw new ConfigError([{ severity: 'error', ...location, message: error.message, remedy: error.remedy }])
  })
}

/** One name leaving as another arrives looks like a rename, which Fly cannot do. */
const leftBehind = oncePerRun(async (run: PlanContext): Promise<string[]> => {
  const { units } = run.project
  const declared = new Set(units.map(({ name }) => name))
  const removed = units.filter(isOrg).flatMap(({ removeApps }) => removeApps.map(({ name }) => name))
  const departed = ((await run.baseUnits()) ?? []).filter((unit) => isApp(unit) && !declared.has(unit.name))
  const sentences = await Promise.all(
    departed.map(async ({ name }) => {
      const contents = await contentsOf(new AppReader(flyClient(run), name)).catch((error: unknown) => {
        tolerate('denied')(error)
        return `its ${listOf(['machines', ...RESOURCE_KINDS.map(({ noun }) => noun.many)])}`
      })
      const fate = removed.includes(name) ? 'is deleted' : 'stays behind, and is still billed,'
      return contents
        ? `Fly cannot rename an app: ${name} ${fate} with ${contents}. None of that moves to this app.`
        : []
    }),
  )
  return sentences.flat()
})

/** As in "2 machines and 1 volume"; `undefined` if there is no such app. */
export async function contentsOf(live: AppReader): Promise<string | undefined> {
  if (!(await live.app())) return undefined
  const [machines, resources] = await Promise.all([live.machines(), readResources(live)])
  const counts = [
    plural(machines.filter((machine) => !isGone(machine)).length, 'machine'),
    ...resources.map(({ kind: { noun }, found }) => plural(found.length, noun.one, noun.many)),
  ]
  return listOf(counts.filter((count) => !count.startsWith('0 '))) || 'nothing in it'
}

/** Gives false if the app was there before this run. */
export async function createApp(client: FlyClient, name: string, org: string): Promise<boolean> {
  const { run } = client
  const progress = progressOf(run, name)
  if (progress.madeApp) return true
  const body = { name, org_slug: org, idempotency_key: randomUUID() }
  const create = {
    doing: `create the app ${name} in ${org}`,
    method: 'POST',
    path: '/apps?wait=true',
    app: name,
    body,
  } as const
  // It is asked for without the affinity header, which the next run will not have either.
  const read = () =>
    client.call({ doing: `read the app ${name}`, method: 'GET', path: `/apps/${name}`, app: '' }, replies.app)

  // A taken name may be ours: a killed run can have created the app a moment ago, or a teardown deleted it.
  let taken: FlyError | undefined
  const attempt = async (): Promise<'made' | 'there' | 'foreign' | undefined> => {
    try {
      await client.call(create)
      return 'made'
    } catch (error) {
      if (!(error instanceof FlyError && /already been taken|uniqueness constraint/.test(error.text))) throw error
      taken = error
    }
    try {
      return (await read()) && 'there'
    } catch (error) {
      if (error instanceof FlyError && error.status === 403) return 'foreign'
      return tolerate('not-found', 'denied')(error)
    }
  }
  const found = await pollUntil(run, attempt, { timeoutMs: 2 * MINUTE, firstDelayMs: SECOND, maxDelayMs: 4 * SECOND })
  if (found !== 'made' && found !== 'there')
    throw new UserError(taken?.message ?? '', 'App names are shared by all of Fly; choose another.')

  client.expectLag(name)
  if (found === 'there') return false
  if (!(await read().catch(tolerate('denied', 'not-found'))))
    throw new UserError(`The app ${name} was created, but this token cannot read it.`, 'Use an organization token.')
  return (progress.madeApp = true)
}

export async function deleteApp({ client, name }: AppReader): Promise<void> {
  await client
    .call({ doing: `delete the app ${name}`, method: 'DELETE', path: `/apps/${name}` })
    .catch(tolerate('not-found'))
  await awaitShown(client.run, `the app ${name} is gone`, async () => !(await new AppReader(client, name).app()))
}
