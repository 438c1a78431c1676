import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { execa } from 'execa';
import { withLock } from '@slipway/programs';
import { ROOT } from '../support/slipway';

export const SLOW_MS = 1_200_000;

/** Packs this checkout, and returns the path of the tarball, which any user can read. */
export async function packTarball(): Promise<string> {
  const dir = tempDir('packages');
  chmodSync(dir, 0o755);
  // turbo runs the tests through pnpm, and scripts/prepare does nothing under pnpm's user agent.
  const options = { cwd: ROOT, env: { npm_config_user_agent: undefined } };
  // Packing writes the checkout's dist/, so two test files must not do it at once.
  const { stdout } = await withLock(join(process.env.SLIPWAY_TEST_DIR!, 'pack.lock'), () =>
    execa('npm', ['pack', '--silent', '--pack-destination', dir], options),
  );
  return join(dir, stdout.trim());
}
