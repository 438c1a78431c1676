import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { lockOwner, ownIdentity, tryLock } from '../src/index';
import { drive } from './support';

test('a lock has one holder until it is released', () => {
  const lock = join(tempDir('lock'), 'lock');
  const release = tryLock(lock);
  expect(lockOwner(lock)).toBe(ownIdentity());
  expect(tryLock(lock)).toBeNull();
  release();
  expect(tryLock(lock)).not.toBeNull();
});

test("of those who race for a killed holder's lock, exactly one gets it", async () => {
  const lock = join(tempDir('lock'), 'lock');
  const first = await drive(['lock', lock]);
  expect(first.answer).toBe(true);
  expect(tryLock(lock)).toBeNull();
  first.child.kill('SIGKILL');
  await first.child;

  const contenders = await Promise.all([1, 2, 3, 4].map(() => drive(['lock', lock])));
  expect(contenders.filter(({ answer }) => answer)).toHaveLength(1);
});

test.each([`${process.pid}-from_before_a_reboot`, '.DS_Store'])('%s holds no lock', (owner) => {
  const lock = join(tempDir('lock'), 'lock');
  mkdirSync(lock);
  writeFileSync(join(lock, owner), '');
  expect(tryLock(lock)).not.toBeNull();
});
