/**
 * A program that accepts only flyctl's documented build-and-push command line, and pushes a name to the sandbox's
 * registry. A Dockerfile with `RUN false` fails to build, and one that says `broken` gives a broken image.
 */
export const flyctlStandIn = (version: string): string => String.raw`#!/usr/bin/env node
const { existsSync, readFileSync, statSync } = process.getBuiltinModule('node:fs')
const { dirname, join } = process.getBuiltinModule('node:path')
const fail = (message) => { console.error('Error: ' + message); process.exit(1) }
const [text, texts, flag] = [{ type: 'string' }, { type: 'string', multiple: true }, { type: 'boolean' }]
const options = {
  app: text, config: text, 'image-label': text, dockerfile: text, ignorefile: text, 'build-target': text, 'build-arg': texts,
  'build-secret': texts, 'build-only': flag, push: flag, 'remote-only': flag, 'local-only': flag, json: flag,
  depot: text, buildkit: flag, nixpacks: flag,
}
let parsed
try { parsed = process.getBuiltinModule('node:util').parseArgs({ options, allowPositionals: true }) } catch (error) { fail(error.message) }
const { values: flags, positionals: [command, context = '.', ...extra] } = parsed
if (command === 'version') {
  console.log(flags.json ? JSON.stringify({ Name: 'flyctl', Version: '${version}' }) : 'flyctl v${version}')
  process.exit(0)
}
if (command !== 'deploy' || extra.length > 0 || !flags['build-only']) fail('this stand-in knows only "deploy DIR --build-only"')
if (!flags.app || !existsSync(flags.config ?? '')) fail('the config for your app is missing an app name')
if ([...(flags['build-arg'] ?? []), ...(flags['build-secret'] ?? [])].some((pair) => !pair.includes('='))) fail('invalid NAME=VALUE')
const config = readFileSync(flags.config, 'utf8')
const setting = (name) => new RegExp('(?:^\\s*|")' + name + '"?\\s*[=:]\\s*["\']([^"\']+)', 'm').exec(config)?.[1]
// As in flyctl, the config beats the flags.
if (setting('image')) fail('this stand-in builds, and the config names the image ' + setting('image'))
const named = setting('dockerfile') && join(dirname(flags.config), setting('dockerfile'))
const isFile = (file) => existsSync(file) && statSync(file).isFile()
const dockerfile = named ?? flags.dockerfile ?? ['Dockerfile', 'dockerfile'].map((name) => join(context, name)).find(isFile) ?? ''
const target = setting('build-target') ?? flags['build-target']
const usesBuilder = setting('builder') ?? setting('builtin') ?? flags.nixpacks
if (!usesBuilder && !existsSync(dockerfile)) fail('app does not have a Dockerfile or buildpacks configured')
const instructions = existsSync(dockerfile) ? readFileSync(dockerfile, 'utf8') : ''
console.error('==> Building image')
for (const [, said] of instructions.matchAll(/^RUN echo (.*)/gm)) console.error(said)
if (/^RUN false/m.test(instructions)) fail('failed to fetch an image or build from source: exit code: 1')
const label = flags['image-label'] ?? 'deployment-' + Date.now()
const build = { app: flags.app, label, push: Boolean(flags.push), instructions, target, version: '${version}', args: process.argv.slice(2), env: process.env }
const request = { method: 'POST', headers: { authorization: process.env.FLY_API_TOKEN ?? '' }, body: JSON.stringify(build) }
fetch('http://' + process.env.FLY_REGISTRY_HOST + '/registry/push', request).then(async (reply) => {
  if (!reply.ok) fail(await reply.text())
  console.error('image: registry.fly.io/' + flags.app + ':' + label + '\nimage size: 51 MB')
}, (error) => fail(error.message))
`
