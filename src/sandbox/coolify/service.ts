import type { Reply, Request, Service } from '../http.ts'
import type { Timeline } from '../timeline.ts'

export class CoolifyService implements Service {
  constructor(
    readonly timeline: Timeline,
    readonly options: { bootMs: number; rateLimit: boolean },
  ) {}

  env(_origin: string): Record<string, string> {
    return {}
  }

  handle(_request: Request): Promise<Reply> | undefined {
    return undefined
  }
}
