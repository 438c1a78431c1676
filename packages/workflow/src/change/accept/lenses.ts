import {
  changedPaths,
  type Change,
  type ChangedFile,
  type JobPurpose,
  Lens,
  type ReviewPart,
} from '@slipway/contracts';
import { tasksOf } from '../planning/request';
import type { ChangeRun } from '../state';

/** What one reviewer reads: one part of the change, through one lens. */
export interface ReviewUnit {
  purpose: JobPurpose;
  lens: Lens;
  part: ReviewPart;
}

/** Every part of the change through every lens. Only all of them together can approve it. */
export function reviewUnitsOf(run: ChangeRun, change: Change): ReviewUnit[] {
  const part_bytes = run.settings.limits.review_part_bytes;
  const parts = splitChange(change.files, part_bytes);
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
export function splitChange(files: readonly ChangedFile[], maxBytes: number): ReviewPart[] {
  const parts: { files: ChangedFile[]; bytes: number; slice: ReviewPart['slice'] }[] = [];
  for (const file of files) {
    const last = parts.at(-1);
    const slices = Math.ceil(file.patch_bytes / maxBytes);
    if (slices > 1) {
      for (let number = 1; number <= slices; number++)
        parts.push({ files: [file], bytes: Infinity, slice: { number, slices } });
    } else if (last && last.bytes + file.patch_bytes <= maxBytes) {
      last.files.push(file);
      last.bytes += file.patch_bytes;
    } else parts.push({ files: [file], bytes: file.patch_bytes, slice: null });
  }
  return parts.map((part, index) => ({
    number: index + 1,
    of: parts.length,
    files: changedPaths(part.files),
    slice: part.slice,
  }));
}
