import * as z from 'zod';
import { orElse, word } from './fields';

const Sentence = z.string().trim().min(1);
// Models write `"id": 1` as often as `"id": "1"`.
const Id = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), Sentence);

const text = (description: string): z.ZodType<string> => orElse(z.string(), '').describe(description);
const maybe = <Schema extends z.ZodType>(schema: Schema, description: string): z.ZodType<z.output<Schema> | null> =>
  schema
    .nullish()
    .transform((value) => value ?? null)
    .describe(description);
const list = <Schema extends z.ZodType>(item: Schema, description: string): z.ZodType<z.output<Schema>[]> =>
  orElse(z.array(item), []).describe(description);

const Sentences = z.union([z.array(z.string()), z.string().transform((one) => [one])]);
const sentences = (description: string): z.ZodType<string[]> => orElse(Sentences, []).describe(description);

/** The fields of the roles that may find the request unclear. */
const DOUBTS = {
  assumptions: Sentences.nullish().describe(
    'Each choice that you made where the request could mean different things. The user reads them',
  ),
  question: z.string().nullish().describe('Only to stop and ask the user'),
};

/** Models fill in every field that they are shown, so "none" is none. */
export const saysNothing = (text: string): boolean =>
  /^(none|no|null|n\/a|no (question|assumption)s?)?\W*$/i.test(text.trim());

export function assumptionsOf({ assumptions }: { assumptions?: string[] | null | undefined }): string[] {
  return (assumptions ?? []).filter((text) => !saysNothing(text));
}

export const Envelope = z.object({
  status: word(['success', 'fail']).describe('"fail" only if you could not do the job at all; say why in summary'),
  summary: text('What you did or found, in a few sentences'),
  artifacts: list(
    z.string(),
    'Paths of files that you made for others to read, in the workspace or the hand-off folder',
  ),
  notes_for_next_agent: text('What the next agent needs to know and cannot see in the code'),
});
export type Envelope = z.infer<typeof Envelope>;

export const DIMENSIONS = ['constraint', 'code', 'correctness', 'performance', 'security'] as const;
export const Dimension = word(DIMENSIONS);

export const PlannerEnvelope = Envelope.extend({
  title: Sentence.describe('The change as a whole, in one line'),
  tasks: z.array(
    z.object({
      id: Id,
      title: Sentence,
      description: text('All that an agent who has read nothing else needs in order to do this task, tests included'),
      depends_on: maybe(
        z.array(Id),
        'Ids of the tasks whose code this one needs: [] for none. Left out, it follows the task before',
      ),
      files: list(z.string(), 'Files that it creates or changes'),
      repo: maybe(z.string(), 'The repository that it belongs to, where there are several'),
      criteria: list(Id, 'Ids of the acceptance criteria that it fulfils'),
    }),
  ),
  criteria: list(
    z.object({ id: Id, description: Sentence, dimension: maybe(Dimension, 'What kind of quality it is about') }),
    'Acceptance criteria: the Nth has the id vc-N',
  ),
  evaluation: text('What you found in the repository that shapes the plan'),
  design: text('The design that all tasks share: names, interfaces, data'),
  contract: text('Only where there are several repositories: all that one offers and another uses, exactly'),
  risks: sentences('What could go wrong'),
  ...DOUBTS,
});
export type PlannerEnvelope = z.infer<typeof PlannerEnvelope>;

export const TestChange = z.object({ file: Sentence, reason: Sentence });
export type TestChange = z.infer<typeof TestChange>;

/** `seen` is what the gate found, for which the agent's reason was needed. */
export const ExcusedTestChange = TestChange.extend({ seen: z.string().optional() });
export type ExcusedTestChange = z.infer<typeof ExcusedTestChange>;

export const CoderEnvelope = Envelope.extend({
  changed_files: z
    .array(z.string())
    .describe('Every file added, changed or deleted since this job began, from the repository root'),
  commit_message: text(
    "A commit message in the repository's style: a subject, and a body that says why if that is not plain",
  ),
  test_changes: list(
    TestChange,
    'Each file in which you changed, removed or skipped an old test, its data, or how tests and checks run, and why',
  ),
  concerns: sentences('Doubts that a reviewer should know of'),
  ...DOUBTS,
  learnings: list(
    z.object({ kind: z.string(), text: z.string() }),
    'What later work here should know; kind is pattern, gotcha or decision',
  ),
});
export type CoderEnvelope = z.infer<typeof CoderEnvelope>;

/** The coder's, when it revises a pull request. */
export const RevisionEnvelope = CoderEnvelope.extend({
  answers: list(
    z.object({
      id: Id.describe("The comment's id"),
      done: z.boolean().describe('True only if you changed files to do all that the comment asks'),
      reply: Sentence.describe(
        "What you did, or why not, or the answer to its question. The comment's author reads it",
      ),
    }),
    'One for each comment',
  ),
});
export type RevisionEnvelope = z.infer<typeof RevisionEnvelope>;

