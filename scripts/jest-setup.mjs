import { chmodSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup() {
  process.env.SLIPWAY_TEST_DIR = mkdtempSync(join(tmpdir(), 'slipway-test-'));
  // Some tests run the product as another user.
  chmodSync(process.env.SLIPWAY_TEST_DIR, 0o755);
}
