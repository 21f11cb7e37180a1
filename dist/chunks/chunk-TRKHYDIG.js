import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/cli/table.ts
function cellOf(value) {
  if (typeof value === "boolean") return value ? "yes" : "";
  return String(value ?? "");
}
function table(rows) {
  if (rows.length === 0) return "none";
  const columns = Object.keys(rows[0] ?? {});
  const lines = [
    columns.map((column) => column.toUpperCase()),
    ...rows.map((row) => columns.map((column) => cellOf(row[column])))
  ];
  const widths = columns.map((_, index) => Math.max(...lines.map((line) => line[index]?.length ?? 0)));
  return lines.map(
    (line) => line.map((text, index) => text.padEnd(widths[index] ?? 0)).join("  ").trimEnd()
  ).join("\n");
}

export {
  table
};
