type Cells = Record<string, string | number | boolean | null | undefined>

function cellOf(value: Cells[string]): string {
  if (typeof value === 'boolean') return value ? 'yes' : ''
  return String(value ?? '')
}

export function table(rows: Cells[]): string {
  if (rows.length === 0) return 'none'
  const columns = Object.keys(rows[0] ?? {})
  const lines = [
    columns.map((column) => column.toUpperCase()),
    ...rows.map((row) => columns.map((column) => cellOf(row[column]))),
  ]
  const widths = columns.map((_, index) => Math.max(...lines.map((line) => line[index]?.length ?? 0)))
  return lines
    .map((line) =>
      line
        .map((text, index) => text.padEnd(widths[index] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}
