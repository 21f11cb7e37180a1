// The tests in __tests__/real need other programs and root. `npm run test:real` selects them.
const isReal = Boolean(process.env.FLYPLAN_REAL)

/** The files that take longest. `npm run test:long` runs them, and so does naming one. */
const LONG = [
  '\\w+/sweep',
  'history/histories',
  'live-script',
  'local-faults',
  'manifest/(examples|import|machines|network|organization|pairs|planning|secrets|volumes)',
  'operations/images',
  'package',
  'preview/later-pushes',
  'review/(merges|one-app)',
  'rollout/(mangled-replies|slow-fly)',
  'tools/build',
].map((name) => `/__tests__/${name}\\.test\\.js$`)
const isLong = Boolean(process.env.FLYPLAN_LONG)
const isNamed = process.argv.slice(2).some((word) => !word.startsWith('-'))

export default {
  roots: [isReal ? '__tests__/real' : '__tests__'],
  testRegex: isLong ? LONG : '\\.test\\.js$',
  testPathIgnorePatterns: isReal ? [] : ['/__tests__/real/', ...(isLong || isNamed ? [] : LONG)],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': './__tests__/support/transform.js' },
  globalSetup: './__tests__/support/build.js',
  setupFilesAfterEnv: ['./__tests__/support/setup.js'],
  // Only a guard against a hang: no test measures time.
  testTimeout: 300_000,
  // Tests mostly wait for child processes and timers, so more workers than cores pays.
  maxWorkers: isReal ? 2 : 4,
}
