/** What must hold after each run of a history. It is judged from the sandbox's own record, not flyplan's report. */
import assert from 'node:assert/strict'
import { leasesLeft } from '../support/availability.js'
import { poolsIn, REGIONS } from './config.js'

const RELEASE = 'fly_app_release_command'
const volumeOf = (machine) => machine.config.mounts?.[0]?.volume
const isBroken = ({ image }) => /broken|unhealthy/.test(image)
const groupOf = (machine) => machine.config.metadata.fly_process_group
const isAsleep = ({ state, config, events }) =>
  ['stopped', 'created'].includes(state) &&
  Boolean(config.services) &&
  !events.find(({ type }) => type === 'exit')?.request.restart_count
const canServe = (machine) => machine.isServing || (isAsleep(machine) && !machine.cordoned)

function isIn(pool, machine) {
  if (pool.isGroup) return groupOf(machine) === pool.name
  return machine.config.metadata.flyplan_key === pool.key
}

export class Promises {
  /** From a volume's id to the role that had it when a run last got as far as verifying. */
  owners = new Map()
  /** By role, as of the last green run: its pool, and its machines' regions and volumes. */
  verified = new Map()
  /** Roles that a later run began to take machines from, or as good as finished with. */
  unsettled = new Set()
  /** Volumes that the team has named in an answer since the last green run. */
  named = new Set()

  constructor(fly) {
    this.fly = fly
  }

  get machines() {
    return this.fly.machinesOf('shop').filter(({ state }) => state !== 'destroying')
  }

  get volumes() {
    return this.fly.apps.get('shop')?.volumes ?? []
  }

  get snapshots() {
    return this.fly.apps.get('shop')?.snapshots ?? []
  }

  machinesOf = (pool) => this.machines.filter((machine) => isIn(pool, machine))

  look(exchanges) {
    return {
      exchanges,
      moments: this.fly.moments.length,
      machines: this.machines,
      serving: this.machines.filter(canServe).map((machine) => ({ group: groupOf(machine), machine })),
      finishedSnapshots: this.snapshots.filter(
        ({ status, created_at }) => status === 'created' && Date.parse(created_at) < this.fly.timeline.now() - 60_000,
      ),
      images: this.machines.filter(groupOf).map(({ config }) => config.image.split('@')[0]),
      hadLeases: leasesLeft(this.fly).length > 0,
    }
  }

  afterAnyRun(config, run, before, exchanges) {
    const said = JSON.stringify([run.outcome, run.log])
    assert.doesNotMatch(said, /hush/, 'a secret was shown')
    assert.doesNotMatch(said, /bug in flyplan|by someone else/, 'a fault was blamed on the wrong party')
    assert.ok(!this.volumes.some(({ state }) => state.includes('destroy')), 'a volume was deleted')
    const starts = this.fly.moments
      .slice(before.moments)
      .filter((each) => each.group === RELEASE && each.event === 'launch')
    assert.ok(starts.length <= 1, 'the release command ran twice')
    if (!before.hadLeases) this.noSnapshotUnderLease(exchanges)
    this.snapshotsAreFresh(run, before)
    if (config.hasRelease) this.releaseCameFirst(config, before)

    const gone = before.machines.filter((machine) => !this.machines.includes(machine))
    const beganToVerify = exchanges.some(({ request }) => request.body.includes('"flyplan_pending":""'))
    for (const [role, { machines }] of this.verified)
      if (machines.some(({ machine }) => gone.includes(machine))) this.unsettled.add(role)
    const isSound = run.result === 'killed' || /not well/.test(run.errors) || /cannot be reached/.test(run.errors)
    if (isSound && (beganToVerify || gone.length > 0)) this.noteOwners(config, beganToVerify)
    if (run.result === 'killed') return

    const reachable = this.machines.filter(({ hostStatus }) => hostStatus === 'ok').map(({ id }) => id)
    if (!before.hadLeases)
      assert.deepEqual(
        leasesLeft(this.fly).filter((id) => reachable.includes(id)),
        [],
        'a lease was left',
      )
    if (run.result === 'failed' && !isSound) this.nothingLost(gone)
    if (run.result !== 'failed' || /not well/.test(run.errors)) this.stillServed(config, before)
  }

  /** A run that was all but done has made its machines the real ones. */
  noteOwners(config, beganToVerify) {
    for (const pool of poolsIn(config)) {
      if (beganToVerify) this.unsettled.add(pool.role)
      const volumes = this.machinesOf(pool).map(volumeOf).filter(Boolean)
      for (const id of volumes) if (beganToVerify || !this.owners.has(id)) this.owners.set(id, pool.role)
    }
  }

