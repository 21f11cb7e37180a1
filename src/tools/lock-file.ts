/** flyplan.lock: each tool's version, and the SHA-256 of its archive for each platform. */
import path from 'node:path'
import { Diagnostics } from '../config/diagnostics.ts'
import { child, type Node, scalarText } from '../config/document/node.ts'
import { parseDocument } from '../config/document/parse.ts'
import { isVersion } from './constraint.ts'
import { isToolName, TOOL_NAMES, type ToolName } from './releases.ts'

const LOCK_FORMAT = 1
const WRITE_AGAIN = 'Run `flyplan lock` to write it again.'

export interface Locked {
  file: string
  line?: number
  version: string
  /** By platform, as in `linux_amd64`. */
  sha256: Record<string, string>
}

export type Lock = Partial<Record<ToolName, Locked>>

export const lockBeside = (config: string): string => path.posix.join(path.posix.dirname(config), 'flyplan.lock')

/** Gives the sound entries, and reports the rest. */
export async function parseLock(content: Buffer, diagnostics: Diagnostics): Promise<Lock | 'newer'> {
  const syntax = new Diagnostics(diagnostics.file)
  const root = await parseDocument(content, 'json', syntax)
  if (!root) {
    const what = /^<{7}/m.test(content.toString()) ? 'has a merge conflict' : 'is not a valid JSON object'
    diagnostics.error(syntax.all[0]?.line, `The lock file ${what}.`, WRITE_AGAIN)
    return {}
  }
  const format = child(root, 'format')
  const tools = child(root, 'tools')
  const number = Number(scalarText(format))
  if (number > LOCK_FORMAT) {
    const message = `The lock file has format ${number}, which is newer than this flyplan.`
    diagnostics.error(format?.line, message, 'Upgrade flyplan.')
    return 'newer'
  }
  if (number !== LOCK_FORMAT || tools?.kind !== 'table') {
    diagnostics.error(root.line, `The lock file needs "format": ${LOCK_FORMAT} and "tools".`, WRITE_AGAIN)
    return {}
  }
  const lock: Lock = {}
  for (const [tool, node] of tools.entries) {
    if (isToolName(tool)) lock[tool] = entryIn(node, tool, diagnostics)
    else diagnostics.error(node.line, `The lock file names ${tool}, which is not a tool.`, WRITE_AGAIN)
  }
  return lock
}

function entryIn(node: Node, tool: ToolName, diagnostics: Diagnostics): Locked | undefined {
  const version = scalarText(child(node, 'version')) ?? ''
  const sums = child(node, 'sha256')
  if (!isVersion(version) || sums?.kind !== 'table')
    return diagnostics.error(node.line, `The entry of ${tool} needs an exact "version" and "sha256".`, WRITE_AGAIN)
  const sha256: Locked['sha256'] = {}
  for (const [platform, sum] of sums.entries) {
    const text = scalarText(sum)?.toLowerCase() ?? ''
    if (/^[0-9a-f]{64}$/.test(text)) sha256[platform] = text
    else diagnostics.error(sum.line, `The checksum of ${tool} for ${platform} is not a SHA-256.`, WRITE_AGAIN)
  }
  return { file: diagnostics.file, line: child(node, 'version')?.line, version, sha256 }
}

export function formatLock(lock: Lock): string {
  const tools = TOOL_NAMES.map(
    (tool) => [tool, lock[tool] && { version: lock[tool].version, sha256: lock[tool].sha256 }] as const,
  )
  return `${JSON.stringify({ format: LOCK_FORMAT, tools: Object.fromEntries(tools) }, null, 2)}\n`
}
