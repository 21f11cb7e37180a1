import { codeOf, messageOf } from './errors.ts'

/**
 * Keeps a stream that cannot be written from stopping an apply halfway. A reader that has gone, as with `| head`, has
 * had what it wanted. Any other fault of stdout loses a result, so the process fails when it ends. For entry points only.
 */
export function guardOutput(): void {
  let isLost = false
  process.stderr.on('error', () => {})
  process.stdout.on('error', (error) => {
    if (isLost || codeOf(error) === 'EPIPE') return
    isLost = true
    process.stderr.write(
      `error: Could not write to stdout: ${messageOf(error)}. The run goes on, but its output is lost.\n`,
    )
    process.once('exit', () => (process.exitCode = 1))
  })
}
