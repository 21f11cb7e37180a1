import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { flyToml } from './apps.js'
import { CLI, folderWith, medians, node, reportRatio, withSandbox } from './measure.js'

const lines = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n')

/** A pull request's run, which also makes the comment's record. */
function pullRequest(env, files) {
  const runner = folderWith({ output: '' })
  const repo = { id: 1, full_name: 'acme/shop', default_branch: 'main' }
  const side = (digit) => ({ sha: digit.repeat(40), ref: 'main', repo })
  const pull = { number: 1, state: 'open', head: side('a'), base: side('b') }
  writeFileSync(path.join(runner, 'event'), JSON.stringify({ pull_request: pull, repository: repo }))
  const options = {
    cwd: folderWith(files),
    env: {
      ...env,
      'INPUT_GITHUB-TOKEN': env.GITHUB_TOKEN,
      // The sandbox knows nothing under this path, so it answers at once and no time goes into retries.
      GITHUB_API_URL: `${env.FLY_FLAPS_BASE_URL}/v1/nowhere`,
      GITHUB_REPOSITORY: repo.full_name,
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: path.join(runner, 'event'),
      GITHUB_OUTPUT: path.join(runner, 'output'),
      RUNNER_TEMP: runner,
    },
  }
  return () => node([path.join(path.dirname(CLI), 'action.js')], options)
}

const SHAPES = {
  'env keys': (count) => ({
    'fly.toml': flyToml('shop', 'acme/shop:1').replace('[env]', `[env]\n${lines(count, (n) => `K${n} = "${n}"`)}`),
  }),
  warnings: (count) => ({ 'fly.toml': `${lines(count, (n) => `k${n} = 1`)}\n${flyToml('shop', 'acme/shop:1')}` }),
  'compose services': (count) => ({
    'flyplan.yml': 'coolify: { site: { compose: compose.yml, server: localhost, project: shop } }',
    'compose.yml': `services:\n${lines(count, (n) => `  s${n}: { image: nginx }`)}`,
  }),
}

export const growth = () =>
  withSandbox({ rateLimit: false }, async ({ env }) => {
    for (const [name, files] of Object.entries(SHAPES)) {
      const [large, small] = await medians(3, [pullRequest(env, files(10_000)), pullRequest(env, files(1000))])
      reportRatio(`a pull request with 10,000 ${name}, to one with 1,000`, large, small, 10)
    }
  })
