/** The modules that `init` found, local or downloaded. */
import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { childOf, isPlainObject, parseJson } from '../../base/json.ts'
import { toPosix } from '../../config/files.ts'
import { blocksIn, type Module } from './directory.ts'
import { DATA_FOLDER, readIfThere, type TerraformWorkdir } from './workdir.ts'

export const moduleList = ({ dataFolder }: TerraformWorkdir): string => path.join(dataFolder, 'modules', 'modules.json')

async function records(workdir: TerraformWorkdir): Promise<Record<string, unknown>[]> {
  const list = childOf(parseJson(await readIfThere(moduleList(workdir))), 'Modules')
  return Array.isArray(list) ? list.filter(isPlainObject) : []
}

const isDownloaded = (folder: unknown): boolean => toPosix(String(folder)).startsWith(`${DATA_FOLDER}/`)

/** The root module comes first. */
export async function readModules(workdir: TerraformWorkdir): Promise<Module[]> {
  const { cwd, spec, directory } = workdir
  const modules: Module[] = [{ prefix: '', isDownloaded: false, blocks: directory.blocks }]
  for (const { Key: key, Dir: folder } of await records(workdir)) {
    if (typeof key !== 'string' || key === '') continue
    // Terraform accepts a module with no files.
    const blocks = await blocksIn(cwd, toPosix(String(folder)), spec.tool).catch(() => [])
    modules.push({
      prefix: `module.${key.replaceAll('.', '.module.')}.`,
      isDownloaded: isDownloaded(folder),
      blocks: blocks.map((block) => ({ ...block, file: path.posix.join(directory.folder, block.file) })),
    })
  }
  return modules
}

/** Lets a command that runs in another folder find the modules that were downloaded into this one. */
export async function anchorModules(workdir: TerraformWorkdir): Promise<void> {
  const list = (await records(workdir)).map((record) =>
    isDownloaded(record.Dir) ? { ...record, Dir: path.resolve(workdir.cwd, String(record.Dir)) } : record,
  )
  if (list.length > 0) await writeFile(moduleList(workdir), JSON.stringify({ Modules: list }))
}
