/** What makes two releases the same. These hashes are stored: see docs/stored-data.md before changing one. */
import { filterKeys, shortHash } from '../../../../base/json.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import { digestIn, sourceIn, withoutDigest } from '../../image/reference.ts'
import { sectionHashes } from './normalize.ts'

/** Everything that a rollback puts back, but for the image. */
export const configHash = (config: MachineConfig): string =>
  shortHash(sectionHashes({ ...config, mounts: undefined }, undefined), 6)

export const configHashes = (configs: MachineConfig[]): string[] => [...new Set(configs.map(configHash))].sort()

/** The same for every build of one source. */
export const sourceHash = (ref: string): string => shortHash(sourceIn(ref) ?? digestIn(ref) ?? ref)

/** A later plan may know an image by its name alone. */
export const sourceHashes = (ref: string): string[] => [sourceHash(ref), sourceHash(withoutDigest(ref))]

/** `inputs` name the env variables that differ from run to run, and so do not count. */
export function releaseHash(image: string, configs: MachineConfig[], inputs: string[]): string {
  const steady = configs.map((config) => ({
    ...config,
    env: filterKeys(config.env ?? {}, (name) => !inputs.includes(name)),
  }))
  return shortHash([sourceHash(image), configHashes(steady)])
}

/** The number that Fly gave the release which last wrote this config. */
export const flyVersionOf = ({ metadata }: MachineConfig): number => Number(metadata?.fly_release_version) || 0
