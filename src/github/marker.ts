/** The first line of a comment, by which flyplan finds it again. This is stored data: see docs/stored-data.md. */

export interface Marker {
  kind: 'plan' | 'apply' | 'drift' | 'preview'
  /** Comments of one kind that share a key are the same comment. */
  keys: string[]
}

export const markerLine = (format: number, { kind, keys }: Marker): string =>
  `<!-- flyplan:${format}:${kind}:${keys.join(':')} -->`

/** Only the very start of a comment counts, so nothing that the comment quotes can pass for a marker. */
export function readMarker(body: string): { kind: string; keys: string[]; format: number } | undefined {
  const [, format, kind, keys] = /^<!-- flyplan:(\d+):(\w+):([\w:]+) -->/.exec(body) ?? []
  return kind && keys ? { kind, keys: keys.split(':'), format: Number(format) } : undefined
}
