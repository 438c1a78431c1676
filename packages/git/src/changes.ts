import type { Change } from '@slipway/contracts';
import type { FileChange } from './types';
import { patchId } from './diffs';
import { readableDiffs } from './readable-diffs';
import type { Store } from './store';

const DELTA_SPEC = /^openspec\/changes\/(archive\/)?[^/]+\/specs\/.+\.md$/;

export async function changes(store: Store, from: string, to: string): Promise<FileChange[]> {
  const [reviewed, bare] = await Promise.all([readableDiffs(store, from, to), readableDiffs(store, from, to, 0)]);
  return reviewed.map(({ opaque: _, ...file }, index) => {
    const patch = bare[index]?.patch ?? '';
    return { ...file, patch: file.binary && !/^@@ /m.test(patch) ? '' : patch };
  });
}

export async function describe(store: Store, base: string, sha: string): Promise<Change> {
  const [diffs, patch_id] = await Promise.all([readableDiffs(store, base, sha), patchId(store.git, base, sha)]);
  return {
    commit: sha,
    patch_id,
    files: diffs.map(({ path, status, old_path, binary, patch_bytes }) => ({
      path,
      status,
      old_path,
      binary,
      patch_bytes,
    })),
    delta_spec: diffs.some((file) => file.status !== 'deleted' && DELTA_SPEC.test(file.path)),
  };
}
