/** An app's secrets. Their values are written in writes.ts. */
import * as z from 'zod'
import { compareStrings, mapValues } from '../../../../base/json.ts'
import { variable } from '../../../../config/manifest/values.ts'
import { diffFields } from '../../../../model/diff.ts'
import type { PlannedChange } from '../../../../model/unit-plan.ts'
import { describeSource, knownValue } from '../../../../model/value.ts'
import type { AppReader } from '../../api/reader.ts'
import type { Secret } from '../../api/types.ts'
import type { AppSpec, SecretsEntry } from '../../config/app-spec.ts'
import { BUCKET_SECRETS } from '../../config/service-spec.ts'
import { managedMachines } from '../../machines/plan/pools.ts'
import {
  type AppContext,
  type AppResource,
  changeTo,
  listed,
  type ResourcePlan,
  type ResourceStep,
  unmanagedIn,
  type Wanted,
  wantedOf,
} from '../kind.ts'
import { removing } from '../part-plan.ts'
import { SECRET_NAMES, secretChanges, takeover } from './changes.ts'
import { appSecrets, generatedSecrets } from './entry.ts'
import { generateMissing, unsetSecret, writeValues } from './writes.ts'

export const secretResource: AppResource<SecretsEntry, Secret> = {
  ...SECRET_NAMES,
  isUsedByMachines: true,
  schema: appSecrets,
  removeSchema: z.array(variable).describe('Names. A running machine keeps the value until it restarts.'),
  declaredNames(entry, { groups, machines = [] }) {
    const files = [groups?.config, ...machines.map(({ config }) => config)].flatMap((config) => config?.files ?? [])
    return [...Object.keys(entry ?? {}), ...files.flatMap(({ secret_name }) => secret_name ?? [])]
  },
  read: (live) => live.secrets(),
  plan: planSecrets,
  planOffline(base, head) {
    const declaredBefore = wantedOf(secretResource, base).entry ?? {}
    const generated = generatedSecrets(wantedOf(secretResource, head).entry)
      .filter(([name]) => !Object.hasOwn(declaredBefore, name))
      .map(([name]) => generation(head, name, base !== undefined))
    const given = Object.entries(head.secrets ?? {}).flatMap(([name, source]) => {
      const old = base?.secrets?.[name]
      const fields = diffFields({ variable: old && describeSource(old) }, { variable: describeSource(source) })
      if (fields.length === 0) return []
      return changeTo(head, secretResource, name, {
        action: old ? 'update' : 'create',
        impact: base ? 'restart' : 'none',
        fields,
        ...(old && takeover(describeSource(old), describeSource(source))),
      })
    })
    return [...given, ...generated]
  },
  toEntry(live) {
    if (live.length === 0) return {}
    const onlyAsComment = 'Fly never returns values. Once declared, each is overwritten from the variable of its name.'
    return { value: live.map(({ name }) => name).sort(compareStrings), onlyAsComment }
  },
  toRows: (live) => live.map(({ name, updated_at }) => ({ name, updated_at })),
}

async function planSecrets({ entry = {}, remove }: Wanted<SecretsEntry>, app: AppContext): Promise<ResourcePlan> {
  const { spec, live, run } = app
  const declared = Object.keys(entry)
  if (!spec.fromManifest && declared.length === 0) return { steps: [] }
  const [all, machines] = await Promise.all([
    listed(live.secrets(), declared.length + remove.length > 0),
    live.machines(),
  ])
  const hasMachines = managedMachines(machines, spec).length > 0
  const given = spec.secrets ?? {}
  const hasGiven = Object.keys(given).length > 0
  const missing = generatedSecrets(entry).filter(([name]) => all.every((each) => each.name !== name))
  const generate: ResourceStep = {
    phase: 'before',
    changes: missing.map(([name]) => generation(spec, name, hasMachines)),
    apply: () => generateMissing(live, missing),
  }
  const changes = await secretChanges(app, all, machines)
  // Nobody can compute Fly's digest of a value, so every apply writes them all and sees which digests moved.
  const write: ResourceStep = {
    phase: 'before',
    changes,
    reportsItself: true,
    apply: (context) =>
      writeValues(
        spec,
        live,
        mapValues(given, (source) => knownValue(run.resolve(source))),
        context,
      ),
  }
  return {
    steps: [
      ...(missing.length > 0 ? [generate] : []),
      ...(hasGiven ? [write] : []),
      ...all.filter(({ name }) => remove.includes(name)).map((secret) => deletion(spec, live, secret)),
    ],
    mayRestart: hasMachines && hasGiven,
    unmanaged: all
      .filter(({ name }) => !(spec.fedBy?.length && BUCKET_SECRETS.includes(name)))
      .filter(({ name }) => spec.fromManifest && !declared.includes(name) && !remove.includes(name))
      .map(({ name }) => unmanagedIn(spec, secretResource, name)),
  }
}

const generation = (spec: AppSpec, name: string, hasMachines: boolean): PlannedChange =>
  changeTo(spec, SECRET_NAMES, name, {
    impact: hasMachines ? 'restart' : 'none',
    fields: [{ path: 'value', hidden: true, unknown: true }],
    notes: ['Its value is random, is set once, and cannot be read back.'],
  })

function deletion(spec: AppSpec, live: AppReader, { name, created_at }: Secret): ResourceStep {
  return {
    phase: 'last',
    changes: [
      changeTo(spec, secretResource, name, {
        ...removing('secrets', name, [[name, created_at].filter(Boolean).join(' of ')]),
        notes: ['A running machine keeps the value until it next restarts.'],
      }),
    ],
    apply: () => unsetSecret(live, name),
  }
}
