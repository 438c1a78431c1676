import { clip, oneLine } from '@slipway/contracts';
import type { GitMirror } from './mirror';
import type { Tree } from './types';

export type AppliedPatch = { type: 'applied'; tree: Tree } | { type: 'refused'; reason: string };

/** Applies a unified diff to a revision with no checkout, so no path in it can lead a write anywhere else. */
export function applyPatch({ store }: GitMirror, revision: string, patch: string): Promise<AppliedPatch> {
  return store.withScratch(async ({ git }) => {
    await git.run(['read-tree', revision]);
    const { exitCode, stderr } = await git.runUnchecked(['apply', '--cached', '--whitespace=nowarn', '-'], patch);
    if (exitCode !== 0) return { type: 'refused', reason: clip(oneLine(stderr), 300) };
    return { type: 'applied', tree: await git.text(['write-tree']) };
  });
}
