/** Where sources disagree about Fly, the sandbox plays the more awkward reading, and each quirk plays the other. */

/** Fly as it would be if everything showed at once. */
export const KINDER = {
  /** An update's reply and every read after it show the new version, as `replacing`, and no update is slow. */
  promptUpdates: true,
  /** A machine is found as soon as it is made. */
  promptMachines: true,
  /** Lists lag by half a second at most. */
  promptLists: true,
  /** A snapshot takes seconds, and its list is never empty by accident. */
  promptSnapshots: true,
  /** Only a launch, a start, a stop, an exit and a destroy are events. */
  fewerEvents: true,
  /** A machine with `auto_destroy` always goes when its process ends. */
  alwaysAutoDestroys: true,
  /** A start that is accepted always happens. */
  neverDropsStarts: true,
  /** GraphQL answers `null` for an image that it cannot read. */
  nullForUnreadableImage: true,
  /** A stopped machine has no check results. */
  noChecksWhileStopped: true,
  /** A region always has another host for `require_unique_zone`. */
  endlessHosts: true,
}

export interface Quirks extends Partial<typeof KINDER> {
  /** The status of a write refused because the machine is in transition. By default 409. */
  transitionStatus?: 409 | 412 | 422
  /** Defaults that are only implied, such as `restart` and `concurrency`, are written back. */
  fillsDefaults?: boolean
  /** A machine created with `skip_launch` stays `created`, and can be started from there. */
  staysCreated?: boolean
  /** Updating a stopped machine starts it, unless `skip_launch` is sent. */
  updateStarts?: boolean
  /** The new version of a running machine reads `stopped` for a moment, with the old version's exit. */
  stopsInBetween?: boolean
  /** Replies follow the older API document: `instance_id` alone, `cache_drive`, and `regions` in lower case. */
  olderReplies?: boolean
  /** A read-only token may not resolve images, or list secrets or Postgres clusters. */
  narrowReadOnly?: boolean
  /** A running machine sees its extended volume only after a restart. */
  extendNeedsRestart?: boolean
  /** Metadata cannot be written while a machine pulls its image. */
  refusesEarlyMetadata?: boolean
  /** After an update, the old version's check results stand until the new one's first arrive. */
  checksLinger?: boolean
  /** A machine that the proxy has stopped reads as `cordoned`. */
  autostopCordons?: boolean
  /** Writing a secret's present value leaves its `updated_at` alone. */
  keepsSecretTimes?: boolean
  /** `include_deleted` adds nothing to the list of machines. */
  hidesDestroyed?: boolean
  /** A volume read by its id lags as the list does. */
  volumeReadsLag?: boolean
  /** A one-app token may read that app's logs. */
  deployTokenReadsLogs?: boolean
  /** A one-app token may look up the images of the organization's other apps. */
  deployTokenSharesImages?: boolean
  /** A second Postgres cluster or add-on of one name is refused. By default it is made. */
  refusesNamesakes?: boolean
  /** An add-on can be made without its provider's terms. */
  ignoresTerms?: boolean
  /** How many of a machine's versions are listed. By default 20. */
  versionsKept?: number
}
