import { compareStrings, parseJson } from '../../base/json.ts'
import type { IsWritten } from './marks.ts'
import { type ResourceChange, TEXT_KEY, withoutKeys } from './plan-json.ts'

/** Numbers the instance keys that may be made from a secret. A key keeps its number for the whole run. */
export class HiddenKeys {
  private readonly numbered = new Map<string, string>()
  private readonly seen = new Set<string>()

  constructor(private readonly isWritten: IsWritten) {}

  /** `keyedBySecret` holds the resources and module calls whose `for_each` a secret reaches. */
  learn(resources: ResourceChange[], keyedBySecret: Set<string>, hidesOld: boolean): void {
    const plain = new Set<string>()
    const secret: string[] = []
    const old: string[] = []
    for (const { address, previous_address: from = '', change } of resources) {
      old.push(...(from.match(TEXT_KEY) ?? []))
      for (const { 0: key, index } of address.matchAll(TEXT_KEY)) {
        if (keyedBySecret.has(withoutKeys(address.slice(0, index)))) secret.push(key)
        else if (change.after) plain.add(key)
        else old.push(key)
      }
    }
    const suspects = new Set(hidesOld ? [...secret, ...old] : secret)
    const fresh = [...suspects].filter((key) => !plain.has(key) && !this.seen.has(key) && !this.isPublic(key))
    // With the total in it, a review of one key does not pass for another once the set has grown or shrunk.
    const total = this.numbered.size + fresh.length
    for (const key of fresh.sort(compareStrings))
      this.numbered.set(key, `[hidden key ${this.numbered.size + 1} of ${total}]`)
    for (const key of [...plain, ...secret, ...old]) this.seen.add(key)
  }

  /** An error can name a key that no plan has shown. */
  hide(text: string, hidesUnseen: boolean): string {
    return text.replace(TEXT_KEY, (key) => {
      const isUnseen = !this.seen.has(key) && !this.isPublic(key)
      return this.numbered.get(key) ?? (hidesUnseen && isUnseen ? '[hidden key]' : key)
    })
  }

  private isPublic(key: string): boolean {
    const text = parseJson(key.slice(1, -1))
    return typeof text === 'string' && this.isWritten(text)
  }
}
