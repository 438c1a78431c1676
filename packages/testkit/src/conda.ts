import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir, withLock } from '@slipway/programs';
import { execa } from 'execa';

/**
 * Fetches packages into the cache once, and returns the folder of their programs.
 * That folder may hold another git, so keep it off PATH.
 */
export async function fromCondaForge(
  name: string,
  packages: readonly string[],
  cache: string = cacheDir(process.env),
): Promise<string> {
  const dir = join(cache, `test-${name}`);
  await withLock(`${dir}.lock`, async () => {
    if (existsSync(join(dir, 'installed'))) return;
    rmSync(dir, { recursive: true, force: true });
    const where = ['--root-prefix', join(dir, 'mamba'), '--prefix', join(dir, 'env')];
    const what = ['--override-channels', '--channel', 'conda-forge', ...packages];
    await execa('micromamba', ['create', '--yes', '--quiet', ...where, ...what]).catch((cause: unknown) => {
      throw new Error(`Could not fetch ${packages.join(', ')} from conda-forge: is micromamba installed?`, { cause });
    });
    writeFileSync(join(dir, 'installed'), '');
  });
  return join(dir, 'env/bin');
}
