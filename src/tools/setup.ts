import path from 'node:path'
import type { Run } from '../base/run.ts'
import { toolPath } from './install.ts'

/** Installs the run's tools, and gives the folders to put on PATH. */
export const installAll = async (run: Run): Promise<string[]> => [path.dirname(await toolPath(run, 'flyctl'))]
