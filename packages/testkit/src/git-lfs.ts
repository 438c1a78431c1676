import { delimiter, dirname } from 'node:path';
import { findGitLfs } from '@slipway/programs';

/** Puts git-lfs on this test file's PATH, as a user of LFS would have it. Last, so that it brings no other git. */
export async function needGitLfs(): Promise<void> {
  process.env.PATH += delimiter + dirname(await findGitLfs(process.env));
}
