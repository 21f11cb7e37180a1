/** Manifests for the app shop, written as data. JSON is YAML. */
import { createMachine } from '../../src/sandbox/fly/machines.ts'
import { createVolume } from '../../src/sandbox/fly/volumes.ts'
import { webApp } from '../support/configs.js'

export const manifest = (shop, top = {}) => ({
  'flyplan.yml': JSON.stringify({ ...top, apps: { ...(shop && { shop }), ...top.apps } }, null, 2),
})

/** With a fly.toml whose one group is `app`. */
export const web = (entry = {}, toml = {}) => ({
  ...manifest({ config: 'fly.toml', ...entry }),
  'fly.toml': webApp(toml),
})

/** With one single machine, `db`. */
export const single = (db = {}, entry = {}) =>
  manifest({ machines: { db: { region: 'iad', image: 'postgres:17', ...db } }, ...entry })

export const mounting = (volume, more) => ({ mounts: [{ volume, path: '/data', ...more }] })
export const MOUNT = '[[mounts]]\nsource = "data"\ndestination = "/data"\n'

export const KEY = `${'A'.repeat(43)}=`
export const OTHER_KEY = `${'B'.repeat(42)}A=`

export const shopIn = ({ fly }) => fly.apps.get('shop')
export const idsIn = ({ fly }) => fly.machinesOf('shop').map(({ id }) => id)
export const regionsIn = ({ fly }) =>
  fly
    .machinesOf('shop')
    .map(({ region }) => region)
    .sort()
export const volumesIn = (world) => shopIn(world).volumes.filter(({ state }) => !state.includes('destroy'))

/** How many times each machine has been written, its creation included. */
export const versionsIn = ({ fly }) => fly.machinesOf('shop').map(({ versions }) => versions.length)

export const summaryOf = ({ changes }) => changes.map(({ action, title, count }) => `${action} ${count} ${title}`)

/** As the Terraform provider made them: with no marker. */
export async function bareMachine(world, { name, region = 'iad', volume, ...config }) {
  const { fly } = world
  const app = shopIn(world) ?? fly.addApp('shop')
  const mounts = volume && [{ path: '/data', volume: createVolume(fly, app, { region, size_gb: 3, ...volume }).id }]
  await world.pass()
  const machine = createMachine(fly, app, { name, region, config: { image: 'postgres:17', mounts, ...config } })
  await world.pass()
  return machine
}
