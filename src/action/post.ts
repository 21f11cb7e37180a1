import { guardOutput } from '../base/output-streams.ts'
import { githubRuntime } from './github-runtime.ts'
import { clearLeftovers } from './leftovers.ts'

guardOutput()
await clearLeftovers(githubRuntime())
