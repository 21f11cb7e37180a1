import { randomUUID } from 'node:crypto'
import { Failure } from '../../../base/errors.ts'
import type { Run } from '../../../base/run.ts'
import { type FlyClient, flyClient } from '../api/client.ts'
import { FlyError, tolerate } from '../api/errors.ts'
import { AppReader } from '../api/reader.ts'
import type { ResourceKind } from './resource.ts'

export const planApp: ResourceKind = async ({ name, org: declared }, live, run) => {
  if (await live.app()) return { steps: [] }
  const org = declared || run.env.FLY_ORG || run.env.FLY_ORGANIZATION || (await run.shared(onlyOrganization))
  return {
    steps: [
      {
        phase: 'first',
        change: {
          unit: name,
          address: `app/${name}`,
          title: `app ${name}`,
          count: 1,
          action: 'create',
          impact: 'none',
          fields: [{ path: 'org', after: org }],
          risks: ['creates-app'],
        },
        apply: () => createApp(live.client, name, org),
      },
    ],
  }
}

async function onlyOrganization(run: Run): Promise<string> {
  type Reply = { tokens?: { org_slug?: string }[] | null }
  const reply = await flyClient(run)
    .call<Reply>({ doing: 'ask which organization the token is for', method: 'GET', path: '/tokens/current' })
    .catch(tolerate('denied', 'not-found', 'permanent'))
  const slugs = [...new Set(reply?.tokens?.flatMap(({ org_slug }) => org_slug || []))]
  return (slugs.length === 1 && slugs[0]) || 'personal'
}

async function createApp(client: FlyClient, name: string, org: string): Promise<void> {
  const body = { name, org_slug: org, idempotency_key: randomUUID() }
  const taken = await client
    .call({ doing: `create the app ${name} in ${org}`, method: 'POST', path: '/apps', body })
    .then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof FlyError && /already been taken|uniqueness constraint/.test(error.text)) return error
        throw error
      },
    )
  client.expectLag(name)
  // A taken name may be ours: a killed run can have created the app a moment ago.
  if (await new AppReader(client, name).app().catch(tolerate('denied'))) return
  throw new Failure(
    taken?.message ?? `The app ${name} was created, but this token cannot read it.`,
    taken ? 'App names are shared by all of Fly; choose another.' : 'Use an organization token.',
  )
}
