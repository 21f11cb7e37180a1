export interface HttpRequest {
  method: string
  url: string
  headers: Record<string, string>
  body?: string
  timeoutMs: number
  signal?: AbortSignal
  /** The reply that this attempt follows, which its client could not use. For the log. */
  after?: HttpResponse
}

export interface HttpResponse {
  status: number
  /** Names are lower case. */
  headers: Record<string, string | undefined>
  body: string
}

/** One exchange, with no retry. Rejects with `NetworkError` when no whole reply arrives. */
export type Transport = (request: HttpRequest) => Promise<HttpResponse>
