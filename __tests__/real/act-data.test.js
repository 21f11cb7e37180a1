/** From an empty organization to an app with its database, under act. */
import { hiddenValues, secretsOf, shop } from '../data/support.js'
import { act } from '../support/act.js'
import { read } from '../support/docs.js'
import { startProject } from '../support/project.js'

const workflow = read('examples/minimal/.github/workflows/fly.yml')

test('one pull request shows the cost, and one merge gives the release command its database', async () => {
  const project = await startProject()
  const { fly, repository, sandbox } = project
  const outputs = []
  const run = async (trigger) => {
    const { code, output } = await act(project, trigger, { workflow })
    if (code !== 0) throw new Error(output)
    // The runner takes this command, and shows nothing of it.
    outputs.push(output.replace(/^.*::add-mask::.*$/gm, ''))
  }
  const pull = repository.openPull(shop())
  await run(repository.pullEvent(pull, 'opened'))
  expect(sandbox.github.commentsOn(pull)[0].body).toContain('38 USD a month')
  await run(repository.merge(pull))
  const release = [...fly.apps.get('shop').machines.values()].find(
    ({ config }) => config.metadata.fly_process_group === 'fly_app_release_command',
  )
  expect(secretsOf(release).DATABASE_URL).toMatch(/^postgresql:.*\/shop$/)

  project.write(shop())
  expect((await project.cli('plan')).output).toContain('No changes')
  const said = [...outputs, ...sandbox.github.commentsOn(pull).map(({ body }) => body)].join()
  for (const value of hiddenValues(fly)) expect(said).not.toContain(value)
}, 600_000)
