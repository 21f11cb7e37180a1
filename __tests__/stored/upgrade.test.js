/** What the first release deployed and reviewed, as today's code finds it. Its build comes from git's history. */
import { execFileSync, spawnSync } from 'node:child_process'
import path from 'node:path'
import { KINDER } from '../../src/sandbox/fly/quirks.ts'
import { setSecrets } from '../../src/sandbox/fly/secrets.ts'
import { DOCS, TCP_PORT, teamIn } from '../review/team.js'
import { startProject } from '../support/project.js'
import { ROOT, scratch } from '../support/scratch.js'

const RELEASED = 'a1dba1f'
const hasHistory = spawnSync('git', ['cat-file', '-e', `${RELEASED}:dist/action.js`], { cwd: ROOT }).status === 0
if (!hasHistory && process.env.FLYPLAN_NEEDS_SHARED)
  throw new Error(`this clone lacks ${RELEASED}, and the test must run`)

function releasedBuild() {
  const folder = scratch()
  const input = execFileSync('git', ['archive', RELEASED, 'dist', 'package.json'], { cwd: ROOT, maxBuffer: 2 ** 26 })
  execFileSync('tar', ['-x'], { cwd: folder, input })
  return path.join(folder, 'dist')
}

const toml = (rest = '') => `primary_region = "ams"
[processes]
web = "serve"
worker = "work"
store = "keep"
[deploy]
release_command = "migrate"
[http_service]
internal_port = 8080
processes = ["web"]
[[mounts]]
source = "data"
destination = "/data"
processes = ["store"]
${rest}`

const FILES = {
  'fly.toml': toml(),
  Dockerfile: 'FROM scratch\nCOPY . .\n',
  '.dockerignore': '*.md\nnotes\n',
  'src/main.js': 'one',
  'notes/plan.txt': 'words',
  'flyplan.yml': `version: 1
apps:
  shop:
    config: fly.toml
    rollout: { settle: 0s }
    scale: { web: 2 }
    secrets: [DECLARED]
    volumes: { pg: {} }
    machines: { db: { name: db, region: ams, image: 'postgres:17', mounts: [{ volume: pg, path: /pg }] } }
`,
}

const title = `after a deploy by ${RELEASED}, nothing is rebuilt, restarted or held`
;(hasHistory ? test : test.skip)(
  hasHistory ? title : `${title} (skipped: a clone with its history is needed)`,
  async () => {
    // That release was written for the kinder Fly.
    const quirks = { ...KINDER }
    const project = await startProject({}, { quirks })
    const { fly, repository } = project
    const team = teamIn(project, { DECLARED: 'declared-value' })
    const released = { build: releasedBuild() }
    setSecrets(fly, fly.addApp('shop'), { UNDECLARED: 'set-before' })
    await project.pass()
    expect((await team.run(repository.push(FILES), { unreviewed: 'all' }, released)).result).toBe('applied')
    const opensPort = repository.openPull({
      'fly.toml': toml(`${TCP_PORT.replace('\n[[', '\nprocesses = ["web"]\n[[')}`),
    })
    expect((await team.run(repository.pullEvent(opensPort, 'opened'), {}, released)).result).toBe('planned')
    expect(fly.machinesOf('shop')[0].config.metadata).not.toHaveProperty('flyplan_booted')

    for (const quirk of Object.keys(KINDER)) quirks[quirk] = false
    const versions = () => fly.machinesOf('shop').map(({ version }) => version)
    const before = versions()
    project.write(FILES)
    expect(await project.plan()).toMatchObject({ changes: [], unknown: [], warnings: [] })
    for (const text of ['One.', 'Two.']) {
      const docs = await team.propose({ [Object.keys(DOCS)[0]]: text })
      expect(await team.merge(docs, { unreviewed: 'none' })).toMatchObject({ passed: true, result: 'unchanged' })
    }
    expect(before).toHaveLength(6)
    expect(versions()).toEqual(before)

    expect(await team.merge(opensPort, { unreviewed: 'none' })).toMatchObject({ passed: true, result: 'applied' })
    expect(fly.registry.builds).toHaveLength(1)
  },
)
