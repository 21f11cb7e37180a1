/** What must hold after a rollback in a history, by the sandbox's own record. */
import assert from 'node:assert/strict'

const groupOf = ({ config }) => config.metadata.fly_process_group
const releaseOf = ({ config }) => `${config.image.split('@')[0]} ${config.env.MODE}`
const nameOf = ({ image, mode }) => `${image} ${mode}`
const isVerified = ({ config }) => !config.metadata.flyplan_pending && !config.metadata.fly_canary

export class RollbackCheck {
  /** `isGreen` if the last thing that happened to the app was a run that passed. */
  constructor(promises, greens, isGreen) {
    Object.assign(this, { promises, greens, isGreen })
    this.moments = promises.fly.moments.length
    this.volumes = promises.volumes.length
    this.before = this.machines.map((machine) => ({
      machine,
      version: machine.version,
      mounts: machine.config.mounts,
      wasVerified: isVerified(machine) && machine.hostStatus === 'ok',
    }))
  }

  get machines() {
    return this.promises.machines.filter(({ config }) => !config.auto_destroy)
  }

  after(run) {
    const { promises, machines, before, greens } = this
    assert.doesNotMatch(JSON.stringify([run.outcome, run.log]), /hush|bug in flyplan/)
    assert.equal(promises.volumes.length, this.volumes, 'a rollback made a volume')
    const launched = promises.fly.moments.slice(this.moments).filter(({ event }) => event === 'launch')
    assert.ok(
      launched.every(({ id }) => before.some(({ machine }) => machine.id === id)),
      'a rollback made a machine',
    )
    for (const { machine, version, mounts } of before) {
      assert.deepEqual(machine.config.mounts, mounts, 'a rollback changed a mount')
      if (!groupOf(machine)) assert.equal(machine.version, version, 'a rollback wrote a machine with its own image')
    }
    const lost = before.filter(({ machine, wasVerified }) => wasVerified && !machines.includes(machine))
    assert.deepEqual(
      lost.map(({ machine }) => machine.id),
      [],
      'a rollback destroyed a verified machine',
    )

    // A single machine that a deploy broke is not the rollback's to mend.
    const isUnwell = /not well/.test(run.errors) && machines.some((machine) => !groupOf(machine) || machine.cordoned)
    if (run.result === 'failed' && !isUnwell)
      return assert.match(
        run.errors,
        /no earlier good release|nothing to roll back|nothing else of it/,
        'a rollback failed',
      )
    // It may have finished what a killed run had begun to take away.
    if (!this.isGreen) for (const role of promises.verified.keys()) promises.unsettled.add(role)

    const running = machines.filter((machine) => groupOf(machine) && machine.hostStatus === 'ok')
    const images = new Set(running.map(({ config }) => config.image.split('@')[0]))
    assert.ok(images.size <= 1, 'a rollback left machines on different images')
    assert.doesNotMatch([...images].join(), /broken/, 'a rollback left a broken image')
    // An unhealthy image passes in a group that has no check, and is then a good release by all that can be seen.
    const unproven = [...images].filter((image) => !greens.some(({ config }) => config.image === image))
    assert.doesNotMatch(unproven.join(), /unhealthy/, 'a rollback left an unhealthy image')
    this.wentOneBack(running, greens.slice(-2))
  }

  /** The plain case: two runs passed in a row, and differed in what they released. */
  wentOneBack(running, [first, second]) {
    if (!this.isGreen || !second?.followsGreen || nameOf(first.config) === nameOf(second.config)) return
    const wasThere = ({ versions }) =>
      versions.some(({ user_config }) => releaseOf({ config: user_config }) === nameOf(first.config))
    for (const machine of running.filter(wasThere))
      assert.equal(releaseOf(machine), nameOf(first.config), 'a rollback did not go to the release before')
  }
}
