import type { ChangedFile } from '@slipway/contracts';

const SOURCE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|rb|php|cs|swift|c|cc|cpp|h|sh|sql|html|vue|svelte)$/i;

/** One NUL byte makes git call a file binary and leave it out of the diff, though it may still run. */
export function unreadableSources(changes: readonly Pick<ChangedFile, 'path' | 'status' | 'binary'>[]): string[] {
  return changes
    .filter(({ path, status, binary }) => binary && status !== 'deleted' && SOURCE.test(path))
    .map(({ path }) => `${path} is source code that git takes for binary, so it is in no diff and was not scanned for secrets.`);
}