  releaseCameFirst({ image }, before) {
    const withImage = (moment) => moment.image.split('@')[0] === image
    const { moments } = this.fly
    const isLaunch = (moment, index) =>
      index >= before.moments &&
      withImage(moment) &&
      moment.event === 'launch' &&
      moment.group &&
      moment.group !== RELEASE
    const first = moments.findIndex(isLaunch)
    if (first < 0 || before.images.includes(image)) return
    const hasRun = moments
      .slice(0, first)
      .some((each) => withImage(each) && each.group === RELEASE && each.event === 'exit')
    assert.ok(hasRun, 'a new image went live without its release command')
  }

  snapshotsAreFresh({ notes = '' }, { finishedSnapshots }) {
    for (const { id } of finishedSnapshots) assert.ok(!notes.includes(id), 'an old snapshot was passed off as new')
  }

  noSnapshotUnderLease(exchanges) {
    const held = new Set()
    for (const { request, reply } of exchanges) {
      const machine = /machines\/(\w+)/.exec(request.path)?.[1]
      if (request.method === 'DELETE') held.delete(machine)
      else if (request.method === 'POST' && request.path.endsWith('/lease') && reply?.status === 201) held.add(machine)
      const reachable = this.machines.filter(({ id, hostStatus }) => held.has(id) && hostStatus === 'ok')
      if (request.path.endsWith('/snapshots'))
        assert.deepEqual(
          reachable.map(({ id }) => id),
          [],
          'a snapshot was awaited under a lease',
        )
    }
  }

  /** Only a single machine whose successor needs its name or volume may go before the release is verified. */
  nothingLost(gone) {
    for (const { pool, machines } of this.verified.values()) {
      const lost = machines.filter(({ machine }) => pool.isGroup && gone.includes(machine))
      assert.deepEqual(
        lost.map(({ machine }) => machine.id),
        [],
        'a failed run destroyed a verified machine',
      )
    }
  }

  stillServed(config, before) {
    for (const pool of poolsIn(config).filter(({ isWeb }) => isWeb)) {
      const served = before.serving.filter(({ group, machine }) => group === pool.name && machine.hostStatus === 'ok')
      const machines = this.machinesOf(pool)
      const wasTaken = served.some(({ machine }) => !machines.includes(machine))
      if (wasTaken && machines.length > 0 && machines.every(({ hostStatus }) => hostStatus === 'ok'))
        assert.ok(machines.some(canServe), `${pool.key} lost its last machine that serves`)
    }
  }

  mayFail(config, { errors }, { unwell }) {
    const lost = this.machines.filter(({ hostStatus, config }) => hostStatus !== 'ok' && config.mounts)
    if (lost.some((machine) => errors.includes(machine.id) || errors.includes(volumeOf(machine)))) return
    if (unwell && errors.includes(unwell.id)) return
    if (poolsIn(config).some(isBroken) && /exited with code 1|fails its check/.test(errors)) return
    if (this.needsTwoApplies(config, errors)) return
    assert.fail(`a sound config failed: ${errors}`)
  }

  /** The documented limit: a single machine is not given a volume while another role's machine has it. */
  needsTwoApplies(config, errors) {
    const [, key, id] = /machine (\w+) needs the volume \w+, which machine (\w+) .*two applies/.exec(errors) ?? []
    const wanting = poolsIn(config).find((pool) => pool.key === `machine/${key}`)
    const holder = this.machines.find((machine) => machine.id === id)
    return Boolean(wanting && holder) && this.owners.get(volumeOf(holder)) !== wanting.role
  }

  /** A question is fair only if two volumes of a name, or two roles that mount one, could be mistaken for each other. */
  mayAsk(config) {
    const hasTwins = (names) => new Set(names).size < names.length
    const pools = poolsIn(config)
    const mounted = (all) => all.flatMap(({ volume }) => volume ?? [])
    const isFair =
      hasTwins(this.volumes.map(({ name, region }) => `${name} ${region}`)) ||
      hasTwins(mounted(pools)) ||
      hasTwins(mounted([...this.verified.values()].map(({ pool }) => pool)))
    assert.ok(isFair, 'flyplan asked whose a volume is, though there is only one answer')
  }

  /** The team first says what it knows. For a volume that no role of today ever had, it takes the suggestion. */
  answer(config, given, id, suggested) {
    const known = {}
    for (const pool of poolsIn(config)) {
      const own = this.volumes.filter((each) => this.owners.get(each.id) === pool.role && each.name === pool.volume)
      const last = this.verified.get(pool.role)?.machines ?? []
      const current = own.filter((each) => last.some(({ volume }) => volume === each.id))
      const others = own.filter((each) => pool.isGroup || !current.some(({ region }) => region === each.region))
      for (const each of [...current, ...others]) known[each.id] = pool.key.split('/')[1]
    }
    const answer = given ? { [id]: suggested, ...known } : known
    for (const each of Object.keys(answer)) this.named.add(each)
    return answer
  }

