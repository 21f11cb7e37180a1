/** Decides which version of a tool to use. Downloads nothing. */
import { Cancelled, UserError } from '../base/errors.ts'
import { listOf } from '../base/words.ts'
import { allows, matching, parseConstraint } from './constraint.ts'
import { lookUpReleases } from './look-up.ts'
import { disagreement, fixedVersion, inputPins, type Requirement, type ToolContext, type ToolPin } from './pins.ts'
import { PUBLISHERS, type ToolName } from './releases.ts'

/** What the config, the inputs and the lock say of a tool, with what a Terraform directory asks besides. */
export function pinOf(run: ToolContext, tool: ToolName, more: Requirement[] = []): ToolPin {
  const pin = (run.project.tools ?? inputPins(run.settings))[tool]
  return { ...pin, wanted: [...(pin?.wanted ?? []), ...more] }
}

/** The versions that would do, best first. With a lock or an exact pin there is one, and no look-up. */
export async function* candidates(run: ToolContext, tool: ToolName, pin: ToolPin): AsyncGenerator<string, void> {
  const ignoredFrom = pin.wanted.find((each) => each.ignoredFrom)?.ignoredFrom
  try {
    yield* meetingAll(run, tool, pin)
  } catch (error) {
    if (!ignoredFrom || !(error instanceof UserError) || error instanceof Cancelled) throw error
    const text = `>= ${ignoredFrom}`
    const wanted = [
      ...pin.wanted.filter((each) => !each.ignoredFrom),
      { constraint: parseConstraint(text), text, origin: '' },
    ]
    const { value } = await meetingAll(run, tool, { ...pin, wanted })
      .next()
      .catch(() => Promise.reject(error))
    if (value) yield value
  }
}

async function* meetingAll(run: ToolContext, tool: ToolName, pin: ToolPin): AsyncGenerator<string, void> {
  const conflict = disagreement(tool, pin)
  if (conflict) throw conflict
  const fixed = fixedVersion(pin)
  if (fixed) {
    yield fixed.version
    return
  }

  const constraint = pin.wanted.flatMap((each) => each.constraint)
  const supported = parseConstraint(`>= ${PUBLISHERS[tool].oldest}`)
  const offered = new Set<string>()
  for await (const batch of lookUpReleases(run, tool)) {
    for (const version of matching(constraint, batch)) {
      if (offered.has(version) || !allows(supported, version)) continue
      offered.add(version)
      yield version
    }
  }
  if (offered.size > 0) return
  const asked = listOf(pin.wanted.map(({ text, origin }) => `"${text}" (${origin})`))
  throw new UserError(
    asked ? `No release of ${tool} satisfies ${asked}.` : `No release of ${tool} is listed.`,
    asked ? 'Widen the constraint.' : 'Check FLYPLAN_MIRROR, or pin an exact version.',
  )
}

export interface Choice {
  version: string
  /** For people, as in "flyctl 0.4.87 (flyplan.lock)". */
  label: string
}

export function choiceOf(tool: ToolName, pin: ToolPin, version: string): Choice {
  const isRange = pin.wanted.some(({ constraint }) => constraint.length > 0)
  const reason = fixedVersion(pin)?.origin ?? (isRange ? 'the newest allowed' : 'the latest')
  return { version, label: `${tool} ${version} (${reason})` }
}

export async function chooseVersion(run: ToolContext, tool: ToolName, more?: Requirement[]): Promise<Choice> {
  const pin = pinOf(run, tool, more)
  const { value } = await candidates(run, tool, pin).next()
  return choiceOf(tool, pin, String(value))
}
