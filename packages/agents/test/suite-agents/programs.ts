import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir, withLock } from '@slipway/programs';
import { tempDir } from '@slipway/testkit';
import { execa } from 'execa';

const CLAUDE_CODE = '2.1.358';
const CODEX = '0.177.3';

/** Installs the pinned Claude Code and Codex into the cache, once, and returns the folder to put on PATH. */
export async function installAgentPrograms() {
  const dir = join(cacheDir(process.env), 'test-agents', `claude-${CLAUDE_CODE}-codex-${CODEX}`);
  const bin = join(dir, 'node_modules/.bin');
  const complete = join(dir, 'complete');
  mkdirSync(dir, { recursive: true });
  await withLock(`${dir}.lock`, async () => {
    if (existsSync(complete)) return;
    const packages = [`@anthropic-ai/claude-code@${CLAUDE_CODE}`, `@openai/codex@${CODEX}`];
    await execa('npm', ['install', '--prefix', dir, '--ignore-scripts', '--no-audit', '--no-fund', ...packages], {
      cwd: dir,
    });
    const bare = { cwd: dir, extendEnv: false, env: { PATH: process.env.PATH, HOME: tempDir('home') } };
    await execa(process.execPath, ['node_modules/@anthropic-ai/claude-code/install.cjs'], bare);
    for (const program of ['claude', 'codex']) await execa(join(bin, program), ['--version'], bare);
    writeFileSync(complete, '');
  });
  return bin;
}
