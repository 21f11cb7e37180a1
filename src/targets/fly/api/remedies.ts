/** What to do about each of Fly's refusals. */
import { type ErrorKind, HOST_CLOSED, HOST_FULL } from './classify.ts'

/** The volume that a refused machine mounts. */
export interface MountedVolume {
  app: string
  id: string
}

interface Refusal {
  errorKind: ErrorKind
  status: number
  text: string
  /** The `status` in the body, which outranks the wording. */
  code?: string
  /** The method and path. */
  sent: string
  volume?: MountedVolume
}

/** Fly does not document the words, only that it is a 400. */
const NO_UNIQUE_ZONE = /\bzones?\b|unique_zone/i

const OWN_HOSTS =
  'Volumes of one name each get a host of their own, so a region holds only so many. Use fewer machines there, or add another region.'

const BY_KIND: Partial<Record<ErrorKind, string>> = {
  denied: 'The token is too narrow, read-only or expired. Applying needs a deploy token; a new app needs an org token.',
  'image-missing': 'Check the name of the image, and that it has been pushed.',
  leased: 'Another deploy holds the machine. Run again when it has ended.',
  permanent: 'Running again will not help: change what Fly objects to.',
  unexplained: 'Nothing was in transition, so running again is unlikely to help.',
}

export function remedyFor(refusal: Refusal): string {
  const { errorKind, status, text } = refusal
  if (/must be created via/.test(text)) {
    return 'This app was made for an older Fly platform and cannot run machines. Deploy under a new app name.'
  }
  if (/machine limit|payment method|overdue invoices|allowed quota/.test(text)) return "Settle it with Fly's billing."
  if (status === 401) return 'Check the Fly token; `fly tokens create deploy` makes one that lasts.'
  if (status === 400 && createsVolume(refusal) && NO_UNIQUE_ZONE.test(text))
    return `Fly has no host left for this volume. ${OWN_HOSTS}`
  if (errorKind === 'capacity') return remedyForCapacity(refusal)
  if (/config\.guest\.cpus/.test(text))
    return 'Choose fewer CPUs. For more than 16 performance CPUs, ask Fly to raise the limit of your organization.'
  return BY_KIND[errorKind] ?? 'Run again; if it lasts, see status.flyio.net.'
}

const createsVolume = ({ sent }: Refusal): boolean => /^POST \S+\/volumes$/.test(sent)

function remedyForCapacity(refusal: Refusal): string {
  const { text, code, volume } = refusal
  if (HOST_CLOSED.test(text)) {
    const wait =
      'Fly has closed the host for now, as it does for maintenance. See status.flyio.net, and run again when it is open.'
    return volume ? `${wait} If you cannot wait, move the volume ${volume.id}. ${howToMove(volume)}` : wait
  }
  const isRegionFull =
    code === 'insufficient_capacity' || (code !== 'volume_placement_capacity' && !HOST_FULL.test(text))
  if (volume && !isRegionFull) {
    return `The volume ${volume.id} ties this machine to a host that has no room for it. ${howToMove(volume)} If you do not need its data, only remove it.`
  }
  if (createsVolume(refusal))
    return `The region has no host with room for this volume. Try later, or choose another region or a smaller size. ${OWN_HOSTS}`
  if (!isRegionFull)
    return "The machine's host is full. Try later, or choose a smaller size. If the machine exists, you can also destroy it and run again, to get a new one on another host."
  return 'The region has no room for this machine. Try later, or choose another region or a smaller size.'
}

const howToMove = ({ app, id }: MountedVolume): string =>
  `Copy it to another host with \`fly volumes fork ${id} -a ${app}\`, or restore one of its snapshots into a new volume of the same name. Then remove the old volume and any machine that holds it, and run again.`
