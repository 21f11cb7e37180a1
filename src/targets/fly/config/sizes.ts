/** Sizes, read as flyctl does. */

function parseSize(text: string, base: number, targetPower: number): number | undefined {
  if (/^[+-]?\d+$/.test(text)) return Number(text)
  const match = /^(\d+(?:\.\d*)?|\.\d+) ?(?:b|([kmgtp])(?:i?b)?)?$/i.exec(text)
  if (!match) return undefined
  const power = match[2] ? 'kmgtp'.indexOf(match[2].toLowerCase()) + 1 : 0
  return Math.floor(Math.floor(Number(match[1]) * base ** power) / base ** targetPower)
}

export const memoryMb = (text: string): number | undefined => parseSize(text, 1024, 2)

/** Volumes count in powers of 1000, even when written as GiB. */
export const volumeGb = (text: string): number | undefined => parseSize(text, 1000, 3)
