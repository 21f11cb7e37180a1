/** The preview step, and what it takes over from fly-pr-review-apps. No I/O. */
import { filterKeys, mapValues } from '../base/json.ts'
import type { StepSettings } from './files.ts'
import { nameOfJob, type OldPreview, withDifferences } from './old-steps.ts'

/** A preview gets secrets, so one that only some pull requests had is not given to all of them unasked. */
export function choosePreviews(old: OldPreview[], isAsked: boolean, isOneApp: boolean) {
  const makers = old.filter(({ isTeardown }) => !isTeardown)
  const staying = isAsked ? [] : makers.filter(({ doubt }) => doubt)
  // A teardown is needed for as long as an old step makes previews.
  const teardowns = makers.length > 0 && staying.length === 0 ? old.filter(({ isTeardown }) => isTeardown) : []
  const replaced = [...makers.filter((each) => !staying.includes(each)), ...teardowns].map((each, index) => {
    const asWritten = withDifferences(each, [!each.isTeardown && each.doubt])
    // One step has one set of secrets, and a manifest declares its own.
    if (isOneApp && index === 0) return asWritten
    const lost = Object.keys(each.isTeardown ? {} : each.secrets).map((name) => `the secret ${name}`)
    return { ...asWritten, secrets: {}, unknown: [...each.unknown, ...lost] }
  })
  const leftOut = staying.map(
    (each) =>
      `The preview step of the job ${nameOfJob(each)} ${each.doubt}, so it is not replaced. flyplan's docs/previews.md shows how to give previews only to pull requests with a label.`,
  )
  return { replaced, leftOut }
}

/** Unmerged code gets nothing of production's that may be secret, so `env`, the build's secrets and any `secrets.NAME` stay behind. */
export function previewStep({ inputs }: StepSettings, old: OldPreview | undefined, token: string): StepSettings {
  const secrets = old?.secrets ?? {}
  return {
    inputs: {
      mode: 'preview',
      ...mapValues(
        filterKeys(inputs, (name) => name !== 'env' && name !== 'build-secrets'),
        (text) => text?.replace(/\$\{\{[^}]*\bsecrets\b.*?\}\}/g, ''),
      ),
      secrets: Object.keys(secrets).join(' ') || undefined,
      'fly-token': token,
    },
    env: { ...secrets, ...(old?.org && { FLY_ORG: old.org }) },
  }
}
