/** What makes two releases the same. These hashes are stored: see docs/stored-data.md before changing one. */
import { filterKeys, shortHash } from '../../../../base/json.ts'
import type { MachineConfig } from '../../api/machine-config.ts'
import { digestIn, sourceIn, withoutDigest } from '../../image/reference.ts'
import { sectionHashes } from './normalize.ts'

/** A rollback leaves mounts alone, and values from inputs differ from run to run, so neither is part of a release. */
export const releaseSections = (sections: Record<string, string>): Record<string, string> =>
  filterKeys(sections, (section) => !['image', 'inputs', 'mounts'].includes(section))

export const sectionsOfRelease = (config: MachineConfig, inputs: string[] | undefined): Record<string, string> =>
  releaseSections(sectionHashes(config, undefined, inputs))

export const configHash = (config: MachineConfig, inputs: string[] | undefined): string =>
  shortHash(sectionsOfRelease(config, inputs), 6)

/** The same for every build of one source. */
export const sourceHash = (ref: string): string => shortHash(sourceIn(ref) ?? digestIn(ref) ?? ref)

/** A later plan may know an image by its name alone. */
export const sourceHashes = (ref: string): string[] => [sourceHash(ref), sourceHash(withoutDigest(ref))]

/** The number that Fly gave the release which last wrote this config. */
export const flyVersionOf = ({ metadata }: MachineConfig): number => Number(metadata?.fly_release_version) || 0