  afterGreen(config) {
    const pools = poolsIn(config)
    const strays = this.machines.filter((machine) => !pools.some((pool) => isIn(pool, machine)))
    assert.deepEqual(
      strays.map(({ id }) => id),
      [],
      'a machine outside the config is left',
    )
    for (const pool of pools) {
      for (const machine of this.machinesOf(pool)) this.isLive(machine, pool, config)
      this.hasItsCounts(pool)
      this.hasItsVolumes(pool, pools)
    }
    this.verified = new Map()
    for (const pool of pools) {
      const machines = this.machinesOf(pool).map((machine) => ({ machine, volume: volumeOf(machine) }))
      this.verified.set(pool.role, { pool, machines })
    }
    this.noteOwners(config, true)
    this.unsettled.clear()
    this.named.clear()
  }

  isLive(machine, pool, config) {
    const who = `machine ${machine.id} of ${pool.key}`
    // A host can go in the very last moment of a run.
    if (machine.hostStatus !== 'ok') return
    assert.equal(machine.config.image.split('@')[0], pool.image, `${who} has another image`)
    assert.equal(machine.config.mounts?.[0]?.name, pool.volume, `${who} has another mount`)
    if (pool.isGroup) assert.equal(machine.config.env.MODE, `${config.mode}`, `${who} has another env`)
    else if (pool.name) assert.equal(machine.name, pool.name)
    const valuesIn = (secrets) => Object.fromEntries([...secrets].map(([name, { value }]) => [name, value]))
    const wanted = { ...valuesIn(machine.app.secrets), ...(config.secret && { KEY: config.secret }) }
    assert.deepEqual(valuesIn(machine.secrets), wanted, `${who} lacks a secret`)

    const watched = machine.config.standbys?.[0]
    if (watched)
      assert.ok(
        this.machines.some(({ id }) => id === watched),
        `${who} stands by for no machine`,
      )
    else assert.ok(canServe(machine) || machine.state === 'stopping', `${who} is ${machine.state}, and does not serve`)
  }

  hasItsCounts(pool) {
    const countsOf = (machines) =>
      REGIONS.map((region) => machines.filter((machine) => machine.region === region).length)
    const now = countsOf(this.machinesOf(pool))
    if (pool.scale)
      return assert.deepEqual(
        now,
        REGIONS.map((region) => pool.scale[region] ?? 0),
        `${pool.key} has other counts`,
      )
    const last = this.verified.get(pool.role)
    const isKnown = last && (last.pool.key === pool.key || (pool.volume && last.pool.volume === pool.volume))
    if (!isKnown || last.machines.length === 0 || this.unsettled.has(pool.role)) return
    const before = countsOf(last.machines.map(({ machine }) => machine))
    // As documented, a group with no count also gets a machine for each free volume that is named as its own.
    const isCalledBack = (id) => this.named.has(id) && !last.machines.some(({ volume }) => volume === id)
    const calledBack = countsOf(this.machinesOf(pool).filter((each) => pool.isGroup && isCalledBack(volumeOf(each))))
    const isKept = now.every((count, at) => count >= before[at] && count <= before[at] + calledBack[at])
    assert.ok(isKept, `${pool.key} did not keep its counts: ${before} became ${now}`)
  }

  hasItsVolumes(pool, pools) {
    if (!pool.volume) return
    const isOwn = (id) => this.owners.get(id) === pool.role
    const last = this.verified.get(pool.role)
    for (const region of REGIONS) {
      const here = this.volumes.filter((each) => each.name === pool.volume && each.region === region)
      const mounted = this.machinesOf(pool)
        .filter((machine) => machine.region === region)
        .map(volumeOf)
      const who = `${pool.key} in ${region}`

      const lastMounted = here.filter(({ id }) => isOwn(id) && last?.machines.some(({ volume }) => volume === id))
      const keeps = (id) => (this.unsettled.has(pool.role) ? isOwn(id) : lastMounted.some((each) => each.id === id))
      assert.ok(mounted.filter(keeps).length >= Math.min(mounted.length, lastMounted.length), `${who} lost its data`)

      const idle = here.filter(({ id }) => isOwn(id) && !this.machines.some((machine) => volumeOf(machine) === id))
      assert.ok(idle.length === 0 || mounted.every(isOwn), `${who} got another volume while its own is free`)

      for (const id of mounted) {
        const owner = pools.find(({ role, volume }) => role === this.owners.get(id) && volume === pool.volume)
        const stillClaims = owner?.isGroup || owner?.region === region
        assert.ok(!owner || owner === pool || !stillClaims, `${who} took the volume ${id} of ${owner?.key}`)
      }
    }
  }
}
