import { count } from '@slipway/contracts';
import type { FileChange } from '@slipway/git';
import { readPatch } from './patch';
import { isLockFile, isTestPath } from './paths';

const MAX_LISTED = 30;

const TAG = /(?<![\w.'"-])(TODO|FIXME|XXX|HACK)(?![\w'"-])/;
const LOWER_CASE_TAG = /(?<=(?:\/\/|#|\/\*) ?)(todo|fixme)(?=[:(])/i;
const POSTPONED =
  /\b(for now|for the time being|temporary (hack|workaround|fix)|in a real (implementation|app|system))\b/i;
const NOT_IMPLEMENTED = /\b(not (yet )?implemented|NotImplemented(Error|Exception)|unimplemented!|todo!)/i;
// Only in comments: as names, these words belong to test doubles and form fields.
const PLACEHOLDER = /(?<=(?:^|\s)(?:\/\/|#|\/?\*) ?[\w ,]{0,80})\b(stub(bed)?|placeholder)\b/i;

/** What the added lines say is unfinished, for the reviewers to judge. */
export function newMarkers(changes: readonly FileChange[]): string[] {
  const patches = changes
    .filter(({ path }) => !isLockFile(path))
    .map(({ path, patch }) => ({ path, ...readPatch(patch) }));
  const moved = new Set(patches.flatMap(({ removed }) => removed.map((line) => line.trim())));
  const markers = patches.flatMap(({ path, added }) => {
    const patterns = [TAG, LOWER_CASE_TAG, POSTPONED, NOT_IMPLEMENTED, ...(isTestPath(path) ? [] : [PLACEHOLDER])];
    return added.flatMap(({ number, text }) => {
      const marker = patterns.map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
      return marker && !moved.has(text.trim()) ? [`${path}:${number} adds the marker "${marker}".`] : [];
    });
  });
  if (markers.length <= MAX_LISTED) return markers;
  return [...markers.slice(0, MAX_LISTED), `The change adds ${count(markers.length - MAX_LISTED, 'more marker')}.`];
}
