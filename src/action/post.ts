import { githubRunner } from './github-runner.ts'
import { clearLeftovers } from './leftovers.ts'

await clearLeftovers(githubRunner())
