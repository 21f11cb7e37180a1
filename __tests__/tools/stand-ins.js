import { readdirSync } from 'node:fs'
import path from 'node:path'
import { zipSync } from 'fflate'
import { systemServices } from '../../src/engine/system.ts'

/** A zip whose program only says which version it is. */
export const zippedStub = (program, version) =>
  Buffer.from(
    zipSync({ [program]: Buffer.from(`#!/bin/sh\necho ${program} ${version}\n`), 'LICENSE.txt': Buffer.from('text') }),
  )

export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name)))
    .sort()

/** Starts noting requests for tools. The result gives the names of those since its last call. */
export function watchMirror({ sandbox }) {
  let first = sandbox.exchanges.length
  return () => {
    const paths = sandbox.exchanges.slice(first).map(({ request }) => request.path)
    first = sandbox.exchanges.length
    return paths.filter((each) => /^\/(mirror|app\/flyctl_releases)\//.test(each)).map((each) => path.basename(each))
  }
}

/** The real network, processes and cache folder, but no waiting between attempts. */
export function impatientHost({ cwd, env, log, signal = new AbortController().signal }) {
  const host = systemServices({ cwd, env: { PATH: process.env.PATH, ...env }, signal, log })
  return { ...host, clock: { now: Date.now, sleep: () => Promise.resolve() } }
}
