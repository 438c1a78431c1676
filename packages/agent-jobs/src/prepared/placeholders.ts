// A set-up whose inputs are known is run where no other file has its contents. So its copy cannot hold anything of a
// file that a change may edit, and a set-up that reads such a file after all gives itself away.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Site } from './site';

const MARK = 'SLIPWAY_NO_SETUP_INPUT';
const MARKED_PATH = new RegExp(`${MARK} ([^\\n]{1,200}?) ${MARK}`);

export async function writePlaceholders(
  { mirror, workspace }: Site,
  isInput: (path: string) => boolean,
): Promise<void> {
  for (const { path, kind } of await mirror.entries(workspace.at)) {
    // Not empty: an empty file builds, and passes as a test. This one is a syntax error in any language.
    if (kind === 'file' && !isInput(path)) await writeFile(join(workspace.dir, path), `)]} ${MARK} ${path} ${MARK}\n`);
  }
}

/** The file whose placeholder is in `text`, if there is one. */
export function placeholderIn(text: string): string | undefined {
  return MARKED_PATH.exec(text)?.[1];
}
