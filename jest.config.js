// Where a test file is, and what it is called, decide which command runs it:
//   {apps,packages}/*/test/**/NAME.test.ts  a unit test, which needs no build and no server (SLIPWAY_SUITE=unit)
//   NAME.integration.test.ts, and test/     needs servers, git, the build or many processes (no SLIPWAY_SUITE)
//   a folder called suite-NAME              long, or needs a large outside program (SLIPWAY_SUITE=NAME)
// With no SLIPWAY_SUITE, the unit tests run as well.
function filesOf(suite) {
  if (!suite) return ['**/*.test.ts', '!**/suite-*/**'];
  if (suite !== 'unit') return [`**/suite-${suite}/**/*.test.ts`];
  return ['<rootDir>/{apps,packages}/**/*.test.ts', '!**/*.integration.test.ts', '!**/suite-*/**'];
}

export default {
  testEnvironment: 'node',
  // The clean-up breaks the exit hooks of execa, which outlive a test file.
  testEnvironmentOptions: { globalsCleanup: 'off' },
  globalSetup: '<rootDir>/scripts/jest-setup.mjs',
  globalTeardown: '<rootDir>/scripts/jest-teardown.mjs',
  testMatch: filesOf(process.env.SLIPWAY_SUITE),
  modulePathIgnorePatterns: ['<rootDir>/apps/[^/]+/dist/'],
  extensionsToTreatAsEsm: ['.ts', '.md', '.yml', '.sql'],
  moduleFileExtensions: ['ts', 'js', 'mjs', 'cjs', 'json', 'node'],
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true },
          target: 'es2022',
          experimental: { keepImportAttributes: true },
        },
      },
    ],
    '\\.(md|yml|sql)$': '<rootDir>/scripts/jest-text.mjs',
  },
  // A limit for tests that hang, far above what any of them takes.
  testTimeout: 180_000,
  maxWorkers: 3,
  workerIdleMemoryLimit: '1GB',
};
