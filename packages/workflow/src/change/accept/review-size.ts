// How much of a change reviewers are paid to read.
import { clip, SUMMARY_BYTES, type Change, type ChangedFile } from '@slipway/contracts';
import { paused, type Stop } from '../../engine/step';
import type { ChangeRun } from '../state';

const DEFAULT_MAX_BYTES = 1_500_000;
/** A data file with a smaller diff is read in full, unless the change is over the limit. */
const LARGE_BYTES = 100_000;

const DATA = /\.(csv|tsv|jsonl?|ndjson|geojson|xml|svg|snap|map|po|log)$/i;
const GENERATED = /[.-]lock(\.ya?ml)?$|(^|\/)go\.sum$|\.min\.(js|css)$|\.pb\.go$|_pb2\.py$/i;
/** These say what is installed and run, so padding one must not hide it. */
const MANIFEST = /(^|\/)(package\.json|composer\.json|pom\.xml)$/i;

function canSummarise({ path, status, patch_bytes }: ChangedFile): boolean {
  if (patch_bytes <= SUMMARY_BYTES) return false;
  return status === 'deleted' || ((DATA.test(path) || GENERATED.test(path)) && !MANIFEST.test(path));
}

const maxBytesOf = (run: ChangeRun): number => run.settings.limits.review_max_bytes ?? DEFAULT_MAX_BYTES;

/** The files that reviewers get in summary, largest first, and the bytes of diff that this leaves. */
export function reviewSizeOf(run: ChangeRun, { files }: Change): { summarised: Set<string>; bytes: number } {
  const summarised = new Set<string>();
  let bytes = files.reduce((sum, file) => sum + file.patch_bytes, 0);
  for (const file of largestFirst(files.filter(canSummarise))) {
    if (file.patch_bytes <= LARGE_BYTES && bytes <= maxBytesOf(run)) break;
    summarised.add(file.path);
    bytes -= file.patch_bytes - SUMMARY_BYTES;
  }
  return { summarised, bytes };
}

/** Null unless the change is too large to review. */
export function reviewSizeStop(run: ChangeRun, change: Change): Stop | null {
  const { summarised, bytes } = reviewSizeOf(run, change);
  if (bytes <= maxBytesOf(run)) return null;
  const largest = largestFirst(change.files.filter(({ path }) => !summarised.has(path)))
    .slice(0, 3)
    .map(({ path, patch_bytes }) => `${clip(path, 200)} (${patch_bytes})`);
  const reason = [
    `The change has ${bytes} bytes of diff to review, and the limit is ${maxBytesOf(run)}.`,
    `Its largest files are ${largest.join(', ')}.`,
    'Raise limits.review_max_bytes in the configuration and resume, or resume with --from and a smaller commit.',
  ].join(' ');
  return paused(reason, { type: 'resume', run_id: run.id });
}

function largestFirst(files: readonly ChangedFile[]): ChangedFile[] {
  return files.toSorted((first, second) => second.patch_bytes - first.patch_bytes);
}
