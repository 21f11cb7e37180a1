import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { parse } from 'yaml'
import { execute, flyplan } from '../support/project.js'
import { scratch } from '../support/scratch.js'

export const OLD = '.github/workflows/deploy.yml'

/** Runs `flyplan init` among these files, after these git commands. */
export async function init(files, flags = '', ...commands) {
  const cwd = scratch(files)
  for (const command of commands) await execute('git', command.split(' '), { cwd })
  const run = await flyplan(`init ${flags}`.trim(), { cwd })
  const yamlOf = (file) =>
    existsSync(path.join(cwd, file)) ? parse(readFileSync(path.join(cwd, file), 'utf8')) : undefined
  const workflow = yamlOf('.github/workflows/flyplan.yml')
  return { ...run, cwd, workflow, manifest: yamlOf('flyplan.yml'), steps: workflow?.jobs.fly.steps.slice(1) }
}
