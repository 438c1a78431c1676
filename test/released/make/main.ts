import { mkdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../support/slipway';
import { recordInterface } from './interface';
import { recordStored } from './stored';

const PARTS: Record<string, (release: string, target: string) => Promise<void>> = {
  interface: recordInterface,
  stored: recordStored,
};

const [release, name = '', ...asked] = process.argv.slice(2);
if (!release || !/^v\d+$/.test(name) || asked.some((part) => !Object.hasOwn(PARTS, part))) {
  console.error(`Usage: scripts/release-fixtures BUILT_CHECKOUT vN [${Object.keys(PARTS).join('|')}]`);
  process.exit(2);
}

for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const target = join(ROOT, 'test/released', name, part);
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target, { recursive: true });
  await PARTS[part]!(realpathSync(release), target);
  console.log(`Wrote ${target}`);
}
