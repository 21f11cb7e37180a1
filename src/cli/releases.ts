import { logText } from '../report/escape.ts'
import { isApp } from '../targets/fly/config/app-spec.ts'
import { withoutDigest } from '../targets/fly/image/reference.ts'
import { releaseRows } from '../targets/fly/operations/releases.ts'
import type { Row } from '../targets/fly/resources/kind.ts'
import { print } from './console.ts'
import type { Arguments } from './flags.ts'
import { withOneApp } from './one-app.ts'
import { table } from './table.ts'

export async function run(args: Arguments): Promise<number> {
  const rows = await withOneApp(args, async (run, spec) => (isApp(spec) ? releaseRows(run, spec) : []))
  print(args.has('json') ? JSON.stringify(rows, null, 2) : logText(table(rows.map(forPeople))))
  return 0
}

function forPeople({ version, time, commit, image, result, live, rollback_to }: Row): Row {
  const remarks = [result, rollback_to !== null && `a rollback to ${rollback_to}`, live && 'live']
  return {
    version,
    time,
    commit: String(commit ?? '').slice(0, 7),
    result: remarks.filter(Boolean).join(', '),
    image: withoutDigest(String(image)),
  }
}
