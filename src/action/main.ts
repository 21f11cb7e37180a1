import { githubRunner } from './github-runner.ts'
import { runAction } from './run.ts'

if (!(await runAction(githubRunner()))) process.exitCode = 1
