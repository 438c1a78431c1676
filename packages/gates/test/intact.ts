import { testsIntact } from '../src/index';
import { failures } from './changes';

/**
 * Runs the gate on `edits` to the files of `before`. An edit is a new text, null to delete, or `{ from }` for a rename.
 */
export async function runGate(before, edits, { verifyCommand = 'npm test', reasons = [] } = {}) {
  const after = { ...before };
  const changes = Object.entries(edits).map(([path, edit]) => {
    const old_path = edit?.from ?? null;
    after[path] = old_path ? before[old_path] : edit;
    if (old_path) delete after[old_path];
    if (!old_path && edit === before[path]) throw new Error(`The case does not change ${path}.`);
    const status = old_path ? 'renamed' : edit === null ? 'deleted' : path in before ? 'modified' : 'added';
    return { path, status, old_path, binary: false, patch: '', patch_bytes: 0 };
  });
  const reader = (files) => async (path) => files[path] ?? null;
  const result = await testsIntact({
    changes,
    verifyCommand,
    reasons,
    filesBefore: Object.keys(before),
    readBefore: reader(before),
    readAfter: reader(after),
  });
  return {
    ...result,
    objections: failures(result.checks)
      .map(({ note }) => note)
      .join('\n'),
  };
}
