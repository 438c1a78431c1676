// The briefs of those who judge a change. What lenses and rounds share comes first, where a provider can cache it.
import {
  AdjudicatorEnvelope,
  ChangeReviewerEnvelope,
  VerifierEnvelope,
  type JobInput,
  type JudgingJob,
  type Lens,
  type ReviewPart,
} from '@slipway/contracts';
import adjudicator from '../../prompts/adjudicator.md';
import contractVerify from '../../prompts/contract/verify.md';
import general from '../../prompts/lenses/general.md';
import integration from '../../prompts/lenses/integration.md';
import security from '../../prompts/lenses/security.md';
import spec from '../../prompts/lenses/spec.md';
import standards from '../../prompts/lenses/standards.md';
import reviewer from '../../prompts/reviewer.md';
import verifier from '../../prompts/verifier.md';
import { baseFailuresSection } from './base-failures';
import { commandsForJudge, type LogPaths, resultsSection } from './commands';
import { answeredFeedbackSections } from './feedback';
import { testsForAdjudicator } from './finding-tests';
import { bullets, paragraphs, section } from './markup';
import { outlineSections, runSections } from './run-sections';
import type { Brief, BriefContext } from '../types';
import { criteriaSection, describeFindings, goalSection, NO_FIELDS, NOT_PASSED_ON, rulesSection } from './sections';

const LENSES: Record<Lens, string> = { general, security, standards, integration, spec };

/** A change, or a part of it, as a prompt shows it. */
export interface ShownChange {
  /** From the base to the job's commit or, if there is a `since`, to the commit that was last reviewed. */
  diff: string;
  /** From the commit that was last reviewed to the job's. */
  since?: string | undefined;
  /** Where there is no `since` for it: the paths that have changed after the last review. */
  changedSince?: readonly string[] | undefined;
}

type ContextWithChange = BriefContext & ShownChange;

const JUDGE = { ...NO_FIELDS, writes: false, unusedFields: NOT_PASSED_ON };

export function reviewBrief(
  job: JobInput<'review'>,
  context: ContextWithChange & { files: readonly string[] },
): Brief<ChangeReviewerEnvelope> {
  const { lens, criteria, part } = job;
  const prompt = paragraphs(
    rulesSection(context.rules),
    background(
      job,
      'What was foreseen to go wrong. Put in `dealt_with` the id of each that the change as a whole rules out.',
    ),
    section('Changed files', 'Every path that the whole change touches.', part.of > 1 ? bullets(context.files) : ''),
    changeSections(job, context, describePart(part)),
    section(
      'Points to check',
      'Raised by the authors and by the gates. They are leads, not findings: look at each.',
      bullets(job.for_review),
    ),
    section(
      'Earlier findings',
      'From earlier rounds. Check in the code that each fixed one really is. ' +
        'Raise a dismissed one again only if you can show that its judgment is wrong, and a waived one never. ' +
        'When you report one of these again, put its id in `repeats`. ' +
        'Put in `dealt_with` the id of each noted one that no longer applies.',
      describeFindings(job.earlier.filter(({ source }) => source !== 'criterion')),
    ),
    LENSES[lens].trim(),
  );
  return { ...JUDGE, role: 'reviewer', lens, system: reviewer, prompt, schema: ChangeReviewerEnvelope, criteria };
}

export function criteriaBrief(job: JobInput<'criteria'>, context: ContextWithChange): Brief<VerifierEnvelope> {
  const { criteria } = job;
  const prompt = paragraphs(
    job.contract ? contractVerify.trim() : '',
    background(job, 'What was foreseen to go wrong. Try each that a criterion covers.'),
    changeSections(job, context, ''),
    section(
      'Earlier failures',
      'Criteria that were not met in an earlier round, and why. Try each of these cases again.',
      describeFindings(job.earlier.filter(({ source }) => source === 'criterion')),
    ),
    `Judge the change, and report exactly one result for each of ${criteria.map(({ id }) => id).join(', ')}.`,
  );
  const unusedFields = [...NOT_PASSED_ON, ...(job.contract ? [] : ['dimensions', 'contract_failed'])];
  return { ...JUDGE, role: 'verifier', unusedFields, system: verifier, prompt, schema: VerifierEnvelope, criteria };
}

export function adjudicateBrief(
  job: JobInput<'adjudicate'>,
  context: ContextWithChange & { logs?: LogPaths },
): Brief<AdjudicatorEnvelope> {
  const { criteria, findings, proven = [] } = job;
  const prompt = paragraphs(
    rulesSection(context.rules),
    background(job, 'What was foreseen to go wrong.'),
    job.scope_changes.length > 0 ? '' : 'The user has recorded no scope change.',
    changeSections(job, context, ''),
    section(
      'Earlier findings',
      'From earlier rounds, or minor. Give no judgment on these.',
      describeFindings(job.earlier),
    ),
    section(
      'Failures',
      'Failed tests and unmet criteria of this commit. They go to the fixer whatever you say, so give no judgment ' +
        'on them. They are evidence: a finding that names the cause of one is valid.',
      describeFindings(proven),
    ),
    section('Findings', 'Report exactly one judgment for each of these ids.', describeFindings(findings)),
    testsForAdjudicator(findings),
    resultsSection(job, context.logs),
  );
  return {
    ...JUDGE,
    role: 'adjudicator',
    system: adjudicator,
    prompt,
    schema: AdjudicatorEnvelope,
    criteria,
    findings,
  };
}

function background(job: JudgingJob, aboutWarnings: string): string {
  return paragraphs(
    commandsForJudge(job),
    baseFailuresSection(job),
    goalSection(job),
    answeredFeedbackSections(job),
    criteriaSection(job.criteria, 'The change must meet these.'),
    outlineSections(job, aboutWarnings),
    runSections(job),
  );
}

/** The first section is word for word that of the round before, so only the second can say that it is outdated. */
function changeSections(
  { base }: JudgingJob,
  { diff, since, changedSince = [] }: ShownChange,
  aboutPart: string,
): string {
  return paragraphs(
    section(
      'The diff',
      'The working directory holds the repository with the whole change made, ' +
        `and \`git show ${base}:PATH\` prints a file as it was before. ${aboutPart}`.trimEnd(),
      diff,
    ),
    section(
      'Changes since',
      'The diff above is the change as it was last reviewed, and this was done on top of it. The change is now both ' +
        'together, and your report is about all of it. Report nothing that this has removed or mended, and take ' +
        'line numbers from the working directory.',
      since ?? '',
    ),
    section(
      'Files changed since',
      'These have changed after the last review. Your report is still about all of the diff above.',
      bullets(changedSince),
    ),
  );
}

function describePart({ number, of, slice }: ReviewPart): string {
  if (of === 1) return 'Read all of it.';
  return [
    'The change is too large for one review. ' +
      `This is part ${number} of ${of}, and other reviewers read the other parts.`,
    ...(slice
      ? [`It is slice ${slice.number} of ${slice.slices} of one file's diff, and may begin or end within a hunk.`]
      : []),
    'Read all of this part. Before you call anything missing, look for it in the working directory.',
  ].join(' ');
}
