import { mkdirSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { pino } from 'pino';
import { Folders } from '../src/folders';

test('a worker that starts removes the prepared copies that nobody has used for a day', async () => {
  const preparedDir = tempDir('prepared');
  for (const [name, hours] of Object.entries({ recent: 23, old: 25 })) {
    const usedAt = new Date(Date.now() - hours * 3_600_000);
    mkdirSync(join(preparedDir, name));
    utimesSync(join(preparedDir, name), usedAt, usedAt);
  }
  await (await Folders.open({ workDir: tempDir('work'), preparedDir }, pino({ enabled: false }))).close();
  expect(readdirSync(preparedDir)).toEqual(['recent']);
});
