import { hashBuild } from '../src/targets/fly/image/context-hash.ts'

console.log(
  (await hashBuild(process.cwd(), { context: '.', config: 'fly.toml', args: {}, secrets: {}, recipe: {} })).hash,
)
