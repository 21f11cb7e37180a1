/** The built Action against a real Gitea on loopback, with the sandbox as Fly. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, copyFileSync } from 'node:fs'
import { createServer } from 'node:net'
import path from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { systemServices } from '../../src/engine/system.ts'
import { connect } from '../../src/github/client.ts'
import { filesOnGitHub } from '../../src/github/files.ts'
import { groups, manifest, teamIn, WITHOUT_WORKER } from '../review/team.js'
import { program } from '../support/act.js'
import { startProject } from '../support/project.js'
import { afterTest, scratch, writeFiles } from '../support/scratch.js'

/** Gitea does not run as root. */
const NOBODY = 65534

async function eventually(attempt) {
  for (let tries = 600; ; tries--) {
    try {
      return await attempt()
    } catch (error) {
      if (tries === 0) throw error
      await setTimeout(200)
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

async function startGitea() {
  const [home, port] = [scratch(), await freePort()]
  const config = path.join(home, 'app.ini')
  writeFiles(home, {
    'app.ini': `WORK_PATH = ${home}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`,
  })
  // The checkout may lie where only its owner can go, such as /root.
  const gitea = path.join(home, 'gitea')
  copyFileSync(program('gitea', 'gitea'), gitea)
  for (const file of [home, config, gitea]) chownSync(file, NOBODY, NOBODY)
  const start = (...args) => {
    const env = { PATH: '/usr/bin:/bin', HOME: home, USER: 'nobody' }
    const child = spawn(gitea, ['-c', config, ...args], {
      cwd: home,
      env,
      uid: NOBODY,
      gid: NOBODY,
    })
    let output = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
    const ended = once(child, 'close').then(([code]) => ({ code, output }))
    afterTest(() => (child.kill('SIGKILL'), ended))
    return ended
  }
  const command = async (...args) => {
    const { code, output } = await start(...args)
    if (code !== 0) throw new Error(output)
    return output
  }
  await command('migrate')
  const user = [
    '--username',
    'acme',
    '--email',
    'acme@example.com',
    '--random-password',
    '--must-change-password=false',
  ]
  const [token] = /[0-9a-f]{40}/.exec(await command('admin', 'user', 'create', ...user, '--access-token'))
  start('web')

  const url = `http://127.0.0.1:${port}/api/v1`
  const api = async (method, route, body) => {
    const headers = { authorization: `token ${token}`, 'content-type': 'application/json' }
    const reply = await fetch(url + route, { method, headers, body: body && JSON.stringify(body) })
    const text = await reply.text()
    if (!reply.ok) throw new Error(`${method} ${route}: ${reply.status} ${text}`)
    return text && JSON.parse(text)
  }
  await eventually(() => api('GET', '/user'))
  await api('POST', '/user/repos', { name: 'shop', default_branch: 'main', auto_init: true })
  return { url, token, repo: (method, route, body) => api(method, `/repos/acme/shop${route}`, body) }
}

test('on Gitea, the comment is posted and edited, reviews the merge, and an old commit is superseded', async () => {
  const { url, token, repo } = await startGitea()
  const team = teamIn(await startProject(), { GITHUB_API_URL: url, 'INPUT_GITHUB-TOKEN': token })
  const { repository } = team

  const commit = async (file, text, where) => {
    const old = await repo('GET', `/contents/${file}?ref=${where.branch}`).catch(() => undefined)
    const body = { ...where, content: btoa(text), sha: old?.sha }
    return (await repo(old ? 'PUT' : 'POST', `/contents/${file}`, body)).commit.sha
  }
  /** The checkout comes from the sandbox, so it is told what Gitea's commit holds. */
  const event = (name, sha, config, payload) => {
    repository.commits.set(sha, { tree: { 'flyplan.yml': manifest(), 'fly.toml': config } })
    return repository.trigger(name, payload, { sha })
  }
  const comments = async () => (await repo('GET', '/issues/1/comments')).filter(({ body }) => body.includes('flyplan'))
  const plan = async (head, config) => {
    const pull = await eventually(async () => {
      const found = await repo('GET', '/pulls/1')
      expect(found.head.sha).toBe(head)
      return found
    })
    const run = await team.run(event('pull_request', head, config, { pull_request: pull }))
    expect(run.log).not.toContain('::warning')
    return run
  }

  await commit('flyplan.yml', manifest(), { branch: 'main' })
  const first = await commit('fly.toml', groups(), { branch: 'main' })
  const launch = event('push', first, groups())
  expect((await team.run(launch, { unreviewed: 'all' })).result).toBe('applied')

  const bigger = groups(undefined, { memory: 1024 })
  const proposed = await commit('fly.toml', bigger, { branch: 'main', new_branch: 'change' })
  await repo('POST', '/pulls', { title: 'Change', head: 'change', base: 'main' })
  // More than one of Gitea's pages.
  for (let count = 0; count < 55; count++) await repo('POST', '/issues/1/comments', { body: 'Looks good.' })
  await plan(proposed, bigger)
  const [posted] = await comments()
  expect(posted.body).toContain('guest.memory_mb = 1024')

  await plan(await commit('fly.toml', WITHOUT_WORKER, { branch: 'change' }), WITHOUT_WORKER)
  expect(await comments()).toMatchObject([{ id: posted.id, body: expect.stringContaining('delete group worker') }])

  await eventually(() => repo('POST', '/pulls/1/merge', { Do: 'merge' }))
  const merged = (await repo('GET', '/pulls/1')).merge_commit_sha
  const run = await team.run(event('push', merged, WITHOUT_WORKER, { before: first }), { unreviewed: 'none' })
  expect(run.summary).toContain('Applied to `shop`')
  expect(team.groups()).toEqual(['app'])
  expect(await comments()).toMatchObject([{ id: posted.id }, { body: expect.stringContaining('Applied to `shop`') }])

  const again = await team.run(launch, { unreviewed: 'all' })
  expect(again).toMatchObject({ result: 'superseded', writes: [], log: expect.not.stringContaining('::warning') })

  // With no machine to ask, the files that later commits changed decide.
  team.fly.apps.delete('shop')
  expect((await team.run(launch, { unreviewed: 'all' })).summary).toContain('changed its files')
})

test("on Gitea, a commit's files are read from folders, and a checkout's copy is used only if it is the same", async () => {
  const { url, token, repo } = await startGitea()
  const names = ['a', 'b', 'c', 'd', 'e'].map((name) => `apps/${name}/fly.toml`)
  const files = names.map((path) => ({ operation: 'create', path, content: btoa(path) }))
  const { commit } = await repo('POST', '/contents', { files })

  const env = { GITHUB_API_URL: url, GITHUB_REPOSITORY: 'acme/shop' }
  const github = connect(systemServices({ env, signal: new AbortController().signal }), token)
  const same = Buffer.from(names[3])
  const { read } = filesOnGitHub(github, commit.sha, {
    read: async (name) => (name === names[3] ? same : Buffer.from('changed')),
  })
  for (const name of names) expect(String(await read(name))).toBe(name)
  expect(await read(names[3])).toBe(same)
  expect(await read('apps/f/fly.toml')).toBeUndefined()
})
