/** What an earlier push gave a preview and this one does not. Production keeps such things; a preview has no `remove`. */
import type { Notice } from '../../../model/plan.ts'
import type { AppReader } from '../api/reader.ts'
import type { AppSpec } from '../config/app-spec.ts'
import { addressIn } from '../machines/plan/changes.ts'
import { unsetSecret } from '../resources/secrets/writes.ts'
import { describeVolume, UNATTACHED } from '../resources/volumes/plan.ts'
import { destroy } from '../resources/volumes/writes.ts'

export async function unsetDropped(live: AppReader, dropped: string[]): Promise<void> {
  if (dropped.length === 0) return
  for (const { name } of await live.secrets()) if (dropped.includes(name)) await unsetSecret(live, name)
}

/** Gives a note for each volume that it deletes. */
export async function deleteUnusedVolumes(live: AppReader, spec: AppSpec, unmanaged: Notice[]): Promise<string[]> {
  const unused = unmanaged.filter(({ message }) => message.endsWith(UNATTACHED)).map(({ address }) => address)
  const notes: string[] = []
  for (const volume of unused.length > 0 ? await live.volumes() : []) {
    if (!unused.includes(addressIn(spec.name, `volume/${volume.id}`))) continue
    await destroy(live, volume, [])
    notes.push(`Deleted the volume ${describeVolume(volume)}, which the config no longer uses.`)
  }
  return notes
}
