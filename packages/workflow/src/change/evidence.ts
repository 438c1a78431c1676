// What is known of a run's head. Evidence belongs to one commit, so a new head starts with none.
import {
  AgentName,
  Assessment,
  AttachedTest,
  Change,
  CriterionResult,
  Finding,
  Lens,
  OldTests,
  OpaqueFile,
  Reviewer,
  ReviewReport,
  Sha,
  Shown,
  Verdict,
  Verification,
} from '@slipway/contracts';
import * as z from 'zod';

const Coverage = z.object({
  /** The files whose whole diff each lens was shown. */
  shown: z.partialRecord(Lens, z.array(z.string())),
  opaque: z.array(OpaqueFile),
  /** The files of which a lens was shown only a summary. */
  summarised: z.array(z.string()).optional(),
});
export type Coverage = z.infer<typeof Coverage>;

const Review = z.object({
  /** The commit that the reviewers read. */
  commit: Sha,
  verdict: Verdict,
  /** Every lens said APPROVED, and none had a blocking finding. */
  approved: z.boolean(),
  lenses: z.array(Lens),
  /** Left out in a review that an earlier release stored. */
  reviewers: z.array(Reviewer).optional(),
  /** Null in a review that the first release stored. */
  coverage: Coverage.nullable().default(null),
  /** The plan's warnings that a reviewer found dealt with. */
  dealt_with: z.array(z.string()).optional(),
});

export const Evidence = z.object({
  change: Change.nullable(),
  /** Whether a survey has found that the head's history may be pushed as it is. */
  is_candidate: z.boolean().default(false),
  verification: Verification.extend({ passed: z.boolean() }).nullable(),
  old_tests: OldTests.optional(),
  criteria: z.array(CriterionResult).nullable(),
  assessment: Assessment.nullable().default(null),
  /** `key` is that of the job which gave the report. */
  reports: z.array(
    ReviewReport.extend({ key: z.string(), lens: Lens, shown: Shown.optional(), agent: AgentName.optional() }),
  ),
  review: Review.nullable(),
  /** The fixer's summary, if it left this commit as it was. Empty for a credential that the commit's author kept. */
  stalled: z.string().nullable(),
  /** The approval of the head before a rebase. It carries over if the patch is still the same. */
  before_rebase: z
    .object({ patch_id: z.string(), review: Review, criteria: z.array(CriterionResult).nullable() })
    .nullable(),
});
export type Evidence = z.infer<typeof Evidence>;

export const NO_EVIDENCE: Evidence = {
  change: null,
  is_candidate: false,
  verification: null,
  criteria: null,
  assessment: null,
  reports: [],
  review: null,
  stalled: null,
  before_rebase: null,
};

/** For when the commands, or what they depend on, are no longer those that ran. */
export function withoutTestResults(evidence: Evidence): Evidence {
  return { ...evidence, verification: null, old_tests: undefined };
}

/** A finding with its history, by which the run can tell that fixes do not help. */
export const TrackedFinding = Finding.extend({
  appearances: z.int(),
  /** The numbers of the reviews in which it was valid. */
  valid_in: z.array(z.int()),
  /** The reviewers' tests that failed when it was upheld. */
  required_tests: z.array(AttachedTest).optional(),
});
export type TrackedFinding = z.infer<typeof TrackedFinding>;
