/** A preview's comment and summary. Links come first. */
import { listOf, plural } from '../base/words.ts'
import { type Outcome, resultOf } from '../model/outcome.ts'
import type { PreviewSummary } from '../model/preview.ts'
import { code } from './escape.ts'

export function previewLine(outcome: Outcome, preview: PreviewSummary): string {
  const result = resultOf(outcome)
  const deleted = outcome.units.filter(({ status }) => status === 'applied').length
  switch (preview.state) {
    case 'up': {
      const of = preview.commit ? ` of \`${preview.commit.slice(0, 7)}\`` : ''
      if (result === 'superseded') return `The preview${of} was not deployed.`
      if (preview.keepsEarlier) return `The preview${of} failed. The earlier one is still there, and still billed.`
      return result === 'failed' ? `The preview${of} failed.` : `The preview${of} is up.`
    }
    case 'gone':
      if (result === 'failed') return 'The preview may not be gone: its teardown failed.'
      return `${deleted > 0 ? 'The preview is gone' : 'There is no preview'}, since ${preview.why}.`
    case 'swept':
      return `The sweep ${result === 'failed' ? 'failed. It ' : ''}deleted ${plural(deleted, 'app')}, and kept ${plural(preview.kept, 'preview')}.`
  }
}

export function previewFacts(preview: PreviewSummary): string[] {
  if (preview.state !== 'up' || preview.monthly === undefined) return []
  const { monthly, expiresAt, leftOut = [] } = preview
  const expiry = expiresAt && `${new Date(expiresAt).toISOString().slice(0, 16).replace('T', ' ')} UTC`
  return [
    `It costs up to ${monthly.toFixed(2)} USD a month, and less while it sleeps.`,
    `It is deleted when the pull request closes${expiry ? `, or at ${expiry} if there is no push before then` : ''}.`,
    ...(leftOut.length > 0 ? [`Left out: ${listOf(leftOut)}.`] : []),
  ]
}

/** A private name works only inside Fly's network, so it is no link. */
export const isPublicUrl = (url: string): boolean => url.startsWith('https://')

export function linkItems({ units }: Outcome): string[] {
  const withUrl = units.flatMap(({ name, url }) => (url === undefined ? [] : { name, url }))
  return [
    ...withUrl.filter(({ url }) => isPublicUrl(url)).map(({ name, url }) => `- ${code(name)}: ${encodeURI(url)}`),
    ...withUrl.filter(({ url }) => !isPublicUrl(url)).map(({ name, url }) => `- ${code(name)}: ${code(url)}, private`),
  ]
}
