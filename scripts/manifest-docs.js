/** Writes the editor schema and the reference page from the schema that validates flyplan.yml. `--check` only compares. */
import { readFile, writeFile } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { format, resolveConfig } from 'prettier'

const inRoot = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url))

async function strictSchema() {
  const contents = `
    import * as z from 'zod'
    import { manifestParts, manifestSchema } from './src/engine/manifest-schema.ts'
    export default z.toJSONSchema(manifestSchema(await manifestParts()), { io: 'input', target: 'draft-7' })`
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: inRoot('') },
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    banner: {
      js: `import { createRequire } from 'node:module'; const require = createRequire(${JSON.stringify(import.meta.url)})`,
    },
  })
  return (await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`))
    .default
}

const VARS = '\\$\\{vars\\.'

/** An editor sees the file before `${vars.NAME}` is filled in, and before a number is read as text. */
function forEditors(schema) {
  return JSON.parse(JSON.stringify(schema), (_, node) => {
    if (typeof node?.type !== 'string') return node
    const { description, ...rest } = node
    if (node.enum) return { description, anyOf: [rest, { type: 'string', pattern: VARS }] }
    if (node.type === 'integer') return { ...node, type: ['integer', 'string'], pattern: `^\\d+$|${VARS}` }
    if (node.type === 'boolean') return { ...node, type: ['boolean', 'string'], pattern: `^(true|false)$|${VARS}` }
    if (node.type !== 'string') return node
    return { description, type: ['string', 'number', 'boolean'], pattern: node.pattern && `${node.pattern}|${VARS}` }
  })
}

const formsOf = (node) => node.anyOf?.flatMap(formsOf) ?? [node]
const valuesOf = (node) => (typeof node.additionalProperties === 'object' ? node.additionalProperties : undefined)

function typeOf(node) {
  if (node.anyOf) return [...new Set(node.anyOf.map(typeOf))].join(' or ')
  if (node.enum) return node.enum.length > 8 ? 'name' : node.enum.map((value) => `\`${value}\``).join(', ')
  if (node.type === 'array') return `list of ${typeOf(node.items)}`
  if (node.type === 'object')
    return valuesOf(node) && typeOf(valuesOf(node)) ? `map of ${typeOf(valuesOf(node))}` : 'map'
  if (node.type === 'integer')
    return node.maximum <= 65_535 && node.maximum > 1 ? `${node.minimum} to ${node.maximum}` : 'number'
  return { string: 'text', boolean: 'boolean', number: 'number' }[node.type] ?? ''
}

/** Every map with fixed keys at or under `node`, with its path. */
function* tablesIn(node, path) {
  for (const form of formsOf(node)) {
    if (form.properties) {
      yield [path, form]
      for (const [key, each] of Object.entries(form.properties)) yield* tablesIn(each, path ? `${path}.${key}` : key)
    } else if (form.items) yield* tablesIn(form.items, `${path}[]`)
    else if (valuesOf(form)) yield* tablesIn(valuesOf(form), `${path}.NAME`)
  }
}

function section([path, { properties, required = [] }]) {
  const rows = Object.entries(properties).map(([key, node]) => {
    if (!node.description) throw new Error(`${path}.${key} has no description`)
    const names = node.enum?.length > 8 ? ` One of ${node.enum.map((value) => `\`${value}\``).join(', ')}.` : ''
    const text = `${required.includes(key) ? 'Required. ' : ''}${node.description}${names}`
    return `| \`${key}\` | ${typeOf(node)} | ${text.replaceAll('|', '\\|')} |`
  })
  return [`## ${path ? `\`${path}\`` : 'Top level'}`, '', '| Key | Value | Meaning |', '|-|-|-|', ...rows].join('\n')
}

const INTRODUCTION = `<!-- Written by \`node scripts/manifest-docs.js\` from the schema in src/. Do not edit. -->

# flyplan.yml

The manifest is optional, and says what fly.toml cannot. This page lists its keys; [Apps](apps.md) says how they behave.

- Paths start from the manifest's folder, and must stay inside the repository, also through links.
- An unknown key is an error. A key with nothing after it is an empty list or map.
- \`\${vars.NAME}\` in a key or a value is filled in from the \`vars\` input (\`--var\`), never from the environment. Put it in quotes inside \`{ }\` or \`[ ]\`. For that text itself, write \`$\${vars.NAME}\`.
- Anchors and \`<<\` merges work. A number may be in quotes, and a number or boolean where text is wanted is taken as typed.
- A file past one of [the limits](inputs-and-commands.md#limits) is refused.

For completion in an editor that uses the YAML language server, start the file with this line:

\`\`\`yaml
# yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/flyplan/v1/flyplan.schema.json
\`\`\``

const schema = await strictSchema()
const files = {
  'flyplan.schema.json': JSON.stringify({ title: 'flyplan.yml', ...forEditors(schema) }),
  'docs/manifest.md': [INTRODUCTION, ...[...tablesIn(schema, '')].map(section)].join('\n\n'),
}
for (const [name, text] of Object.entries(files)) {
  const filepath = inRoot(name)
  const wanted = await format(text, { ...(await resolveConfig(filepath)), filepath })
  if (!process.argv.includes('--check')) await writeFile(filepath, wanted)
  else if ((await readFile(filepath, 'utf8')) !== wanted) {
    console.error(`${name} is out of date. Run: node scripts/manifest-docs.js`)
    process.exitCode = 1
  }
}
