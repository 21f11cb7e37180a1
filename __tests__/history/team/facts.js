/** What is live, read from the sandbox itself, and which differences between two such readings are dangerous. */
import { parse } from 'yaml'

const settingsOf = ([machine]) =>
  machine ? { memory: machine.config.guest.memory_mb, debug: machine.config.env.DEBUG ?? null } : false

export function liveIn({ fly, sandbox }) {
  const machines = fly.machinesOf('shop')
  const inGroup = (name) => machines.filter(({ config }) => config.metadata.fly_process_group === name)
  const [{ config }] = inGroup('app')
  const [service] = sandbox.coolify.services
  return {
    shop: {
      image: config.image.replace(/@.*/, ''),
      ports: (config.services ?? []).map(({ ports }) => ports[0].port).sort(),
      app: settingsOf(inGroup('app')),
      worker: settingsOf(inGroup('worker')),
    },
    site: {
      env: service.variables.find(({ key }) => key === 'A').value,
      ports: parse(service.raw).services.web.ports.toSorted(),
    },
    // An id, since a review is of one app or peer, and not of a later one with its name.
    api: fly.apps.get('api')?.number ?? false,
    peer: fly.org('acme').peers.find(({ name }) => name === 'office')?.id ?? false,
  }
}

/** Each has its unit, a key, and the words by which a reader of a comment would have seen it. */
export function dangersBetween(from, to) {
  const danger = (unit, key, words) => ({ unit, key, words })
  const opened = (unit) => to[unit].ports.filter((port) => !from[unit].ports.includes(port))
  const undone = (unit, subject, field) =>
    danger(
      unit,
      `undo ${field} of ${subject}`,
      new RegExp(`~ update ${subject}.*\\n(?:[-+] {3}.*\\n)*?- +${field}.* # (changed by hand|rolled back)`),
    )
  const inGroup = (name) => {
    const [old, next] = [from.shop[name], to.shop[name]]
    if (!old || !next) return []
    return [
      old.memory !== next.memory && undone('shop', `group ${name}`, `guest.memory_mb = ${old.memory}`),
      old.debug && !next.debug && undone('shop', `group ${name}`, 'env.DEBUG'),
    ]
  }
  return [
    ...opened('shop').map((port) => danger('shop', `open ${port}`, new RegExp(`Opens .*${port}/tcp`))),
    ...opened('site').map((port) => danger('site', `open ${port}`, new RegExp(`publishes the port ${port}`))),
    from.shop.worker && !to.shop.worker && danger('shop', 'delete worker', /- delete group worker/),
    ...['app', 'worker'].flatMap(inGroup),
    /^(hand|laptop)/.test(from.site.env) && from.site.env !== to.site.env && undone('site', 'service site', 'env.A'),
    !from.api && to.api && danger('api', 'create api', /\+ create app api/),
    from.api && to.api === false && danger('org', `delete app ${from.api}`, /- delete app api/),
    !from.peer && to.peer && danger('org', 'create peer', /\+ create .*office/),
    from.peer && to.peer === false && danger('org', `delete peer ${from.peer}`, /- delete .*office/),
  ].filter(Boolean)
}
