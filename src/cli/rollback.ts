import { askAndApply } from './apply.ts'
import type { Arguments } from './flags.ts'

export const run = (args: Arguments): Promise<number> => askAndApply(args, 'rollback')
