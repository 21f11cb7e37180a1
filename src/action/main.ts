import { guardOutput } from '../base/output-streams.ts'
import { skipWasmOptimiser } from '../base/quick-exit.ts'

skipWasmOptimiser()
guardOutput()
const [{ githubRunner }, { runAction }] = await Promise.all([import('./github-runner.ts'), import('./run.ts')])

if (!(await runAction(githubRunner()))) process.exitCode = 1
