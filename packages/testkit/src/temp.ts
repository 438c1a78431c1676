import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new folder. Jest's global teardown removes the folder that all of them are in. */
export function tempDir(name: string): string {
  return realpathSync(mkdtempSync(join(process.env.SLIPWAY_TEST_DIR ?? tmpdir(), `${name}-`)));
}
