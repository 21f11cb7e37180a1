import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { scratch } from '../scratch.js'
import { AS_USER, giveToUser, until } from './namespace.js'

const DEBIAN = '/usr/lib/postgresql'

/** A real PostgreSQL on the rig's app. Gives a function that queries it directly. */
export async function startPostgres({ app }, password) {
  const bin = `${DEBIAN}/${Math.max(...readdirSync(DEBIAN).map(Number))}/bin`
  const folder = scratch({ password })
  giveToUser(folder)
  const run = (...command) =>
    execFileSync(AS_USER[0], [...AS_USER.slice(1), ...command], {
      cwd: folder,
      encoding: 'utf8',
      env: { PATH: process.env.PATH },
    })
  run(
    `${bin}/initdb`,
    ...'-D data -U postgres --no-sync --pwfile password --auth-local trust --auth-host scram-sha-256'.split(' '),
  )
  run('sh', '-c', 'echo "host all all fdaa::/16 scram-sha-256" >> data/pg_hba.conf')
  app.start([...AS_USER, `${bin}/postgres`, '-D', 'data', '-h', '::', '-k', folder, '-F'], {
    cwd: folder,
    signal: 'SIGINT',
  })
  await until('PostgreSQL', () => app.sh(`${bin}/pg_isready -h ${folder} -U postgres || true`).includes('accepting'))
  return (sql) => run(`${bin}/psql`, '-h', folder, '-U', 'postgres', '-Atc', sql).trim()
}
