import { abortOnSignals, systemServices } from '../engine/system.ts'
import type { Services } from '../model/services.ts'
import { tell } from './console.ts'

export const terminalServices = (): Services =>
  systemServices({ cwd: process.cwd(), env: process.env, signal: abortOnSignals(), log: tell })
