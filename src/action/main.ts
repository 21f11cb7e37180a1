import { guardOutput } from '../base/output-streams.ts'
import { skipWasmOptimiser } from '../base/v8-flags.ts'

skipWasmOptimiser()
guardOutput()
const [{ githubRuntime }, { runAction }] = await Promise.all([import('./github-runtime.ts'), import('./run.ts')])

if (!(await runAction(githubRuntime()))) process.exitCode = 1
