import { rmSync } from 'node:fs';

const EXIT_DEADLINE_MS = 30_000;

/** Something that a test left open would keep Jest running for ever. That fails the run instead. */
function failOnLeak() {
  const open = process.getActiveResourcesInfo().join(', ');
  console.error(`The tests have ended, but these are still open: ${open}. To find them, add --detectOpenHandles.`);
  process.exit(1);
}

export default function teardown({ watch, watchAll }) {
  rmSync(process.env.SLIPWAY_TEST_DIR, { recursive: true, force: true, maxRetries: 3 });
  if (!watch && !watchAll) setTimeout(failOnLeak, EXIT_DEADLINE_MS).unref();
}
