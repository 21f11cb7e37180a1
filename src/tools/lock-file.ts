/** flyplan.lock: each tool's version, and the SHA-256 of its archive for each platform. */
import path from 'node:path'
import { Problems } from '../config/diagnostics.ts'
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
export async function parseLock(content: Buffer, problems: Problems): Promise<Lock | 'newer'> {
  const syntax = new Problems(problems.file)
  const root = await parseDocument(content, 'json', syntax)
  if (!root) {
    const what = /^<{7}/m.test(content.toString()) ? 'has a merge conflict' : 'is not a valid JSON object'
    problems.error(syntax.all[0]?.line, `The lock file ${what}.`, WRITE_AGAIN)
    return {}
  }
  const [format, tools] = [child(root, 'format'), child(root, 'tools')]
  const number = Number(scalarText(format))
  if (number > LOCK_FORMAT) {
    const message = `The lock file has format ${number}, which is newer than this flyplan.`
    problems.error(format?.line, message, 'Upgrade flyplan.')
    return 'newer'
  }
  if (number !== LOCK_FORMAT || tools?.kind !== 'table') {
    problems.error(root.line, `The lock file needs "format": ${LOCK_FORMAT} and "tools".`, WRITE_AGAIN)
    return {}
  }
  const lock: Lock = {}
  for (const [tool, node] of tools.entries) {
    if (isToolName(tool)) lock[tool] = entryIn(node, tool, problems)
    else problems.error(node.line, `The lock file names ${tool}, which is not a tool.`, WRITE_AGAIN)
  }
  return lock
}

function entryIn(node: Node, tool: ToolName, problems: Problems): Locked | undefined {
  const [version = '', sums] = [scalarText(child(node, 'version')), child(node, 'sha256')]
  if (!isVersion(version) || sums?.kind !== 'table')
    return problems.error(node.line, `The entry of ${tool} needs an exact "version" and "sha256".`, WRITE_AGAIN)
  const sha256: Locked['sha256'] = {}
  for (const [platform, sum] of sums.entries) {
    const text = scalarText(sum)?.toLowerCase() ?? ''
    if (/^[0-9a-f]{64}$/.test(text)) sha256[platform] = text
    else problems.error(sum.line, `The checksum of ${tool} for ${platform} is not a SHA-256.`, WRITE_AGAIN)
  }
  return { file: problems.file, line: child(node, 'version')?.line, version, sha256 }
}

export function formatLock(lock: Lock): string {
  const tools = TOOL_NAMES.map(
    (tool) => [tool, lock[tool] && { version: lock[tool].version, sha256: lock[tool].sha256 }] as const,
  )
  return `${JSON.stringify({ format: LOCK_FORMAT, tools: Object.fromEntries(tools) }, null, 2)}\n`
}
