import { createRequire } from 'node:module';
import { execa } from 'execa';
import type * as Playwright from 'playwright-core';

// It reads its own files by path, so it has to stay out of the benchmark's bundle.
const { chromium }: typeof Playwright = createRequire(import.meta.url)('playwright-core');

export async function launch(): Promise<Playwright.Browser> {
  const { stdout: executablePath } = await execa('sh', ['-c', 'command -v chromium'], { reject: false });
  if (!executablePath) throw new Error('There is no chromium on PATH. On Debian: apt-get install chromium');
  return chromium.launch({ executablePath, env: { PATH: process.env.PATH! } });
}
