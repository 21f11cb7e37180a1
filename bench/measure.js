import { fork, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { bundle } from '../scripts/build.js'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
const WORK = mkdtempSync(path.join(tmpdir(), 'flyplan-bench-'))
process.on('exit', () => rmSync(WORK, { recursive: true, force: true }))

export function folderWith(files) {
  const folder = mkdtempSync(path.join(WORK, 'files-'))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
    writeFileSync(path.join(folder, name), content)
  }
  return folder
}

/** Bundles one of the benchmark's own programs as flyplan is bundled, so that neither has an easier start. */
export async function bundled(name) {
  const outfile = path.join(WORK, `${name}.mjs`)
  const banner = { js: "import{createRequire as c}from'node:module';const require=c(import.meta.url);" }
  const entryPoints = [path.join(ROOT, 'bench', `${name}.js`)]
  await build({ entryPoints, outfile, banner, bundle: true, minify: true, format: 'esm', platform: 'node' })
  return outfile
}

const DIST = path.join(folderWith({ 'package.json': '{ "type": "module" }' }), 'dist')
await bundle(DIST)
export const CLI = path.join(DIST, 'cli.js')

/** Runs a program to its end, and insists that it succeeds. */
export async function timed(command, args, { cwd, env } = {}) {
  const start = performance.now()
  const child = spawn(command, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const [[code], stdout, stderr] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)])
  if (code !== 0)
    throw new Error(`${command} ${args.join(' ')} exited with ${code}\n${stdout.slice(-1000)}${stderr.slice(-1000)}`)
  return { ms: performance.now() - start, stdout, stderr }
}

export const node = (args, options) => timed(process.execPath, args, options)

/** Median times, with the contenders taking turns so that noise falls on all alike. The first round is a warm-up. */
export async function medians(rounds, contenders) {
  const times = contenders.map(() => [])
  for (let round = 0; round <= rounds; round++) {
    for (const [index, contender] of contenders.entries()) times[index].push((await contender()).ms)
  }
  return times.map((each) => each.slice(1).sort((a, b) => a - b)[Math.floor(rounds / 2)])
}

export async function withSandbox(options, work) {
  const child = fork(await bundled('sandbox-process'), [JSON.stringify(options)], { serialization: 'advanced' })
  const [{ env }] = await once(child, 'message')
  const ask = async (command, argument) => {
    child.send({ command, argument })
    return (await once(child, 'message'))[0].result
  }
  try {
    return await work({ env, ask })
  } finally {
    child.disconnect()
  }
}

export function report(what, figure, goal, holds) {
  console.log(`${holds ? 'holds' : 'SHORT'}  ${what}: ${figure} (goal: ${goal})`)
}

export function reportRatio(what, ours, baseline, most) {
  report(
    what,
    `${(ours / baseline).toFixed(2)}x, ${Math.round(ours)} ms to ${Math.round(baseline)} ms`,
    `at most ${most}x`,
    ours / baseline <= most,
  )
}
