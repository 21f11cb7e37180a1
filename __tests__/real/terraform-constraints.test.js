/** Holds the table that flyplan's own resolver is tested with against the real Terraform. */
import { chmodSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { program } from '../support/act.js'
import { execute } from '../support/project.js'
import { scratch } from '../support/scratch.js'
import { THIS_PLATFORM } from '../../src/tools/releases.ts'
import { RELEASES, REQUIRED_VERSIONS, SELECTIONS } from '../tools/constraints.js'

/** `init` never starts a provider, so an empty file will do for one. */
async function init(settings) {
  const stubs = RELEASES.map(
    (version) => `registry.terraform.io/acme/stub/${version}/${THIS_PLATFORM}/terraform-provider-stub`,
  )
  const plugins = scratch(Object.fromEntries(stubs.map((file) => [file, ''])))
  for (const file of stubs) chmodSync(path.join(plugins, file), 0o755)
  const cwd = scratch({ 'main.tf.json': JSON.stringify({ terraform: settings }) })
  const args = ['init', '-no-color', `-plugin-dir=${plugins}`]
  return { cwd, ...(await execute(program('terraform', 'terraform'), args, { cwd, env: { CHECKPOINT_DISABLE: '1' } })) }
}

test.each(SELECTIONS)('for %s Terraform selects %s', async (version, expected) => {
  const { cwd, code, output } = await init({ required_providers: { stub: { source: 'acme/stub', version } } })
  let refusal = output
  if (/no\s+available\s+releases/.test(output)) refusal = 'none'
  if (/Invalid version constraint/.test(output)) refusal = 'invalid'
  const selected = () => /version\s+= "(.*)"/.exec(readFileSync(path.join(cwd, '.terraform.lock.hcl'), 'utf8'))[1]
  expect(code === 0 ? selected() : refusal).toBe(expected)
})

test.each(REQUIRED_VERSIONS)('under required_version %s Terraform runs: %s', async (text, expected) => {
  const { output } = await init({ required_version: text })
  expect(output).toContain(expected ? 'successfully initialized' : 'Unsupported Terraform Core version')
})
