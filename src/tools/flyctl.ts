/** Keeps flyctl from calling home. `deploy` otherwise sends traces, with the Fly token as a header, without TLS. */
export const QUIET_FLYCTL = {
  FLY_NO_UPDATE_CHECK: '1',
  FLY_SEND_METRICS: 'false',
  FLY_SYNTHETICS_AGENT: 'false',
  FLY_TRACE_COLLECTOR_URL: '127.0.0.1:9',
  OTEL_TRACES_SAMPLER: 'always_off',
}
