import type { Versions } from '@slipway/gates';
import type { GitMirror } from '@slipway/git';

export async function versionsOf(mirror: GitMirror, from: string, to: string): Promise<Versions> {
  const [changes, filesBefore] = await Promise.all([mirror.changedFiles(from, to), mirror.list(from)]);
  return {
    changes,
    filesBefore,
    readBefore: (path) => mirror.read(from, path),
    readAfter: (path) => mirror.read(to, path),
  };
}
