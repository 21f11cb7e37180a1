import type { Host } from '../base/run.ts'
import { abortOnSignals, systemHost } from '../engine/host.ts'
import { tell } from './console.ts'

export const terminalHost = (): Host =>
  systemHost({ cwd: process.cwd(), env: process.env, signal: abortOnSignals(), log: tell })
