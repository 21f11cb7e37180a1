/** Slips that the parsers report in their own terms, often on another line. */
const SLIPS: [RegExp, string][] = [
  [/^[^#"']*\u00a0/, 'holds a no-break space. Use an ordinary one.'],
  [/^[^#"']*[=:]\s*[“”‘’]/, 'has curly quotes. Use straight ones.'],
  [/^```/, 'is a Markdown code fence. Remove it.'],
  [/^(<{7}|>{7}) /, 'is left over from a merge conflict. Resolve it.'],
  [/\r(?!$)/, 'ends in a lone carriage return. Save the file with LF or CRLF.'],
]

/** A sentence on the first slip in a file that failed to parse, if it has one. */
export function slipIn(text: string, ...ofThisFormat: [RegExp, string][]): string | undefined {
  const slips = [...ofThisFormat, ...SLIPS]
  for (const [index, line] of text.split('\n').entries()) {
    const slip = slips.find(([pattern]) => pattern.test(line))
    if (slip) return `Line ${index + 1} ${slip[1]}`
  }
  return undefined
}
