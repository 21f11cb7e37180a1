import { abortOnSignals, systemHost } from '../engine/system.ts'
import type { Host } from '../model/run.ts'
import { tell } from './console.ts'

export const terminalHost = (): Host =>
  systemHost({ cwd: process.cwd(), env: process.env, signal: abortOnSignals(), log: tell })
