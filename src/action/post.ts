import { guardOutput } from '../base/output-streams.ts'
import { githubRunner } from './github-runtime.ts'
import { clearLeftovers } from './leftovers.ts'

guardOutput()
await clearLeftovers(githubRunner())
