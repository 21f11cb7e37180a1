import { bundled, folderWith, medians, node, report, reportRatio, timed } from './measure.js'

/** From 100 bytes to 8 KB, a hundred to a folder. */
const tree = (folder, count) =>
  Array.from({ length: count }, (_, index) => [
    `${folder}/${Math.floor(index / 5000)}/${Math.floor(index / 100)}/${index}.js`,
    'x'.repeat(100 + ((index * 997) % 8000)),
  ])

// Prints every folder that is listed.
const SPY = `data:text/javascript,import fs from "node:fs";import{syncBuiltinESMExports as sync}from"node:module";
const list=fs.readdirSync;fs.readdirSync=(...a)=>(console.error(a[0]),list(...a));sync()`

export async function hashing() {
  const rules = 'node_modules\n**/*.md\n.env*\ncoverage\n!README.md\n'
  const cwd = folderWith({
    Dockerfile: 'FROM scratch',
    '.dockerignore': rules,
    ...Object.fromEntries([...tree('src', 50_000), ...tree('node_modules', 5000)]),
  })
  const program = await bundled('hash-process')
  const pipe = 'find src -type f -print0 | xargs -0 sha256sum | sha256sum'
  const [ours, baseline] = await medians(5, [() => node([program], { cwd }), () => timed('sh', ['-c', pipe], { cwd })])
  reportRatio('Hashing 50,000 files, to find piped to sha256sum', ours, baseline, 2)
  const listed = (await node(['--import', SPY, program], { cwd })).stderr.trim().split('\n')
  const ignored = listed.filter((folder) => folder.includes('node_modules')).length
  report(
    '  ignored folders entered',
    `${ignored}, of ${listed.length} listed`,
    'none',
    ignored === 0 && listed.length > 500,
  )
}
