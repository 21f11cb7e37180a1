import { UserError } from '../base/errors.ts'

/** One attempt at a download failed. With no `status`, no whole reply arrived. */
export class DownloadError extends UserError {
  constructor(
    cause: string,
    readonly status?: number,
  ) {
    super(cause)
  }
}

/** A release, or its build for this platform, is not there. It may be announced and still on its way. */
export class MissingRelease extends UserError {}
