/** The keys `postgres`, `redis` and `buckets`, and their lists under `remove`. */
import * as z from 'zod'
import { listOf, suggest } from '../../../base/words.ts'
import type { ManifestContext } from '../../../config/manifest/context.ts'
import type { ManifestPart } from '../../target.ts'
import { type AppSpec, isApp, removalEntry } from '../config/app-spec.ts'
import type { PreviewsEntry } from '../config/preview-spec.ts'
import type { BucketSettings } from './bucket.ts'
import { KINDS } from './kinds.ts'
import { BUCKET_SECRETS, SERVICE_KINDS, type ServiceKindName, type ServiceSpec } from '../config/service-spec.ts'

type Manifest = {
  org?: string
  previews?: PreviewsEntry
  remove?: Partial<Record<ServiceKindName, string[]>>
} & Partial<Record<ServiceKindName, Record<string, { name?: string }>>>

export function serviceManifest(key: ServiceKindName): ManifestPart<Manifest> {
  const kind = KINDS[key]
  return {
    keys: { [key]: z.record(kind.nameSchema, kind.schema).optional().describe(kind.description) },
    removeKeys: {
      [key]: z
        .array(kind.nameSchema)
        .optional()
        .describe(`Names. Each ${kind.noun} is deleted with all its data, after the apps are deployed.`),
    },
    unitNames: (manifest) => Object.keys(manifest[key] ?? {}),
    load(manifest, context, earlier) {
      const common = { kind: key, org: manifest.org, paths: [context.diagnostics.file] }
      const declared = Object.entries(manifest[key] ?? {}).map(([name, settings]): ServiceSpec => ({
        ...common,
        name,
        service: settings.name ?? name,
        needs: [],
        location: context.location([key, name]),
        settings,
        gives: kind.outputsOf(settings),
      }))
      if (key === 'buckets') feedApps(declared as ServiceSpec<BucketSettings>[], earlier.filter(isApp), context)

      const names = declared.map(({ name }) => name)
      for (const name of Object.keys(manifest.previews?.[key] ?? {}).filter((each) => !names.includes(each)))
        context.error(['previews', key, name], `The manifest has no ${kind.noun} ${name}.`, suggest(name, names))

      const removed = [...new Set(manifest.remove?.[key])]
      context.refuseBoth(
        ['remove', key],
        removed,
        declared.map(({ service }) => service),
      )
      const isTaken = (name: string): boolean =>
        context.unitNames.has(name) ||
        SERVICE_KINDS.some((other) => other !== key && manifest.remove?.[other]?.includes(name))
      const removals = removed.map((service, index): ServiceSpec => ({
        ...common,
        name: isTaken(service) ? `${key}.${service}` : service,
        service,
        // Its users must have moved on first. The organization's unit comes after all others.
        needs: [...context.unitNames].filter((name) => name !== 'org'),
        location: context.location(['remove', key, index]),
        removes: [removalEntry(key, service)],
      }))
      return [...declared, ...removals]
    },
  }
}

/** A bucket's keys have fixed names, so an app can have one bucket. */
function feedApps(buckets: ServiceSpec<BucketSettings>[], apps: AppSpec[], context: ManifestContext): void {
  for (const [index, { name, service, settings }] of buckets.entries()) {
    const at = ['buckets', name, 'app']
    const wanted = settings?.app ?? ''
    const app = apps.find((each) => each.name === wanted)
    if (buckets.slice(0, index).some((other) => other.service === service))
      context.error(['buckets', name], `The bucket ${service} is declared twice.`, 'Keep one.')
    if (!app)
      context.error(
        at,
        `The manifest has no app ${wanted}.`,
        suggest(
          wanted,
          apps.map((each) => each.name),
        ),
      )
    else if (app.fedBy)
      context.error(
        at,
        `${wanted} already has the bucket ${app.fedBy.join()}, and can hold the keys of only one.`,
        'Keep one.',
      )
    else app.fedBy = [name]
    const removed = app?.remove.secrets?.filter((secret) => BUCKET_SECRETS.includes(secret)) ?? []
    if (removed.length > 0)
      context.error(
        ['apps', wanted, 'remove', 'secrets'],
        `The bucket ${service} gives ${wanted} ${listOf(removed)}, which this would delete.`,
        'Keep one of the two.',
      )
  }
}