/** From best to worst. */
export const VERDICTS = ['APPROVED', 'NEEDS_CHANGES', 'CRITICAL_ISSUES'] as const;
export const Verdict = word(VERDICTS);
export type Verdict = z.infer<typeof Verdict>;

/** From least to most severe. */
export const SEVERITIES = ['MINOR', 'IMPORTANT', 'CRITICAL'] as const;

export const ReportedFinding = z.object({
  severity: word(SEVERITIES),
  title: Sentence.describe('The problem, in one line'),
  category: word(['bug', 'security', 'scope', 'tests', 'design', 'standards', 'performance']),
  file: maybe(z.string(), 'Path from the repository root'),
  line: maybe(z.int(), 'Line in the new version of the file'),
  detail: text('When it goes wrong, and what would put it right'),
  repeats: maybe(Id, 'The id of an earlier finding, if this is the same problem'),
});
export type ReportedFinding = z.infer<typeof ReportedFinding>;

/** CRITICAL and IMPORTANT findings block, and so does a missing requirement of any severity. */
export function isBlocking(finding: Pick<ReportedFinding, 'severity' | 'category'>): boolean {
  return finding.severity !== 'MINOR' || finding.category === 'scope';
}

export const ReviewerEnvelope = Envelope.extend({
  verdict: Verdict.describe('APPROVED if and only if no finding blocks'),
  findings: list(ReportedFinding, 'Every problem that you found'),
  dealt_with: z
    .array(z.string())
    .nullish()
    .describe('The ids of listed warnings and earlier minor findings that, as you have checked, no longer apply'),
});
export type ReviewerEnvelope = z.infer<typeof ReviewerEnvelope>;

/** Models write "none" in place of an object, too. */
const OfferedTest = z.preprocess(
  (value) => (typeof value === 'string' && saysNothing(value) ? null : value),
  z
    .object({
      path: text("A new test file that the repository's test command picks up, from the repository root"),
      content: text('All of that file'),
    })
    .nullable(),
);

export const TestedFinding = ReportedFinding.extend({
  test: OfferedTest.optional().describe('Only for a blocking fault in behaviour: a test that fails because of it'),
});
export type TestedFinding = z.infer<typeof TestedFinding>;

/** The reviewer's, when it reviews a change. */
export const ChangeReviewerEnvelope = ReviewerEnvelope.extend({
  findings: list(TestedFinding, 'Every problem that you found'),
});
export type ChangeReviewerEnvelope = z.infer<typeof ChangeReviewerEnvelope>;

export const Judgment = z
  .object({
    finding_id: Id,
    valid: z.boolean(),
    reason: Sentence.describe('The evidence in the code for your judgment'),
    ground: maybe(
      word(['false_positive', 'out_of_scope', 'by_design', 'suggestion', 'pre_existing']),
      'Required when valid is false',
    ),
    user_approval: maybe(Id, 'The id of the recorded scope change that covers this finding, if one does'),
    same_as: z
      .string()
      .nullish()
      .describe('The id of another finding or of a listed failure, if one fix of one fault settles both'),
    test_is_wrong: z
      .boolean()
      .nullish()
      .describe('True only if the finding is valid, and yet correct code would fail the test that is attached to it'),
  })
  .refine((judgment) => judgment.valid || judgment.ground !== null, {
    path: ['ground'],
    message: 'required when valid is false',
  });
export type Judgment = z.infer<typeof Judgment>;

export const AdjudicatorEnvelope = Envelope.extend({ judgments: z.array(Judgment).describe('One for each finding') });
export type AdjudicatorEnvelope = z.infer<typeof AdjudicatorEnvelope>;

export const CriterionResult = z.object({
  id: Id,
  result: word(['PASS', 'FAIL', 'SKIP']),
  evidence: Sentence.describe('The test, command or code that shows it'),
});
export type CriterionResult = z.infer<typeof CriterionResult>;

export const VerifierEnvelope = Envelope.extend({
  criteria: z.array(CriterionResult).describe('One for each criterion'),
  // Models give these two in many shapes, and none is worth another turn.
  dimensions: z
    .unknown()
    .optional()
    .describe(
      'Only under a contract: an object with, for each dimension, ' +
        'its `status` (pass or fail) and its `findings` (strings)',
    ),
  contract_failed: z
    .unknown()
    .optional()
    .describe('Only under a contract: false, or a sentence on why no rework of the code could meet it'),
});
export type VerifierEnvelope = z.infer<typeof VerifierEnvelope>;
