/** What Coolify would refuse halfway, or fail at once the containers are gone. Known from what was read. No I/O. */
import { UserError } from '../../../base/errors.ts'
import { sourceInPlaceholder } from '../../../model/value.ts'
import type { Version } from '../api/client.ts'
import { requiredVariables } from '../config/arrival.ts'
import { defaultsIn } from '../config/compose.ts'
import { withoutPort } from '../live.ts'
import { droppedVariables } from './fields.ts'
import type { Survey } from './survey.ts'
import { chosenVariables, refuseFlawed } from './variables.ts'

/** `isNew` is for a service that is created or replaced, and so keeps no variable. */
export function refuseDoomed(survey: Survey, version: Version, isNew: boolean): void {
  const { spec } = survey
  for (const key of Object.keys(spec.values ?? {}))
    if (sourceInPlaceholder(spec.env[key]) === undefined) refuseFlawed(key, spec.env[key] ?? '', spec.compose)
  refuseBadNames(survey)
  if (spec.deploy) refuseMissingValues(survey, isNew)
  if (version.keepsPortsApart) for (const urls of Object.values(spec.domains)) refuseSharedPorts(urls)
}

function refuseBadNames({ spec: { at }, found }: Survey): void {
  for (const kind of ['project', 'environment'] as const) {
    if (found[kind] || /^[\p{L}\p{M}\p{N}\s\-_.@/&()#,:+]{3,}$/u.test(at[kind])) continue
    throw new UserError(
      `Coolify will not create the ${kind} ${at[kind]}.`,
      'Use three or more letters, digits, spaces or any of - _ . @ / & ( ) # , : +',
    )
  }
}

function refuseMissingValues({ spec, live }: Survey, isNew: boolean): void {
  // A token that may not read values cannot tell.
  if (live && !live.compose) return
  const leaving = [...spec.removeSecrets, ...(live ? droppedVariables(live, spec) : [])]
  const kept =
    live && !isNew ? chosenVariables(live).filter(({ key, value }) => value !== '' && !leaving.includes(key)) : []
  const required = requiredVariables(spec.compose)
  const defaults = defaultsIn(spec.compose)
  for (const { name, mayBeEmpty } of required) {
    const isDeclared =
      Object.hasOwn(spec.secrets, name) || (mayBeEmpty ? Object.hasOwn(spec.env, name) : spec.env[name])
    // Coolify takes the text after the question mark for a default, and its own templates count on that.
    const hasDefault = !Object.hasOwn(spec.env, name) && (mayBeEmpty ? defaults.has(name) : defaults.get(name))
    if (isDeclared || hasDefault || kept.some(({ key }) => key === name)) continue
    throw new UserError(
      `The compose file requires ${name}, which has no value. The deploy would fail after the containers were gone.`,
      `Give ${name} under \`env\` or \`secrets\`.`,
    )
  }
}

/** Such a Coolify keeps one port for an address, and lends it between `www.` and the bare name. */
function refuseSharedPorts(urls: string[]): void {
  for (const [index, url] of urls.entries()) {
    const twin = urls.slice(0, index).find((other) => withoutPort(other) === withoutPort(url))
    if (twin)
      throw new UserError(`Coolify would merge ${twin} and ${url}, which differ only in their port.`, 'Keep one.')
    const site = (each: string): string => withoutPort(each).replace('://www.', '://')
    const lender =
      withoutPort(url) === url && urls.find((other) => site(other) === site(url) && withoutPort(other) !== other)
    if (lender) throw new UserError(`Coolify would give ${url} the port of ${lender}.`, 'Write a port in both.')
  }
}
