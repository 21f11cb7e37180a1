import { existsSync } from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { flyToml, monorepo, namesOf } from './apps.js'
import { bundled, CLI, folderWith, medians, node, report, reportRatio, ROOT, timed, withSandbox } from './measure.js'

const LATENCY = 50
const FAST = { bootMs: 20, rateLimit: false }
const PLAN = [CLI, 'plan', '--detailed-exitcode']

/** The longest chain of requests in which each began after the one before had ended. */
function roundTrips(requests) {
  const depths = []
  for (const { start } of requests)
    depths.push(1 + Math.max(0, ...depths.filter((_, index) => requests[index].end <= start)))
  return Math.max(...depths)
}

const mostAtOnce = (requests) =>
  Math.max(...requests.map(({ start }) => requests.filter((each) => each.start <= start && start < each.end).length))

async function deployed({ env, ask }, files, apps, machines) {
  const options = { cwd: folderWith(files), env }
  await node([CLI, 'apply', '--yes', '--settle', '0s'], options)
  await ask('grow', { apps, count: machines, like: apps[0] })
  await setTimeout(200)
  return options
}

async function requestsOfPlan({ ask }, options) {
  await ask('takeRequests')
  await node(PLAN, options)
  return ask('takeRequests')
}

export const oneApp = () =>
  withSandbox(FAST, async (sandbox) => {
    const options = await deployed(sandbox, { 'fly.toml': flyToml('shop', 'acme/shop:1') }, ['shop'], 2)
    await sandbox.ask('configure', { latencyMs: LATENCY })
    const trips = roundTrips(await requestsOfPlan(sandbox, options))
    const [plan, bare] = await medians(15, [() => node(PLAN, options), () => node(['-e', '0'])])
    const besides = Math.round(plan - bare - trips * LATENCY)
    report('Empty plan of one app, round trips in sequence', trips, 'at most 3', trips <= 3)
    console.log(`         time besides, over node -e 0: ${besides} ms, of ${Math.round(plan)} ms`)
  })

async function terraformPlan() {
  const terraform =
    process.env.TERRAFORM ??
    path.join(process.env.FLYPLAN_TOOLS ?? path.join(ROOT, '.tools'), 'terraform/bin/terraform')
  if (!existsSync(terraform)) throw new Error(`There is no ${terraform}. Run .ci/install, or set TERRAFORM.`)
  const cwd = folderWith({
    'main.tf': 'resource "terraform_data" "machine" {\n  count = 1000\n  input = count.index\n}\n',
  })
  const run = (...args) => timed(terraform, args, { cwd, env: { CHECKPOINT_DISABLE: '1', HOME: cwd } })
  await run('init')
  await run('apply', '-auto-approve')
  return () => run('plan', '-detailed-exitcode')
}

export const manyApps = () =>
  withSandbox(FAST, async (sandbox) => {
    const { env } = await deployed(sandbox, monorepo(1), namesOf(1000), 10)
    const [small, large] = [100, 1000].map((count) => ({ env, cwd: folderWith(monorepo(count)) }))

    await sandbox.ask('configure', { latencyMs: LATENCY })
    const requests = await requestsOfPlan(sandbox, small)
    const script = { origin: sandbox.env.FLY_FLAPS_BASE_URL, concurrency: mostAtOnce(requests), requests }
    const replay = [
      await bundled('replay'),
      path.join(folderWith({ 'script.json': JSON.stringify(script) }), 'script.json'),
    ]
    const [plan, bare] = await medians(9, [() => node(PLAN, small), () => node(replay)])
    reportRatio(
      `Empty plan of 100 apps and 1,000 machines, to a replay ${script.concurrency} at a time`,
      plan,
      bare,
      1.3,
    )
    const kinds = new Set(requests.map(({ path }) => path.replace(/app-\d+/, 'APP')))
    report(
      '  requests an app',
      `${requests.length / 100}: ${[...kinds].join(', ')}`,
      'at most 6',
      requests.length <= 600,
    )
    const probe = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'
    const megabytes = Math.round(Number((await node(['--import', probe, ...PLAN], small)).stderr) / 1024)
    report('  peak memory', `${megabytes} MB`, 'under 200 MB', megabytes < 200)

    await sandbox.ask('configure', { latencyMs: 0 })
    const [quick, terraform, tenfold, quickReplay] = await medians(5, [
      () => node(PLAN, small),
      await terraformPlan(),
      () => node(PLAN, large),
      () => node(replay),
    ])
    reportRatio('The same with no latency, to terraform plan of 1,000 terraform_data', quick, terraform, 0.5)
    console.log(`         the replay alone: ${(quickReplay / terraform).toFixed(2)}x, ${Math.round(quickReplay)} ms`)
    reportRatio('Ten times that, to the row above', tenfold, quick, 12)
  })
