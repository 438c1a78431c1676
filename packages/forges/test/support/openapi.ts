import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir, withLock } from '@slipway/programs';
import { execa } from 'execa';

const VERSION = '24.0.0';
const FILE = 'package/generated/api.github.com.json';

/** GitHub's official description. The package is 398 MB, so it is no dependency, and only one file of it is kept. */
export async function githubDescription() {
  const kept = join(cacheDir(process.env), `github-openapi-${VERSION}.json`);
  await withLock(`${kept}.lock`, async () => {
    if (existsSync(kept)) return;
    const cwd = `${kept}.work`;
    mkdirSync(cwd, { recursive: true });
    try {
      const { stdout } = await execa(
        'npm',
        ['pack', '--silent', '--cache', join(cwd, 'npm'), `@octokit/openapi@${VERSION}`],
        {
          cwd,
        },
      );
      await execa('tar', ['-xzf', stdout.trim(), FILE], { cwd });
      renameSync(join(cwd, FILE), kept);
    } finally {
      rmSync(cwd, { recursive: true });
    }
  });
  return JSON.parse(readFileSync(kept, 'utf8'));
}
