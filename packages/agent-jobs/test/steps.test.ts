import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diskBlobs, tempDir } from '@slipway/testkit';
import { checksOf } from '../src/gate-command';
import { Handoff, MAX_HANDOFF_BYTES } from '../src/handoff';

const GOOD = '{"item": "a", "ok": true}';
const BAD = '{"item": "b", "ok": false, "note": "no"}';

test.each([
  ['a list', `[${GOOD}, ${BAD}]`, 0, [true, false]],
  ['one check a line', `${GOOD}\r\n${BAD}\r\n`, 1, [true, false]],
  ['an object of checks', `{"checks": [${GOOD}]}`, 0, [true]],
  ['good checks and a bad exit', GOOD, 1, [true, false]],
  ['nothing', '', 0, [false]],
  ['prose', 'all fine', 0, [false]],
  ['a word for ok', '{"item": "a", "ok": "false"}', 0, [false]],
])("a gate's command that prints %s", (_, stdout, exitCode, expected) => {
  const result = { ending: 'exited', exitCode, stdout, stderr: '' } as Parameters<typeof checksOf>[1];
  expect(checksOf('gate', result).map(({ ok }) => ok)).toEqual(expected);
});

describe('the hand-off folder', () => {
  const blobs = diskBlobs();
  const opened = async (ref: Parameters<Handoff['open']>[0] = null) => {
    const handoff = new Handoff(tempDir('bench'), blobs);
    await handoff.open(ref);
    return handoff;
  };

  test("reaches another worker byte for byte, without Slipway's own files", async () => {
    const bytes = Buffer.from([0, 255, 13, 10]);
    const first = await opened();
    for (const folder of ['deep', '.slipway']) {
      mkdirSync(join(first.dir, folder));
      writeFileSync(join(first.dir, folder, 'é x'), bytes, { mode: 0o755 });
    }
    const { dir } = await opened(await first.pack());
    const file = join(dir, 'deep/é x');
    expect([readdirSync(dir), readFileSync(file), statSync(file).mode & 0o100]).toEqual([['deep'], bytes, 0o100]);
  });

  test('takes no link, and nothing past its limit', async () => {
    const handoff = await opened();
    symlinkSync('large', join(handoff.dir, 'a-link'));
    writeFileSync(join(handoff.dir, 'large'), '');
    truncateSync(join(handoff.dir, 'large'), MAX_HANDOFF_BYTES + 1);
    expect((await handoff.faults()).map(({ item }) => item)).toEqual(['a-link', 'hand-off folder']);
    await expect(handoff.pack()).rejects.toThrow('takes no links');
  });
});
