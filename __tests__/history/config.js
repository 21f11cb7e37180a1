/** The app that a history edits, as plain data, and the files that it becomes. */

export const VOLUMES = ['data', 'store']
export const REGIONS = ['ams', 'fra']

/** `role` is who a group or a machine is to its team. It outlives a rename, and flyplan never sees it. */
export const FIRST = {
  groups: [{ role: 0, name: 'g0', isWeb: true }],
  singles: [],
  image: 'acme/shop:0',
  strategy: 'rolling',
  mode: 0,
}

const pick = (list, at) => list[at % list.length]
const changeOne = (list, at, change) => list.map((each) => (each === pick(list, at) ? { ...each, ...change } : each))
const withoutOne = (list, at) => list.filter((each) => each !== pick(list, at))
const inGroup = (config, at, change) => ({ groups: changeOne(config.groups, at, change) })
const inSingle = (config, at, change) => ({ singles: changeOne(config.singles, at, change) })

/** Each gives what changes. `fresh` is a number that no earlier edit had, so a name comes back only by a revert. */
export const EDITS = {
  image: (_, __, fresh) => ({ image: `acme/shop:${fresh}` }),
  env: (_, __, fresh) => ({ mode: fresh }),
  strategy: (_, { strategy }) => ({ strategy }),
  onFailure: (_, { at }) => ({ onFailure: pick([undefined, 'keep', 'restore'], at) }),
  releaseCommand: (config) => ({ hasRelease: !config.hasRelease }),
  secret: (_, { at }) => ({ secret: pick([undefined, 'first-hush', 'second-hush', 'failed'], at) }),
  scale: (config, { at, scale }) => inGroup(config, at, { scale }),
  mount: (config, { at, volume }) => inGroup(config, at, { volume }),
  mountAndScale: (config, { at, volume = VOLUMES[0] }) => inGroup(config, at, { volume, scale: { ams: 2 + (at % 2) } }),
  renameGroup: (config, { at }, fresh) => inGroup(config, at, { name: `g${fresh}` }),
  removeGroup: (config, { at }) => (config.groups.length > 1 ? { groups: withoutOne(config.groups, at) } : {}),
  addGroup: ({ groups }, { at, scale, volume }, fresh) => ({
    groups: [...groups, { role: fresh, name: `g${fresh}`, isWeb: at % 2 === 0, scale, volume }].slice(0, 3),
  }),
  addSingle: ({ singles }, { at, region, volume }, fresh) => {
    const name = at % 2 === 0 ? `n${fresh}` : undefined
    const single = { role: fresh, key: `m${fresh}`, name, region, volume, image: 'postgres:0' }
    return { singles: [...singles, single].slice(0, 2) }
  },
  removeSingle: (config, { at }) => ({ singles: withoutOne(config.singles, at) }),
  renameKey: (config, { at }, fresh) => inSingle(config, at, { key: `m${fresh}` }),
  renameMachine: (config, { at }, fresh) => inSingle(config, at, { name: `n${fresh}` }),
  moveSingle: (config, { at, region }) => inSingle(config, at, { region }),
  mountSingle: (config, { at, volume }) => inSingle(config, at, { volume }),
  singleImage: (config, { at }, fresh) => inSingle(config, at, { image: `postgres:${fresh}` }),
}

/** One commit's mistake: the next edit starts from the config without it. */
export function broken(config, { what, at }, fresh) {
  if (what === 'single' && config.singles.length > 0)
    return { ...config, ...inSingle(config, at, { image: `broken:${fresh}` }) }
  return { ...config, image: `acme/${what === 'unhealthy' ? 'unhealthy' : 'broken'}:${fresh}` }
}

/** Groups and single machines alike, with the key that flyplan knows each by. */
export const poolsIn = ({ groups, singles, image }) => [
  ...groups.map((group) => ({ ...group, key: `group/${group.name}`, image, isGroup: true })),
  ...singles.map((single) => ({ ...single, key: `machine/${single.key}`, scale: { [single.region]: 1 } })),
]

function strategyOf({ groups, strategy }) {
  if (strategy === 'immediate' || !groups.some(({ volume }) => volume)) return strategy
  return 'rolling'
}

function flyToml(config) {
  const { groups, image, mode, hasRelease } = config
  const only = ({ name }) => `processes = ["${name}"]`
  const service = (group) => `[[services]]
protocol = "tcp"
internal_port = 8080
auto_stop_machines = "stop"
ports = [{ port = 443, handlers = ["tls", "http"] }]
${only(group)}`
  return `primary_region = "ams"
[build]
image = "${image}"
[env]
MODE = "${mode}"
[deploy]
strategy = "${strategyOf(config)}"
wait_timeout = "90s"
${hasRelease ? 'release_command = "bin/migrate"' : ''}
[processes]
${groups.map(({ name }) => `${name} = "bin/run"`).join('\n')}
[checks.up]
type = "tcp"
port = 8080
${groups
  .filter(({ isWeb }) => isWeb)
  .map(service)
  .join('\n')}
${groups.flatMap((group) => (group.volume ? `[[mounts]]\nsource = "${group.volume}"\ndestination = "/data"\n${only(group)}` : [])).join('\n')}
`
}

export function filesOf(config, volumeOwners) {
  const { groups, singles, onFailure, secret } = config
  const machine = ({ key, name, region, image, volume }) => [
    key,
    { name, region, image, mounts: volume && [{ volume, path: '/data' }] },
  ]
  const shop = {
    config: 'fly.toml',
    scale: Object.fromEntries(groups.map(({ name, scale }) => [name, scale])),
    machines: Object.fromEntries(singles.map(machine)),
    volumes: Object.fromEntries(singles.flatMap(({ volume }) => (volume ? [[volume, {}]] : []))),
    volume_owners: volumeOwners,
    secrets: secret && ['KEY'],
    rollout: { on_failure: onFailure, settle: '4s' },
  }
  return { 'fly.toml': flyToml(config), 'flyplan.yml': JSON.stringify({ apps: { shop } }) }
}
