import { Failure } from '../base/errors.ts'
import type { Arguments } from './flags.ts'

export const run = (_args: Arguments): Promise<number> =>
  Promise.reject(new Failure('flyplan import is not built yet.'))
