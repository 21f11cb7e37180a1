/** Names as Fly accepts them. */
import * as z from 'zod'
import { APP_NAME, VOLUME_NAME } from './fly-toml/fly-rules.ts'

export const appName = z.string().regex(APP_NAME, 'Use up to 62 lower-case letters, digits and dashes')

export const volumeName = z.string().regex(VOLUME_NAME, 'Use up to 30 lower-case letters, digits and underscores')

export const regionCode = z.string().regex(/^\s*[A-Za-z]{3}\s*$/, "Give a region's three letters, as in iad")

export const region = regionCode.transform((code) => code.trim().toLowerCase())
