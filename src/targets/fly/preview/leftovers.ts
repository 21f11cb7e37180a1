/** What an earlier push gave a preview and this one does not. Production keeps such things; a preview has no `remove`. */
import type { AppReader } from '../api/reader.ts'
import { unsetSecret } from '../resources/secrets/writes.ts'
import { describeVolume } from '../resources/volumes/plan.ts'
import { destroy } from '../resources/volumes/writes.ts'

export async function unsetDropped(live: AppReader, dropped: string[]): Promise<void> {
  if (dropped.length === 0) return
  for (const { name } of await live.secrets()) if (dropped.includes(name)) await unsetSecret(live, name)
}

/** Gives a note for each volume that it deletes. */
export async function deleteUnusedVolumes(live: AppReader, unused: string[]): Promise<string[]> {
  const notes: string[] = []
  for (const volume of unused.length > 0 ? await live.volumes() : []) {
    if (!unused.includes(volume.id)) continue
    await destroy(live, volume, [])
    notes.push(`Deleted the volume ${describeVolume(volume)}, which the config no longer uses.`)
  }
  return notes
}
