import { JobFailed, type Reference } from '@slipway/contracts';
import { applyPatch, type GitMirror, type Tree } from '@slipway/git';
import type { TestSource } from '@slipway/test-trees';

/** Brings the files of the real change into the mirror. */
export async function resolveReference(mirror: GitMirror, base: string, reference: Reference): Promise<TestSource> {
  if (reference.type === 'commit') {
    await mirror.repository.ensureCommit(reference.commit);
    return { tree: (await mirror.history.show(reference.commit)).tree };
  }
  const apply = async (onto: string, field: 'patch' | 'test_patch'): Promise<Tree> => {
    const applied = await applyPatch(mirror, onto, reference[field]);
    if (applied.type === 'applied') return applied.tree;
    throw new JobFailed('bad_input', `Its ${field} does not apply to its base_commit: ${applied.reason}`);
  };
  const withoutTests = await apply(base, 'patch');
  const tree = await apply(withoutTests, 'test_patch');
  const testPaths = await mirror.changedPaths(withoutTests, tree);
  return { tree, testPaths, codePaths: await mirror.changedPaths(base, withoutTests) };
}
