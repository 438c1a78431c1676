import { changedPaths, SUMMARY_BYTES, type JudgingJob, type ReviewPart, type Shown } from '@slipway/contracts';
import type { JobEnvironment } from '@slipway/agent-jobs';
import type { GitMirror, ReadableDiff } from '@slipway/git';

/** How far a cut may move to reach the start of a line. Minified code has none in reach. */
const LINE_SEARCH_LENGTH = 500;

export interface Diff {
  diff: string;
  /** It leaves nothing of the change out. */
  isWhole: boolean;
}

export interface LoadedPart {
  diff: string;
  /** The record of what the part holds, from which the run checks that its reviews cover the change. */
  shown: Shown;
  /** Every path that the whole change touches. */
  allPaths: string[];
}

/**
 * Loads the patches of one part's files, and no others. Together the parts hold every character of the diff, but for
 * the files that they name as summarised.
 */
export async function loadPart(mirror: GitMirror, base: string, sha: string, part: ReviewPart): Promise<LoadedPart> {
  const changed = await mirror.changedFiles(base, sha);
  const paths = new Set(part.files);
  const wanted = changed.filter(({ path }) => paths.has(path));
  const diffs = await mirror.readableDiffs(base, sha, wanted);
  const summarised = diffs.map(({ path }) => path).filter((path) => part.summarised?.includes(path));
  const patch = diffs.map((file) => (summarised.includes(file.path) ? summaryOf(file) : file.patch)).join('');
  return {
    diff: part.slice ? sliceOf(patch, part.slice) : patch,
    shown: {
      files: diffs.map(({ path }) => path),
      opaque: diffs.flatMap(({ opaque }) => opaque ?? []),
      ...(summarised.length > 0 && { summarised }),
    },
    allPaths: changedPaths(changed),
  };
}

function summaryOf({ patch, patch_bytes }: ReadableDiff): string {
  const bytes = Buffer.from(patch);
  const start = bytes.subarray(0, SUMMARY_BYTES * 0.7).toString();
  const end = bytes.subarray(-SUMMARY_BYTES * 0.2).toString();
  const notice = `[This diff has ${patch_bytes} bytes, and its middle is left out. Sample the file to learn more.]`;
  // Whole lines, unless one line is all there is.
  return `${start.replace(/\n.{0,200}$/, '')}\n${notice}\n${end.replace(/^.*\n(?=.)/, '')}`;
}

export function sliceOf(patch: string, { number, slices }: NonNullable<ReviewPart['slice']>): string {
  const cut = (index: number): number => {
    const even = Math.ceil((patch.length * index) / slices);
    const lineEnd = index === 0 ? -1 : patch.slice(even, even + LINE_SEARCH_LENGTH).indexOf('\n');
    const at = even + lineEnd + 1;
    const splitsCharacter = (patch.codePointAt(at - 1) ?? 0) > 0xffff;
    return splitsCharacter ? at + 1 : at;
  };
  return patch.slice(cut(number - 1), cut(number));
}

/**
 * For agents that answer questions about a change and approve none of it: the diffs that fit, `priorityPaths` first,
 * and a list of the other files.
 */
export async function diffForContext(
  { job, mirror }: JobEnvironment<JudgingJob>,
  priorityPaths: readonly string[],
): Promise<Diff> {
  const files = await mirror.readableDiffs(job.base, job.at.sha);
  let bytesLeft = job.limits.review_part_bytes;
  const ranked = files.toSorted(
    (first, second) => Number(priorityPaths.includes(second.path)) - Number(priorityPaths.includes(first.path)),
  );
  const shown = new Set(
    ranked.filter(({ patch_bytes }) => patch_bytes <= bytesLeft && (bytesLeft -= patch_bytes) >= 0),
  );
  const patch = files.map((file) => (shown.has(file) ? file.patch : '')).join('');
  if (shown.size === files.length) return { diff: patch, isWhole: true };

  const others = files.filter((file) => !shown.has(file)).map(({ path, status }) => `${status}: ${path}`);
  const notice = 'The diff is too large to show whole. Read these changed files in the workspace:';
  return { diff: `${patch}\n${notice}\n${others.join('\n')}\n`, isWhole: false };
}
