// Tests in a folder named suite-NAME are long, or need a large outside program. SLIPWAY_SUITE=NAME runs those, and only those.
const suite = process.env.SLIPWAY_SUITE;

export default {
  testEnvironment: 'node',
  // The clean-up breaks the exit hooks of execa, which outlive a test file.
  testEnvironmentOptions: { globalsCleanup: 'off' },
  globalSetup: '<rootDir>/scripts/jest-setup.mjs',
  globalTeardown: '<rootDir>/scripts/jest-teardown.mjs',
  testMatch: [suite ? `**/suite-${suite}/**/*.test.ts` : '**/*.test.ts'],
  testPathIgnorePatterns: suite ? ['/node_modules/'] : ['/node_modules/', '/suite-'],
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
  // A failed test may leave a server open, which must not hold up the report.
  forceExit: true,
  maxWorkers: 3,
  workerIdleMemoryLimit: '1GB',
};
