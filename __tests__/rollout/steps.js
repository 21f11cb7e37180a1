/** Ways to get between an apply and Fly. */

export const isUpdate = ({ method, path }) => method === 'POST' && /machines\/\w+$/.test(path)
export const isCreate = ({ method, path }) => method === 'POST' && path.endsWith('/machines')
export const isDestroy = ({ method, path }) => method === 'DELETE' && /machines\/\w+$/.test(path)
export const endsWith = (tail) => (request) => request.method === 'POST' && request.path.endsWith(tail)

/** Runs `meddle` once, right after Fly has carried out the `count`th request that matches. */
export function after(sandbox, matches, meddle, count = 1) {
  const remove = sandbox.intercept(async (request, pass) => {
    const reply = await pass()
    if (matches(request) && reply.status < 300 && --count === 0) {
      remove()
      meddle(request)
    }
    return reply
  })
}

/** Applies, and ends the run for good right after the `count`th request that matches. By default its leases then expire. */
export async function killedAfter(simulation, matches, count = 1, { thenWaitMs = 90_000, ...host } = {}) {
  const never = new Promise(() => {})
  let isDead = false
  const dead = new Promise((resolve) => after(simulation.sandbox, matches, () => resolve((isDead = true)), count))
  const transport = (send) => async (request) => {
    const reply = isDead || (await send(request))
    return isDead ? never : reply
  }
  expect(await Promise.race([dead, simulation.apply({}, { ...host, transport })])).toBe(true)
  await simulation.pass(thenWaitMs)
}

/** Applies, and cancels the run right after the first request that matches. */
export function cancelledAfter(simulation, matches) {
  const controller = new AbortController()
  after(simulation.sandbox, matches, () => controller.abort())
  return simulation.apply({}, { signal: controller.signal })
}
