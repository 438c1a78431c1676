// What reviewers were shown of a change.
import * as z from 'zod';

/** A changed file whose content is not in git's own diff. */
export const OpaqueFile = z.object({
  path: z.string(),
  kind: z.enum(['binary', 'lfs', 'submodule']),
  /** Whether it is text all the same, which Slipway put in the reviewers' diff. */
  readable: z.boolean(),
});
export type OpaqueFile = z.infer<typeof OpaqueFile>;

/** Recorded by the worker that wrote a reviewer's prompt, and never taken from the reviewer. */
export const Shown = z.object({
  /** The files whose diff, or whose slice of it, was in the prompt. */
  files: z.array(z.string()),
  opaque: z.array(OpaqueFile),
  /** Those of the `files` of which the prompt had only a summary. */
  summarised: z.array(z.string()).optional(),
});
export type Shown = z.infer<typeof Shown>;

/** About how much of a summarised file's diff is shown. */
export const SUMMARY_BYTES = 2000;

export function describeSummarisedFile(path: string): string {
  return `${path} is large, and is data, generated or deleted: review saw only the start and the end of its diff.`;
}

export function describeOpaqueFile({ path, kind, readable }: OpaqueFile): string {
  if (kind === 'submodule') return `${path} is a submodule: review was shown its commit id, and none of its files.`;
  if (readable) {
    const what = kind === 'lfs' ? 'text that is kept in Git LFS' : 'source code that git takes for binary';
    return `${path} is ${what}: review was shown it, but git's own diff hides it.`;
  }
  const what = kind === 'lfs' ? 'in Git LFS, and binary or too large to show' : 'binary';
  return `${path} is ${what}: its content is in no diff for review, and was not scanned for secrets.`;
}
