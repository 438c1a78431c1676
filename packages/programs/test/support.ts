import { once } from 'node:events';
import { chmodSync, existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { tempDir } from '@slipway/testkit';
import { buildSync } from 'esbuild';
import { execa } from 'execa';
import which from 'which';

let bundle;
const children = [];

afterEach(() => Promise.all(children.splice(0).map((child) => (child.kill('SIGKILL'), child))));

/** Starts driver.ts, and waits for its answer. */
export async function drive(args, options) {
  if (!bundle) {
    const dir = tempDir('driver');
    chmodSync(dir, 0o755);
    bundle = join(dir, 'driver.mjs');
    const banner = {
      js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);",
    };
    const entryPoints = [fileURLToPath(new URL('driver.ts', import.meta.url))];
    buildSync({ entryPoints, outfile: bundle, bundle: true, platform: 'node', format: 'esm', banner });
  }
  const child = execa(process.execPath, [bundle, ...args], { cwd: '/', extendEnv: false, reject: false, ...options });
  children.push(child);
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    child.then(({ stdout }) => [stdout]),
  ]);
  if (!line) throw new Error((await child).stderr);
  return { child, answer: JSON.parse(line) };
}

/** A folder for PATH that holds only these of the machine's programs, and these shell scripts. */
export function pathWith(programs, scripts = {}) {
  const dir = tempDir('path');
  for (const name of programs) symlinkSync(which.sync(name), join(dir, name));
  for (const [name, text] of Object.entries(scripts))
    writeFileSync(join(dir, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  return dir;
}

export async function until(condition) {
  while (!(await condition())) await sleep(20);
}

export const testIf = (condition) => (condition ? test : test.skip);
export const isRoot = process.getuid() === 0;
export const hasSystemPostgres = existsSync('/usr/lib/postgresql');
