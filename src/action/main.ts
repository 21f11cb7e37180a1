import { guardOutput } from '../base/output-streams.ts'

guardOutput()
const [{ githubRuntime }, { runAction }] = await Promise.all([import('./github-runtime.ts'), import('./run.ts')])

if (!(await runAction(githubRuntime()))) process.exitCode = 1
