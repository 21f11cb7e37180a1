import { inParallel } from '../../../base/async.ts'
import { MINUTE, SECOND } from '../../../base/clock.ts'
import { Backoff, NetworkError } from '../../../http/retry.ts'
import { type Deployment, Unhealthy } from './deployment.ts'

/** A URL that does not answer with 2xx or 3xx fails the rollout. Routing to new machines takes a moment. */
export async function verifyUrls({ run, spec, log }: Deployment): Promise<void> {
  await inParallel(spec.verify ?? [], 8, async (url) => {
    const backoff = new Backoff(run, Math.min(MINUTE, spec.rollout.waitTimeoutMs), 3 * SECOND)
    for (;;) {
      const trouble = await run
        .transport({ method: 'GET', url, headers: {}, timeoutMs: 15 * SECOND, signal: run.signal })
        .then(
          ({ status }) => (status < 400 ? undefined : `It answered with ${status}.`),
          (error: unknown) => {
            if (!(error instanceof NetworkError)) throw error
            return error.message
          },
        )
      if (!trouble) return log(`${url} answers`)
      if (!(await backoff.pause()))
        throw new Unhealthy(`${url} failed its verification. ${trouble}`, `See \`fly logs -a ${spec.name}\`.`)
    }
  })
}
