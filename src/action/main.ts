import { skipWasmOptimiser } from '../base/quick-exit.ts'

skipWasmOptimiser()
const [{ githubRunner }, { runAction }] = await Promise.all([import('./github-runner.ts'), import('./run.ts')])

if (!(await runAction(githubRunner()))) process.exitCode = 1
