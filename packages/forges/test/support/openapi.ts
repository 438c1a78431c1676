import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir, withLock } from '@slipway/programs';
import { execa } from 'execa';

/** GitHub's official description of its REST API. */
export const githubDescription = () => fileOf('openapi', '24.0.0', 'package/generated/api.github.com.json');

/** GitHub's official GraphQL schema, as introspection gives it. */
export const githubGraphqlSchema = () => fileOf('graphql-schema', '16.0.0', 'package/schema.json');

/** These packages are large, one of them 398 MB. So they are no dependencies, and only one file of each is kept. */
async function fileOf(name: string, version: string, file: string) {
  const kept = join(cacheDir(process.env), `github-${name}-${version}.json`);
  await withLock(`${kept}.lock`, async () => {
    if (existsSync(kept)) return;
    const cwd = `${kept}.work`;
    mkdirSync(cwd, { recursive: true });
    try {
      const { stdout } = await execa(
        'npm',
        ['pack', '--silent', '--cache', join(cwd, 'npm'), `@octokit/${name}@${version}`],
        {
          cwd,
        },
      );
      await execa('tar', ['-xzf', stdout.trim(), file], { cwd });
      renameSync(join(cwd, file), kept);
    } finally {
      rmSync(cwd, { recursive: true });
    }
  });
  return JSON.parse(readFileSync(kept, 'utf8'));
}
