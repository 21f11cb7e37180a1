import { createMachine, updateMachine } from '../../src/sandbox/fly/machines.ts'

export const CHECK = `
[[http_service.checks]]
path = "/health"
interval = "10s"
timeout = "2s"
`

/** A web app named shop. `top` goes before the first table, `service` inside [http_service], and `rest` at the end. */
export const webApp = ({ image = 'acme/shop:1', top = '', service = '', rest = '' } = {}) => `app = "shop"
primary_region = "ams"
${top}
[build]
image = "${image}"

[http_service]
internal_port = 8080
${service}
${rest}
`

export const workerApp = ({ image = 'acme/shop:1', top = '', rest = '' } = {}) => `app = "shop"
primary_region = "ams"
${top}
[build]
image = "${image}"
${rest}
`

/** As `fly machine update` would. `change` gets a copy of the config to alter. */
export function editByHand(fly, machine, change) {
  const config = structuredClone(machine.config)
  change(config)
  updateMachine(fly, machine, { config })
}

/** As `fly machine clone` or an autoscaler would: metadata and all. */
export const cloneByHand = (fly, machine, region = machine.region) =>
  createMachine(fly, machine.app, { region, config: structuredClone(machine.config) })

export const imagesOf = (fly, app = 'shop') => fly.machinesOf(app).map(({ config }) => config.image.replace(/@.*/, ''))
