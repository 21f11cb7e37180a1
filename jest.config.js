// The tests in __tests__/real need other programs and root. `npm run test:real` selects them.
const isReal = Boolean(process.env.FLYPLAN_REAL)

export default {
  roots: [isReal ? '__tests__/real' : '__tests__'],
  testMatch: ['**/*.test.js'],
  testPathIgnorePatterns: isReal ? [] : ['/__tests__/real/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': './__tests__/support/transform.js' },
  globalSetup: './__tests__/support/build.js',
  setupFilesAfterEnv: ['./__tests__/support/setup.js'],
  // Only a guard against a hang: no test measures time.
  testTimeout: 300_000,
  // Tests mostly wait for child processes and timers, so more workers than cores pays.
  maxWorkers: isReal ? 2 : 4,
}
