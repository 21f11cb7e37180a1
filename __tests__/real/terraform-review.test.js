/** A Terraform directory keeps no commit, so its review rests on pull requests and on flyplan's reports. */
import { teamIn } from '../review/team.js'
import { manifest, startTerraform } from './terraform-support.js'

const resource = (name) => ({ [`infra/${name}.tf`]: `resource "terraform_data" "${name}" {}\n` })
const without = (name) => ({ [`infra/${name}.tf`]: null })

async function launch() {
  const team = teamIn(await startTerraform('terraform'))
  const files = { 'flyplan.yml': manifest('terraform'), 'infra/main.tf': team.backend.block, ...resource('a') }
  expect((await team.run(team.repository.push(files))).result).toBe('applied')
  return team
}

test('of two merges a moment apart, the second applies both, and a review is used only once', async () => {
  const team = await launch()
  const { repository, backend } = team
  const pulls = [await team.propose(without('a')), await team.propose(resource('b'))]
  const [first, second] = pulls.map((pull) => repository.merge(pull))
  expect((await team.run(first)).result).toBe('superseded')
  expect([(await team.run(second)).result, backend.resources()]).toEqual(['applied', ['b']])
  expect(pulls.map((pull) => team.comments(pull).at(-1))).toEqual(Array(2).fill(expect.stringContaining('Applied to')))

  await team.run(repository.push(resource('a')))
  const again = repository.push(without('a'))
  again.payload.repository.pushed_at -= 120
  expect((await team.run(again)).result).toBe('held')
})

test('a tag applies what was merged since the last one, and the re-run of an older tag changes nothing', async () => {
  const team = await launch()
  const { repository, backend } = team
  const inputs = { tags: 'v*' }
  const older = repository.pushTag('v1')
  repository.merge(await team.propose(without('a'), inputs))
  const docs = await team.propose({ 'README.md': 'Words.' }, inputs)
  expect(team.comments(docs)[0]).toContain('changes nothing itself')
  repository.merge(docs)
  expect([(await team.run(repository.pushTag('v2'), inputs)).result, backend.resources()]).toEqual(['applied', []])
  expect((await team.run(older, inputs, { env: { GITHUB_RUN_ATTEMPT: '2' } })).result).toBe('superseded')
})
