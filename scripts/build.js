// Bundles src/ into a folder, dist/ by default. Code that only some runs need is split into chunks.
import { readFile, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

const root = fileURLToPath(new URL('..', import.meta.url))
const read = (file) => readFile(path.join(root, file), 'utf8')

// The first use of the global Headers loads Node's own copy of undici, which takes a sixth of a small plan. graphql-request
// uses it only to collect headers that flyplan's transport ignores, so anything with has() and set() will do.
const withoutGlobalHeaders = {
  name: 'without-global-headers',
  setup: ({ onLoad }) =>
    onLoad({ filter: /graphql-request.*(prelude|runRequest)\.js$/ }, async ({ path: file }) => ({
      contents: `const Headers = URLSearchParams;${await readFile(file, 'utf8')}`,
    })),
}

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
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    plugins: [withoutGlobalHeaders],
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
  })
  await writeFile(path.join(outdir, 'index.d.ts'), await declarations())
  await writeFile(path.join(outdir, 'LICENSES.txt'), await licences(Object.keys(metafile.inputs)))
}

// The public types are two files that hold nothing but types.
async function declarations() {
  const [plan, api] = await Promise.all([read('src/model/plan.ts'), read('src/model/options.ts')])
  const hidden = /^export (type (?:Action|Impact|Risk|PlanFunction|ApplyFunction) )/gm
  const types = `${plan}\n${api.replace(/^(import|export) type \{.*\n/gm, '')}`.replace(hidden, '$1')
  return `${types}\nexport declare const plan: PlanFunction\nexport declare const apply: ApplyFunction\nexport {}\n`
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

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundle(process.argv[2] ?? 'dist')
