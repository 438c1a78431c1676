// Records what programs can rely on in a release: its schemas, `slipway/events`, its commands and how they end.
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { build, type Plugin } from 'esbuild';
import type { createProgram } from '../../../apps/cli/src/program';
import { describeCommands } from '../../compatibility/commands';
import { type EndingCode, recordEndings } from '../../compatibility/endings';
import { EVENTS_ENTRY, exportedNames } from '../../compatibility/exported-names';

const CLI_PARTS = `
export { createProgram } from './src/program';
export { conclude } from './src/follow/ending';
export { fail } from './src/failure';
export { BadInput, RunSummary } from '@slipway/contracts';`;

/** The commands' actions are imported when they are called, and none is called here. */
const withoutActions: Plugin = {
  name: 'without-actions',
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : null));
  },
};

async function loadCli(release: string): Promise<EndingCode & { createProgram: typeof createProgram }> {
  const outfile = join(tempDir('cli'), 'cli.mjs');
  await build({
    stdin: { contents: CLI_PARTS, resolveDir: join(release, 'apps/cli') },
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    loader: { '.md': 'text', '.yml': 'text' },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    plugins: [withoutActions],
  });
  return import(outfile);
}

export function writeJson(path: string, content: unknown): void {
  writeFileSync(path, `${JSON.stringify(content, null, 1)}\n`);
}

export async function recordInterface(release: string, target: string): Promise<void> {
  cpSync(join(release, 'schemas'), join(target, 'schemas'), { recursive: true });
  // As scripts/prepare builds it for the package.
  const outfile = join(target, 'events.js');
  await build({
    absWorkingDir: release,
    entryPoints: [EVENTS_ENTRY],
    outfile,
    bundle: true,
    external: ['zod'],
    format: 'esm',
  });
  writeJson(join(target, 'exported-names.json'), exportedNames(release));
  const cli = await loadCli(release);
  writeJson(join(target, 'commands.json'), describeCommands(cli.createProgram('0.0.0')));
  writeJson(join(target, 'endings.json'), await recordEndings(cli));
}
