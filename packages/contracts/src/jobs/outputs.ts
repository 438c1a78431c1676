// The outputs that several kinds of job share.
import * as z from 'zod';
import { BlobRef, Commit } from '../code';
import { ExcusedTestChange, ReportedFinding, TestChange, Verdict } from '../envelopes';
import { AttachedTest } from '../finding-tests';
import { Learning } from '../learning';
import { CommentReply } from '../pulls/feedback';
import { RawEnvelope } from './inputs';

/** What a writing agent left. `commit` is the job's `at` when nothing changed. */
export const Work = z.object({
  commit: Commit,
  summary: z.string(),
  notes: z.string(),
  changed_files: z.array(z.string()),
  /** Deleted or weakened tests that the agent gave a reason for. */
  test_changes: z.array(ExcusedTestChange),
  /** All its reasons for changes to tests and checks. Only a run of those shows which are needed. */
  test_reasons: z.array(TestChange).optional(),
  /** Sentences for the reviewers: concerns, new TODO markers, files outside the task's list. */
  for_review: z.array(z.string()),
  risks: z.array(z.string()),
  learnings: z.array(Learning).optional(),
  /** Of a revision's task: one for each comment. */
  answers: z.array(CommentReply).optional(),
});
export type Work = z.infer<typeof Work>;

export const ReviewReport = z.object({
  verdict: Verdict,
  summary: z.string(),
  findings: z.array(ReportedFinding.extend({ tests: z.array(AttachedTest).optional() })),
  /** The ids of the plan's warnings, and of earlier minor findings, that no longer apply. */
  dealt_with: z.array(z.string()).optional(),
});
export type ReviewReport = z.infer<typeof ReviewReport>;

/** What one of a workflow's own steps left. `work` is null if it changed no file. */
export const StepResult = z.object({ envelope: RawEnvelope, work: Work.nullable(), handoff: BlobRef.nullable() });
export type StepResult = z.infer<typeof StepResult>;
