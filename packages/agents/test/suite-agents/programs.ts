import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir, withLock } from '@slipway/programs';
import { tempDir } from '@slipway/testkit';
import { execa } from 'execa';

const CLAUDE_CODE = '2.1.358';
const CODEX = '0.177.3';
const GEMINI_CLI = '0.72.0';
const OPENCODE = '1.19.5';

/** Installs the pinned Claude Code and Codex into the cache, once, and returns the folder to put on PATH. */
export function installAgentPrograms() {
  return install(`claude-${CLAUDE_CODE}-codex-${CODEX}`, {
    packages: [`@anthropic-ai/claude-code@${CLAUDE_CODE}`, `@openai/codex@${CODEX}`],
    installScript: '@anthropic-ai/claude-code/install.cjs',
    programs: ['claude', 'codex'],
  });
}

/** The same for Gemini CLI and OpenCode. */
export function installAcpPrograms() {
  return install(`gemini-${GEMINI_CLI}-opencode-${OPENCODE}`, {
    packages: [`@google/gemini-cli@${GEMINI_CLI}`, `opencode-ai@${OPENCODE}`],
    installScript: 'opencode-ai/postinstall.mjs',
    programs: ['gemini', 'opencode'],
  });
}

async function install(name, { packages, installScript, programs }) {
  const dir = join(cacheDir(process.env), 'test-agents', name);
  const bin = join(dir, 'node_modules/.bin');
  const complete = join(dir, 'complete');
  mkdirSync(dir, { recursive: true });
  await withLock(`${dir}.lock`, async () => {
    if (existsSync(complete)) return;
    await execa('npm', ['install', '--prefix', dir, '--ignore-scripts', '--no-audit', '--no-fund', ...packages], {
      cwd: dir,
    });
    const bare = { cwd: dir, extendEnv: false, env: { PATH: process.env.PATH, HOME: tempDir('home') } };
    await execa(process.execPath, [join('node_modules', installScript)], bare);
    for (const program of programs) await execa(join(bin, program), ['--version'], bare);
    writeFileSync(complete, '');
  });
  return bin;
}
