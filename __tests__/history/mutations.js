/**
 * Known faults, each as the edits that take its fix out of the source. `npm run test:histories -- --power` shows which
 * of them the histories find by themselves. It says so when the source no longer holds the text of an edit.
 */
const inFly = (file, from, to) => ({ file: `targets/fly/${file}`, from, to })

export const MUTATIONS = {
  'a lost host fails a good rollout': [
    inFly('machines/writer.ts', 'new StalePlan(`The host of machine', 'new Unhealthy(`The host of machine'),
  ],
  'metadata writes hide a crash': [
    inFly('machines/state.ts', "return state === 'stopped' && events.length >= SHOWN_EVENTS", 'return false'),
  ],
  "a new machine's 404 is believed": [inFly('api/machines.ts', 'this.client.run.clock.now() + ms', '0')],
  'an old snapshot passes for the new one': [
    inFly('resources/volumes/snapshot.ts', 'isRecent(each) || seenUnfinished.has(each.id)', 'true'),
  ],
  'a release machine that stays is waited for': [
    inFly('machines/one-shot.ts', "now.state === 'stopped' && exit !== undefined", 'false'),
  ],
  'an interrupted rename loses its machines': [inFly('machines/plan/match/pools.ts', 'begun.length > 0 ? begun :', '')],
  'a revert prefers the unverified successor': [
    inFly('machines/plan/match/roles.ts', 'isLost || cost(best) < cost(original)', 'true'),
  ],
  'a revert of a scale-up keeps the new machine': [
    inFly('machines/plan/match/priority.ts', '    holdsData,\n', '    pending !== undefined,\n'),
  ],
  'scaling down keeps a machine that does not serve': [
    inFly('machines/plan/match/priority.ts', '    !isCordoned(machine),\n', ''),
    inFly('machines/plan/match/priority.ts', '    canServe(machine),\n', ''),
    inFly('rollout/index.ts', 'lastServing(rollout, fresh, leaving)', 'undefined'),
  ],
  'a snapshot is awaited under the leases': [
    inFly('rollout/prepare.ts', 'await leases.releaseHeld()\n      await takeSnapshots', 'await takeSnapshots'),
  ],
  'a staged secret is not made live': [
    inFly('machines/plan/plan-machine.ts', 'input.drift ? [] : undeclaredSecrets(machine, input).staged', '[]'),
  ],
  'a read of the old version is believed': [
    inFly('machines/writer.ts', 'now.reachable && outgoing.has(now.version)', 'false'),
  ],
  'a secret that is a word alters the result': [
    { file: 'model/redact.ts', from: '  status: kept,', to: '  status: text,' },
  ],
  'a second fault hides the first': [
    inFly('rollout/failure.ts', 'if (!(later instanceof UserError)) throw later', 'throw later'),
  ],
  'two applies double a volume or an address': [inFly('rollout/prepare.ts', "couldDouble ? 'one' : 'none'", "'none'")],
}

/** The same for the rules of review, which the team's histories judge. */
export const TEAM_MUTATIONS = {
  'only the last pull request is read': [
    { file: 'review/reviewed-plans.ts', from: 'if (isSettled()) break', to: 'break' },
  ],
  'reports do not end the look-back': [
    { file: 'review/reviewed-plans.ts', from: 'return commit !== undefined', to: 'return false' },
  ],
  'a plan for an earlier head counts': [{ file: 'review/merges.ts', from: 'head === pull.head', to: 'true' }],
  "the event's commit is taken for the one checked out": [
    {
      file: 'action/job.ts',
      from: 'const commit = await checkedOutCommit(situation)',
      to: 'const commit = situation.env.GITHUB_SHA',
    },
  ],
  'an older commit is deployed': [{ file: 'review/superseded.ts', from: 'if (await isWanted())', to: 'if (true)' }],
  'a unit with no machines is never superseded': [
    { file: 'review/superseded.ts', from: 'changes.length > 0 || mayRestart', to: 'false' },
  ],
  'a port counts only at its place': [{ file: 'review/fingerprints.ts', from: 'change.sameAs ?', to: 'false ?' }],
  "a laptop's apply counts as deployed": [
    { file: 'model/diff.ts', from: '!== undefined) return false', to: '!== undefined) return true' },
  ],
}
