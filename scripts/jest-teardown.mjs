import { rmSync } from 'node:fs';

export default function teardown() {
  rmSync(process.env.SLIPWAY_TEST_DIR, { recursive: true, force: true, maxRetries: 3 });
}
