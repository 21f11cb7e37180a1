import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { flyToml, monorepo, namesOf } from './apps.js'
import { CLI, folderWith, node, report, reportRatio, withSandbox } from './measure.js'

const APPLY = [CLI, 'apply', '--yes']
const [MACHINES, BOOT, SETTLE, UNAVAILABLE] = [30, 5000, 10_000, 0.33]

// The ideal schedule has every update take as long as a boot, so none may be one of Fly's slow ones.
const EVEN_UPDATES = { promptUpdates: true }

export const rolling = () =>
  withSandbox({ bootMs: BOOT, latencyMs: 50, rateLimit: true, quirks: EVEN_UPDATES }, async ({ env, ask }) => {
    const at = (tag) => ({ env, cwd: folderWith({ 'fly.toml': flyToml('shop', `acme/shop:${tag}`) }) })
    await node([...APPLY, '--settle', '0s'], at(1))
    await ask('grow', { apps: ['shop'], count: MACHINES, like: 'shop' })
    await setTimeout(BOOT + 1000)
    await ask('takeRequests')
    const { ms } = await node([...APPLY, '--settle', `${SETTLE}ms`], at(2))
    const requests = await ask('takeRequests')
    // The first machine boots and settles alone; the rest follow a window at a time.
    const ideal = BOOT + SETTLE + Math.ceil((MACHINES - 1) / Math.ceil(MACHINES * UNAVAILABLE)) * BOOT
    reportRatio('Rolling update of 30 machines, to the ideal schedule', ms, ideal, 1.05)
    const refreshes =
      requests.filter(({ method, path }) => method === 'POST' && path.endsWith('/lease')).length - MACHINES
    const calls = (requests.length - refreshes) / MACHINES
    report('  calls a machine, lease refreshes aside', calls.toFixed(1), 'at most 9', calls <= 9)
    const throttled = requests.filter(({ status }) => status === 429).length
    report('  replies with 429', throttled, 'none', throttled === 0)

    await setTimeout(BOOT)
    const back = await node([CLI, 'rollback', '--yes', '--settle', `${SETTLE}ms`], at(2))
    reportRatio('Rollback of 30 machines, to the same schedule', back.ms, ideal, 1.1)
  })

export const oneOfMany = () =>
  withSandbox({ bootMs: 20, rateLimit: false }, async ({ env, ask }) => {
    const sources = namesOf(100).flatMap((name) => [
      [`${name}/fly.toml`, flyToml(name)],
      [`${name}/Dockerfile`, 'FROM scratch\nCOPY . .\n'],
      [`${name}/main.js`, name],
    ])
    const options = { env, cwd: folderWith({ ...monorepo(100), ...Object.fromEntries(sources) }) }
    await ask('addApps', namesOf(100))
    await node([...APPLY, '--settle', '0s'], options)
    await ask('activity')
    writeFileSync(path.join(options.cwd, 'app-42/main.js'), 'changed')
    await node([...APPLY, '--settle', '0s'], options)
    const { built, restarted } = await ask('activity')
    report(
      'One app of 100 changed',
      `built ${built}; restarted ${restarted}`,
      'only app-42',
      `${built} ${restarted}` === 'app-42 app-42',
    )
  })
