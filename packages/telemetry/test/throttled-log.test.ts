import { ThrottledLog } from '../src/index';

test('a lasting failure is logged once a minute, and does not hide that of another subject', () => {
  const entries: unknown[] = [];
  let now = 0;
  const log = new ThrottledLog({ warn: (fields: unknown) => void entries.push([now, fields]) }, () => now);

  for (; now <= 120_000; now += 1000) {
    log.warn({ job: 'a' }, new Error('Broken'), 'It failed.');
    if (now === 5000) log.warn({ job: 'b' }, new Error('Also broken'), 'It failed.');
  }

  expect(entries).toEqual([
    [0, { job: 'a', error: 'Broken' }],
    [5000, { job: 'b', error: 'Also broken' }],
    [60_000, { job: 'a', error: 'Broken' }],
    [120_000, { job: 'a', error: 'Broken' }],
  ]);
});
