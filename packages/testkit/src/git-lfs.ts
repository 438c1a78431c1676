import { delimiter, dirname } from 'node:path';
import { findGitLfs } from '@slipway/programs';

/** Puts git-lfs on this test file's PATH. Its folder goes last, because it may hold another git. */
export async function needGitLfs(): Promise<void> {
  process.env.PATH += delimiter + dirname(await findGitLfs(process.env));
}
