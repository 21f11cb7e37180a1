// Bundles src/ into a folder, dist/ by default. Code that only some runs need is split into chunks.
import { readFile, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { generateDtsBundle } from 'dts-bundle-generator'
import { build } from 'esbuild'

const root = fileURLToPath(new URL('..', import.meta.url))
const read = (file) => readFile(path.join(root, file), 'utf8')

export async function bundle(folder) {
  const outdir = path.resolve(root, folder)
  await rm(outdir, { recursive: true, force: true })
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: {
      cli: 'src/cli/main.ts',
      action: 'src/action/main.ts',
      post: 'src/action/post.ts',
      forwarder: 'src/tunnel/forwarder.ts',
      index: 'src/index.ts',
    },
    outdir,
    bundle: true,
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    preserveSymlinks: true,
    // ws looks for these optional native add-ons, which would be picked up from whatever surrounds the bundle.
    define: { 'process.env.WS_NO_BUFFER_UTIL': '"1"', 'process.env.WS_NO_UTF_8_VALIDATE': '"1"' },
    external: ['bufferutil', 'utf-8-validate'],
    legalComments: 'none',
    metafile: true,
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url);",
    },
  })
  await writeFile(path.join(outdir, 'LICENSES.txt'), await licences(Object.keys(metafile.inputs)))
}

// Only what src/index.ts exports is exported: the types that those refer to stay private.
export function declarations() {
  const entry = { filePath: path.join(root, 'src/index.ts'), output: { exportReferencedTypes: false, noBanner: true } }
  return generateDtsBundle([entry], { preferredConfigPath: path.join(root, 'tsconfig.json') })[0]
}

async function licences(inputs) {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []))
  const notices = [...folders].sort().map(async (folder) => {
    const { name, version, license } = JSON.parse(await read(`${folder}/package.json`))
    const names = ['LICENSE', 'LICENSE.md', 'LICENSE.txt', 'license', 'LICENCE']
    const text = await Promise.any(names.map((file) => read(`${folder}/${file}`))).catch(() => '')
    return `${name} ${version} (${license})\n\n${text.replaceAll('\r', '').trim()}\n`
  })
  return (await Promise.all(notices)).join(`\n${'-'.repeat(80)}\n\n`)
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = process.argv[2] ?? 'dist'
  await bundle(folder)
  await writeFile(path.resolve(root, folder, 'index.d.ts'), declarations())
}
