import { createHmac } from 'node:crypto'
import { compareStrings } from '../../base/json.ts'
import { TEXT_KEY } from './plan-json.ts'

/** Names for the instance keys that are made from a secret. A key keeps its name for the whole run. */
export class HiddenKeys {
  private readonly names = new Map<string, string>()

  /**
   * A review goes by address, so a key needs the same name in every run, and one that no other key has. The name is a hash
   * under the state's random lineage, without which no guess at the key can be checked. While there is no state nothing
   * can be lost, and a number does.
   */
  async add(keys: string[], readLineage: () => Promise<string | undefined>): Promise<void> {
    const fresh = [...new Set(keys)].filter((key) => !this.names.has(key)).sort(compareStrings)
    const lineage = fresh.length > 0 ? await readLineage() : undefined
    for (const key of fresh) {
      const name = lineage ? createHmac('sha256', lineage).update(key).digest('hex').slice(0, 8) : this.names.size + 1
      this.names.set(key, `[hidden key ${name}]`)
    }
  }

  hide(text: string): string {
    return text.replace(TEXT_KEY, (key) => this.names.get(key) ?? key)
  }
}
