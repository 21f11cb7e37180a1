export const flyToml = (name, image) => `app = "${name}"
primary_region = "ams"
${image ? `\n[build]\nimage = "${image}"\n` : ''}
[env]
STAGE = "production"

[http_service]
internal_port = 8080
force_https = true

[[http_service.checks]]
path = "/health"
interval = "10s"
timeout = "2s"

[[vm]]
memory = "512mb"
`

export const namesOf = (count) => Array.from({ length: count }, (_, index) => `app-${index}`)

/** A folder for each app, with its own fly.toml and a Dockerfile to build. */
export function monorepo(count) {
  const names = namesOf(count)
  return {
    'flyplan.yml': `version: 1\napps:\n${names.map((name) => `  ${name}:\n    config: ${name}/fly.toml\n`).join('')}`,
    ...Object.fromEntries(names.map((name) => [`${name}/fly.toml`, flyToml(name, `acme/${name}:1`)])),
  }
}
