import { RELEASES } from '../../../test/released/releases';
import { FORMAT_VERSION, NewerFormat, readableVersion, upgrade } from '../src';

test("what today's code writes cannot be taken for a release's data", () => {
  expect(FORMAT_VERSION).toBeGreaterThan(RELEASES.length);
});

test.each([
  [{}, 1],
  [{ version: 1 }, 1],
  [{ version: FORMAT_VERSION }, FORMAT_VERSION],
])('%j has version %i', (json, version) => {
  expect(readableVersion(json, 'The job')).toBe(version);
});

test('a newer version is refused by name', () => {
  const read = () => readableVersion({ version: FORMAT_VERSION + 1 }, 'The job');
  expect(read).toThrow(NewerFormat);
  expect(read).toThrow(`The job has format version ${FORMAT_VERSION + 1}`);
});

test('data goes through the step of its own version and each later one, in order', () => {
  const older = Array.from({ length: FORMAT_VERSION - 1 }, (_, index) => index + 1);
  const steps = Object.fromEntries(older.map((version) => [version, (taken) => [...taken, version]]));
  expect(upgrade([], 1, steps)).toEqual(older);
  expect(upgrade([], FORMAT_VERSION, steps)).toEqual([]);
  expect(() => upgrade([], 1, {})).toThrow('no step that upgrades format version 1');
});
