import type { Change } from '@slipway/contracts';
import type { FileChange } from './types';
import { patchId } from './diffs';
import { readableDiffs } from './readable-diffs';
import type { MirrorStore } from './store';

const DELTA_SPEC = /^openspec\/changes\/(archive\/)?[^/]+\/specs\/.+\.md$/;

export async function changes(store: MirrorStore, from: string, to: string): Promise<FileChange[]> {
  const diffs = await readableDiffs(store, { from, to, contextLines: 0 });
  return diffs.map(({ path, status, old_path, binary, patch }) => {
    return { path, status, old_path, binary, patch: binary && !/^@@ /m.test(patch) ? '' : patch };
  });
}

export async function describe(store: MirrorStore, base: string, sha: string): Promise<Change> {
  const [diffs, patch_id, tree] = await Promise.all([
    readableDiffs(store, { from: base, to: sha }),
    patchId(store.git, base, sha),
    store.git.text(['rev-parse', '--verify', `${sha}^{tree}`]),
  ]);
  return {
    commit: sha,
    tree,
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
