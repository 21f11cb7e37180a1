import { program } from '../support/act.js'
import { WORKFLOWS } from '../support/docs.js'
import { execute } from '../support/project.js'

const lint = (stdin) => execute(program('actionlint'), ['-'], { stdin })

test.each(WORKFLOWS)('actionlint passes %s', async (_, workflow) => {
  expect(await lint(workflow)).toMatchObject({ code: 0, output: '' })
})

test('and would object to a wrong one', async () => {
  expect((await lint(WORKFLOWS[0][1].replace('runs-on', 'run-on'))).code).toBe(1)
})
