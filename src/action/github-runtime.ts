/** The real runner, through the Actions toolkit. */
import path from 'node:path'
import * as core from '@actions/core'
import { formatDiagnostic, messageOf, UserError } from '../base/errors.ts'
import { abortOnSignals, systemServices } from '../engine/system.ts'
import { logText } from '../report/escape.ts'
import { checkoutIn } from '../tools/git.ts'
import type { ActionsRuntime } from './runtime.ts'

/** The runner shows ten of each severity a step; the rest are only logged. */
const MOST_ANNOTATIONS = 10

/** The toolkit throws plain errors when one of the runner's files is missing. */
function writing(variable: string, write: () => void): void {
  try {
    write()
  } catch (error) {
    throw new UserError(`Could not write ${variable}: ${messageOf(error)}.`, "Check the runner's disk.")
  }
}

export function githubRuntime(): ActionsRuntime {
  const { env } = process
  const log = (line: string): void => core.info(logText(line))
  const annotated = { error: 0, warning: 0 }
  const noted = new Set<string>()
  let canSaveState = Boolean(env.GITHUB_STATE)
  return {
    ...systemServices({ cwd: env.GITHUB_WORKSPACE || process.cwd(), env, signal: abortOnSignals(), log }),
    tools: async () => (await import('./tool-cache.ts')).runnerToolStore,
    forwarder: path.join(path.dirname(process.argv[1] ?? ''), 'forwarder.js'),
    mask: (secret) => core.setSecret(secret),
    noteLeftover(key, leftover) {
      if (leftover === undefined && !noted.has(key)) return
      if (leftover === undefined) noted.delete(key)
      else noted.add(key)
      try {
        if (canSaveState) core.saveState(`leftover_${key.replace(/\W/g, '_')}`, leftover ?? '')
      } catch (error) {
        // The note matters only if this process is killed, so a rollout is not stopped for it.
        canSaveState = false
        log(`Could not write GITHUB_STATE, so the post step cannot tidy up after a kill: ${messageOf(error)}.`)
      }
    },
    checkoutIn,
    input: (name) => core.getInput(name),
    output: (name, value) => writing('GITHUB_OUTPUT', () => core.setOutput(name, value)),
    addPath: (folder) => writing('GITHUB_PATH', () => core.addPath(folder)),
    annotate(diagnostic) {
      const { severity, message, remedy, file, line } = diagnostic
      if (++annotated[severity] > MOST_ANNOTATIONS) return log(formatDiagnostic(diagnostic))
      const where = file ? `${file}${line ? `:${line}` : ''}: ` : ''
      core[severity](logText(where + [message, remedy].filter(Boolean).join(' ')), {
        file,
        startLine: line,
        title: 'flyplan',
      })
    },
    async summary(markdown) {
      if (env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown).write()
    },
  }
}
