import path from 'node:path'
import { Cancelled } from '../../src/base/errors.ts'
import { runChild } from '../../src/tools/child.ts'
import { scratch } from '../support/scratch.js'

/** `onLine` gets each line and a function that cancels the run. */
function node(script, { env = {}, onLine, ...child } = {}) {
  const [lines, stop] = [[], new AbortController()]
  const done = runChild(
    { env, signal: stop.signal },
    {
      ...{ command: process.execPath, args: ['-e', script], cwd: scratch(), env: { OWN: '1' }, timeoutMs: 120_000 },
      onLine: (line) => lines.push(line) && onLine?.(line, () => stop.abort()),
      ...child,
    },
  )
  return { done, lines }
}

const STAY = "console.log('ready'); setInterval(() => {}, 1000)"
const cancelWhenReady = (line, cancel) => line === 'ready' && cancel()

test("a child gets the basics and its own variables, and nothing of the runner's", async () => {
  const env = { HOME: '/home/x', https_proxy: 'p', 'INPUT_FLY-TOKEN': 't', ACTIONS_RUNTIME_TOKEN: 't', GITHUB_ENV: 'f' }
  const { done, lines } = node(
    'console.log(Object.keys(process.env).filter((n) => !/^__/.test(n)).sort().join()); process.exitCode = 3',
    { env },
  )
  expect(await done).toEqual({ code: 3 })
  expect(lines).toEqual(['HOME,OWN,https_proxy'])
})

describe.each([
  ['pipes', () => undefined],
  ['a file', () => path.join(scratch(), 'output')],
])('with its output in %s', (_, spool) => {
  test('every line arrives whole', async () => {
    const script = "for (let n = 0; n < 300; n++) console.log('é€'.repeat(n * 3)); process.stdout.write('end')"
    const { done, lines } = node(script, { spool: spool() })
    await done
    expect(lines).toEqual([...Array.from({ length: 300 }, (_, n) => 'é€'.repeat(n * 3)), 'end'])
  })

  test('cancelling sends one SIGINT, and waits for the child to tidy up', async () => {
    const script = `process.on('SIGINT', () => setTimeout(() => { console.log('tidied'); process.exit() }, 50)); ${STAY}`
    const { done, lines } = node(script, { spool: spool(), onLine: cancelWhenReady, graceMs: 120_000 })
    await expect(done).rejects.toBeInstanceOf(Cancelled)
    expect(lines).toEqual(['ready', 'tidied'])
  })

  test('a program that cannot start is named', async () => {
    const command = path.join(scratch(), 'absent')
    await expect(node('', { command, spool: spool() }).done).rejects.toThrow(`Could not run ${command}`)
  })
})

test("a child leads its own process group, so a terminal's Ctrl-C reaches it only through flyplan", async () => {
  expect(await node('process.kill(-process.pid, 0)').done).toEqual({ code: 0 })
})

test('a child that ignores SIGINT is killed', async () => {
  const { done } = node(`process.on('SIGINT', () => {}); ${STAY}`, { onLine: cancelWhenReady, graceMs: 50 })
  await expect(done).rejects.toBeInstanceOf(Cancelled)
})

test('a child is stopped at its deadline', async () => {
  await expect(node(STAY, { timeoutMs: 200 }).done).rejects.toThrow('was still running after 0.2s')
})
