import { runCleanUps } from './scratch.js'

afterEach(runCleanUps)
