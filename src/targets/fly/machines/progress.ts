import { memoize } from '../../../base/async.ts'
import { oncePerRun, type RunServices } from '../../../model/services.ts'
import type { Volume } from '../api/types.ts'
import type { ImageSpec } from '../config/app-spec.ts'
import type { Image } from '../image/choose.ts'

/** What a run has done to one app. It outlives an attempt, so that planning again repeats none of it. */
export interface Progress {
  beganAt: number
  images: Map<ImageSpec, Image>
  /** The ids of the volumes that have their snapshot. */
  snapshots: Set<string>
  /** Hashes of the release commands that have succeeded. */
  released: Set<string>
  /** It made the app, so nothing else has been at work in it. */
  madeApp?: boolean
  /** The ids of the machines that it made. */
  made: Set<string>
  /** The volumes that it made, which Fly's list may not show yet. */
  volumes: Volume[]
  /** When it last asked for a machine or a volume. */
  lastCreateAt?: number
}

const progressByApp = oncePerRun((run) =>
  memoize((_app: string): Progress => ({
    beganAt: run.clock.now(),
    images: new Map(),
    snapshots: new Set(),
    released: new Set(),
    made: new Set(),
    volumes: [],
  })),
)

export const progressOf = (run: RunServices, app: string): Progress => progressByApp(run)(app)

/** Notes when the create ended, however it did, since it may have landed. */
export async function noteCreate<T>(run: RunServices, app: string, create: Promise<T>): Promise<T> {
  try {
    return await create
  } finally {
    progressOf(run, app).lastCreateAt = run.clock.now()
  }
}
