/** Where flyctl's releases are, and how to keep it from calling home. */
import { Failure } from '../base/errors.ts'

/** `deploy` otherwise sends traces, with the Fly token as a header, to a collector without TLS. */
export const QUIET_FLYCTL = {
  FLY_NO_UPDATE_CHECK: '1',
  FLY_SEND_METRICS: 'false',
  FLY_SYNTHETICS_AGENT: 'false',
  FLY_TRACE_COLLECTOR_URL: '127.0.0.1:9',
  OTEL_TRACES_SAMPLER: 'always_off',
}

const SYSTEMS: Partial<Record<string, string>> = { linux: 'Linux', darwin: 'macOS', win32: 'Windows' }
const ARCHITECTURES: Partial<Record<string, string>> = { x64: 'x86_64', arm64: 'arm64' }

export function flyctlRelease(version: string, platform: string = process.platform, arch: string = process.arch) {
  const [system, architecture] = [SYSTEMS[platform], ARCHITECTURES[arch]]
  if (!system || !architecture)
    throw new Failure(`flyctl has no release for ${platform} on ${arch}.`, 'Use another runner.')
  const format = platform === 'win32' ? ('zip' as const) : ('tar.gz' as const)
  return {
    base: `https://github.com/superfly/flyctl/releases/download/v${version}`,
    archive: `flyctl_${version}_${system}_${architecture}.${format}`,
    format,
    checksums: `flyctl_${version}_checksums.txt`,
    binary: platform === 'win32' ? 'flyctl.exe' : 'flyctl',
    latestPath: `/app/flyctl_releases/${platform === 'win32' ? 'windows' : platform}/${arch === 'x64' ? 'amd64' : arch}/latest`,
  }
}
