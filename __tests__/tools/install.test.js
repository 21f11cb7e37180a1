import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { diagnosticsOf, formatDiagnostic } from '../../src/base/errors.ts'
import { workingTree } from '../../src/config/files.ts'
import { loadProject } from '../../src/engine/load-project.ts'
import { openRun } from '../../src/engine/open-run.ts'
import { tarball } from '../../src/sandbox/mirror.ts'
import { installTool } from '../../src/tools/install.ts'
import { PUBLISHERS, THIS_PLATFORM } from '../../src/tools/releases.ts'
import { startProject } from '../support/project.js'
import { afterTest, scratch } from '../support/scratch.js'
import { filesUnder, impatientHost, watchMirror, zippedStub } from './stand-ins.js'

const ARCHIVE = PUBLISHERS.terraform.archive('1.9.8', THIS_PLATFORM)
const SUMS = 'terraform_1.9.8_SHA256SUMS'
const GOOD = zippedStub('terraform', '1.9.8')
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')
const lockOf = (version, archive, platform = THIS_PLATFORM) =>
  JSON.stringify({ format: 1, tools: { terraform: { version, sha256: { [platform]: sha256(archive) } } } })

async function start(pin = '1.9.8') {
  const project = await startProject({ 'flyplan.yml': `tools: { terraform: "${pin}" }` })
  const { mirror } = project.sandbox
  for (const version of ['1.8.0', '1.9.7', '2.0.0-rc1'])
    mirror.publish('terraform', version, zippedStub('terraform', version))
  mirror.publish('terraform', '1.9.8', GOOD)
  const [cache, temp] = [scratch(), scratch()]
  const install = async (more = {}, { tool = 'terraform', signal } = {}) => {
    const log = []
    const env = { ...project.server.env, FLYPLAN_CACHE_DIR: cache, RUNNER_TEMP: temp, ...more }
    const host = impatientHost({ cwd: project.folder, env, signal, log: (line) => log.push(line) })
    try {
      const { run } = openRun(host, {}, { project: await loadProject(workingTree(project.folder), 'flyplan.yml', {}) })
      const installed = await installTool(run, tool)
      return { ...installed, says: execFileSync(installed.program).toString().trim(), log: log.join('\n') }
    } catch (error) {
      return { error: diagnosticsOf(error).map(formatDiagnostic).join('\n') }
    } finally {
      expect(filesUnder(temp)).toEqual([])
    }
  }
  return { ...project, mirror, cache, install, requests: watchMirror(project) }
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterTest(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

describe('choosing a version', () => {
  test('an exact pin needs no look-up, and a second run downloads nothing', async () => {
    const { install, requests } = await start()
    expect(await install()).toMatchObject({ says: 'terraform 1.9.8', label: 'terraform 1.9.8 (tools.terraform)' })
    expect(requests()).toEqual([SUMS, ARCHIVE])
    expect(await install()).toMatchObject({ says: 'terraform 1.9.8' })
    expect(requests()).toEqual([])
  })

  test('a lock needs neither a look-up nor the published checksums', async () => {
    const { install, requests, write, mirror } = await start('>= 1.8')
    mirror.publish('terraform', '1.10.0', zippedStub('terraform', '1.10.0'))
    write({ 'flyplan.lock': lockOf('1.9.8', GOOD) })
    expect(await install()).toMatchObject({ says: 'terraform 1.9.8', label: 'terraform 1.9.8 (flyplan.lock)' })
    expect(requests()).toEqual([ARCHIVE])
  })

  test.each([
    ['latest', '1.9.8'],
    ['~> 1.8.0', '1.8.0'],
    ['>= 1.8, != 1.9.8', '1.9.7'],
    ['v1.9.7', '1.9.7'],
    ['2.0.0-rc1', '2.0.0-rc1'],
  ])('%s runs %s, whichever version is already cached', async (pin, version) => {
    const { install, write } = await start()
    await install()
    write({ 'flyplan.yml': `tools: { terraform: "${pin}" }` })
    expect(await install()).toMatchObject({ says: `terraform ${version}` })
  })

  test('a range falls back from a release that is announced but cannot be downloaded', async () => {
    const { install, mirror } = await start('~> 1.9')
    mirror.announced.terraform.push('1.9.9')
    mirror.files.delete(`terraform/1.9.8/${ARCHIVE}`)
    const { says, log } = await install()
    expect(says).toBe('terraform 1.9.7')
    expect(log).toMatch(
      /There is no terraform 1\.9\.9.* Trying 1\.9\.8\.[^]*There is no terraform 1\.9\.8.* Trying 1\.9\.7\./,
    )
  })

  test('a range never falls back from a release that fails its checksum', async () => {
    const { install, mirror } = await start('~> 1.9')
    mirror.files.set(`terraform/1.9.8/${ARCHIVE}`, zippedStub('terraform', 'other'))
    expect((await install()).error).toContain('It was not unpacked')
  })

  test('a range that nothing satisfies names who asked', async () => {
    const { install } = await start('~> 3.0')
    expect((await install()).error).toContain('No release of terraform satisfies "~> 3.0" (tools.terraform).')
  })
})

describe('downloading', () => {
  test.each([404, 429, 503].map((status) => ({ status })).concat('reset-before'))(
    'an exact pin gets past %j',
    async (fault) => {
      const { install, sandbox } = await start()
      sandbox.fail({ path: /\.zip$/, times: 2 }, fault)
      expect(await install()).toMatchObject({
        says: 'terraform 1.9.8',
        log: expect.stringMatching(/Could not download terraform_1.*Trying again/),
      })
    },
  )

  const spoil = (name, content) => (project) =>
    project.mirror.files.set(`terraform/1.9.8/${name}`, Buffer.from(content))
  const publish = (archive) => (project) => project.mirror.publish('terraform', '1.9.8', archive)
  const write = (files) => (project) => project.write(files)
  test.each([
    ['a corrupt archive', publish(GOOD.subarray(0, 90)), /zip matches its checksum, but it cannot be unpacked/],
    [
      'an archive without the program',
      publish(zippedStub('other', '1')),
      /matches its checksum, but it holds no terraform/,
    ],
    [
      'a wrong checksum',
      spoil(SUMS, `${'0'.repeat(64)}  ${ARCHIVE}\n`),
      /has the SHA-256 \w{64}, but its publisher gives 0{64}/,
    ],
    [
      'a checksum for a longer name',
      spoil(SUMS, `${sha256(GOOD)}  ${ARCHIVE}.sig\n`),
      /has no published checksum for terraform_1/,
    ],
    ['a login page', spoil(SUMS, '<html>Sign in</html>'), /SHA256SUMS is not a list of checksums/],
    ['missing checksums', ({ mirror }) => mirror.files.delete(`terraform/1.9.8/${SUMS}`), /SHA256SUMS was not found/],
    [
      'a missing release',
      write({ 'flyplan.yml': 'tools: { terraform: 1.9.99 }' }),
      /There is no terraform 1\.9\.99, which tools\.terraform asks for: http:\S+\/mirror\/terraform\/1\.9\.99\/\S+ was not found/,
    ],
    [
      'a refusal',
      ({ sandbox }) => sandbox.fail({ path: /zip$/ }, { status: 403 }),
      /Could not download \S+zip: status 403/,
    ],
    [
      'an archive that is not the locked one',
      write({ 'flyplan.lock': lockOf('1.9.8', 'other') }),
      /but flyplan\.lock gives \w{64}/,
    ],
    [
      'a lock without this platform',
      write({ 'flyplan.lock': lockOf('1.9.8', GOOD, 'plan9_mips') }),
      /flyplan\.lock has no checksum of/,
    ],
    [
      'a lock that disagrees with the manifest',
      write({ 'flyplan.lock': lockOf('1.9.7', GOOD) }),
      /^flyplan\.lock:1: error: flyplan\.lock pins terraform to 1\.9\.7, but tools\.terraform is "1\.9\.8"\. Run `flyplan lock`/,
    ],
  ])('%s gets its own message, and leaves nothing in the cache', async (_, arrange, message) => {
    const project = await start()
    arrange(project)
    expect((await project.install()).error).toMatch(message)
    expect(filesUnder(project.cache)).toEqual([])
  })

  test('a corrupt tarball is not taken for a tool either', async () => {
    const { install, mirror, cache } = await start()
    mirror.publish('flyctl', '0.4.88', tarball({ flyctl: sha256('a').repeat(500) }).subarray(0, -40))
    expect((await install({}, { tool: 'flyctl' })).error).toMatch(
      /tar\.gz matches its checksum, but it cannot be unpacked/,
    )
    expect(filesUnder(cache)).toEqual([])
  })

  /** A mirror that sends half of each archive and then calls `then`. */
  const halfMirror = (mirror, then) =>
    listen(
      createServer((request, response) => {
        const file = mirror.files.get(request.url.slice(1))
        if (!request.url.endsWith('.zip')) return response.end(file)
        response.writeHead(200, { 'content-length': file.length }).write(file.subarray(0, 50), () => then(response))
      }),
    )

  test('a cut transfer gets its own message, and leaves nothing in the cache', async () => {
    const { install, mirror, cache } = await start()
    const { error } = await install({ FLYPLAN_MIRROR: await halfMirror(mirror, (response) => response.destroy()) })
    expect(error).toMatch(/Could not download \S+zip: the transfer did not finish/)
    expect(filesUnder(cache)).toEqual([])
  })

  test('a stalled download can be cancelled', async () => {
    const { install, mirror } = await start()
    const stop = new AbortController()
    const FLYPLAN_MIRROR = await halfMirror(mirror, () => stop.abort())
    expect((await install({ FLYPLAN_MIRROR }, { signal: stop.signal })).error).toContain('The run was cancelled.')
  })

  test('it follows redirects, as GitHub serves releases', async () => {
    const { install, server } = await start()
    const redirect = (request, response) =>
      response.writeHead(302, { location: server.env.FLYPLAN_MIRROR + request.url }).end()
    expect(await install({ FLYPLAN_MIRROR: await listen(createServer(redirect)) })).toMatchObject({
      says: 'terraform 1.9.8',
    })
  })

  test('it goes through the proxy', async () => {
    const { install, server } = await start('~> 1.9')
    const { port } = new URL(server.origin)
    const asked = new Set()
    const proxy = createServer().on('connect', (request, socket) => {
      asked.add(request.url)
      const onward = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'))
      socket.pipe(onward).pipe(socket)
      afterTest(() => [socket, onward].forEach((each) => each.destroy()))
    })
    // The sandbox, under a spelling of loopback that is not exempt from the proxy.
    const host = `[::ffff:7f00:1]:${port}`
    const env = { FLYPLAN_MIRROR: `http://${host}/mirror`, http_proxy: await listen(proxy) }
    expect(await install(env)).toMatchObject({ says: 'terraform 1.9.8' })
    expect([...asked]).toEqual([host])
  })

  test('a mirror address with a password is refused without being repeated', async () => {
    const { install, server } = await start()
    const { error } = await install({ FLYPLAN_MIRROR: server.env.FLYPLAN_MIRROR.replace('//', '//me:hunter2@') })
    expect(error).toContain('FLYPLAN_MIRROR is not a usable URL.')
    expect(error).not.toContain('hunter2')
  })
})

describe('the cache', () => {
  test('a locked run does not trust what an unlocked one cached', async () => {
    const { install, mirror, write } = await start()
    mirror.publish('terraform', '1.9.8', zippedStub('terraform', 'stand-in'))
    expect(await install()).toMatchObject({ says: 'terraform stand-in' })
    write({ 'flyplan.lock': lockOf('1.9.8', GOOD) })
    expect((await install()).error).toContain('but flyplan.lock gives')
    mirror.publish('terraform', '1.9.8', GOOD)
    expect(await install()).toMatchObject({
      says: 'terraform 1.9.8',
      log: expect.stringContaining('is not the one in flyplan.lock'),
    })
  })

  test("one mirror's files are not used in place of another's", async () => {
    const [{ install }, other] = [await start(), await start()]
    other.mirror.publish('terraform', '1.9.8', zippedStub('terraform', 'stand-in'))
    expect(await install({ FLYPLAN_MIRROR: other.server.env.FLYPLAN_MIRROR })).toMatchObject({
      says: 'terraform stand-in',
    })
    expect(await install()).toMatchObject({ says: 'terraform 1.9.8' })
  })

  test('a cached program that has changed is downloaded again', async () => {
    const { install } = await start()
    writeFileSync((await install()).program, '#!/bin/sh\necho damaged\n')
    expect(await install()).toMatchObject({ says: 'terraform 1.9.8', log: expect.stringContaining('is damaged') })
  })

  test('runs that fill it at the same time all succeed', async () => {
    const { install } = await start()
    const results = await Promise.all([1, 2, 3, 4].map(() => install({ RUNNER_TEMP: scratch() })))
    expect(results).toMatchObject(Array(4).fill({ says: 'terraform 1.9.8' }))
  })
})
