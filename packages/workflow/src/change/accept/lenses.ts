import {
  changedPaths,
  type Change,
  type ChangedFile,
  type JobPurpose,
  Lens,
  type ReviewPart,
  SUMMARY_BYTES,
} from '@slipway/contracts';
import { tasksOf } from '../planning/request';
import type { ChangeRun } from '../state';
import { reviewSizeOf } from './review-size';

/** What one reviewer reads: one part of the change, through one lens. */
export interface ReviewUnit {
  purpose: JobPurpose;
  lens: Lens;
  part: ReviewPart;
}

/** Every part of the change through every lens. Only all of them together can approve it. */
export function reviewUnitsOf(run: ChangeRun, change: Change): ReviewUnit[] {
  const part_bytes = run.settings.limits.review_part_bytes;
  const parts = splitChange(change.files, part_bytes, reviewSizeOf(run, change).summarised);
  return lensesOf(run, change).flatMap((lens) =>
    parts.map((part) => ({
      purpose: { type: 'review', head: change.commit, lens, part: part.number, parts: part.of, part_bytes },
      lens,
      part,
    })),
  );
}

export function lensesOf(run: ChangeRun, change: Change): Lens[] {
  const applies: Record<Lens, boolean> = {
    general: true,
    security: true,
    standards: (run.inspection?.rule_files.length ?? 0) > 0,
    integration: tasksOf(run).length >= 3 || change.files.length >= 5,
    spec: change.delta_spec,
  };
  return Lens.options.filter((lens) => applies[lens]);
}

/** Neighbouring files stay together, up to `maxBytes` of patch. A larger file is cut into slices. */
export function splitChange(
  files: readonly ChangedFile[],
  maxBytes: number,
  summarised: ReadonlySet<string> = new Set(),
): ReviewPart[] {
  const parts: { files: ChangedFile[]; bytes: number; slice: ReviewPart['slice'] }[] = [];
  for (const file of files) {
    const last = parts.at(-1);
    const bytes = summarised.has(file.path) ? Math.min(SUMMARY_BYTES, maxBytes) : file.patch_bytes;
    const slices = Math.ceil(bytes / maxBytes);
    if (slices > 1) {
      for (let number = 1; number <= slices; number++)
        parts.push({ files: [file], bytes: Infinity, slice: { number, slices } });
    } else if (last && last.bytes + bytes <= maxBytes) {
      last.files.push(file);
      last.bytes += bytes;
    } else parts.push({ files: [file], bytes, slice: null });
  }
  return parts.map((part, index) => {
    const inSummary = part.files.map(({ path }) => path).filter((path) => summarised.has(path));
    return {
      number: index + 1,
      of: parts.length,
      files: changedPaths(part.files),
      slice: part.slice,
      ...(inSummary.length > 0 && { summarised: inSummary }),
    };
  });
}
