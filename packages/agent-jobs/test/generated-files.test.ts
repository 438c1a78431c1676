import { GeneratedFiles, type JobEnvironment } from '../src/index';

test.each([
  ['coverage/lcov.info', 'coverage/lcov.info', true],
  ['logs/run-2031-01-05T10:00:01.log', 'logs/run-2031-01-06T09:59:58.log', true],
  ['.cache/3fa9c2d41b7e.json', '.cache/77aa01ffe3c0.json', true],
  ['core.4121', 'core.98', true],
  ['coverage/lcov.info', 'coverage/notes.md', false],
  ['out/v1.js', 'out/v2.js', false],
  ['package-lock.json', 'package-lock.json', false],
])('once the commands have left %s, %s is a leftover: %s', (seen, path, expected) => {
  const generatedFiles = new GeneratedFiles({} as JobEnvironment);
  generatedFiles.add([seen]);

  expect(generatedFiles.has(path)).toBe(expected);
});
