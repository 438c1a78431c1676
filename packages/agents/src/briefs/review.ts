import {
  AdjudicatorEnvelope,
  ReviewerEnvelope,
  VerifierEnvelope,
  type AgentJob,
  type JobInput,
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
import { bullets, paragraphs, section } from './markup';
import type { Brief, BriefContext } from '../types';
import {
  commandsSection,
  criteriaSection,
  describeFindings,
  goalSection,
  NO_FIELDS,
  rulesSection,
  scopeSection,
} from './sections';

const LENSES: Record<Lens, string> = { general, security, standards, integration, spec };

type ContextWithDiff = BriefContext & { diff: string };

export function reviewBrief(
  job: JobInput<'review'>,
  { rules, diff, files }: ContextWithDiff & { files: readonly string[] },
): Brief<ReviewerEnvelope> {
  const { lens, criteria } = job;
  const prompt = paragraphs(
    `Review the change below. ${describeWorkingDirectory(job)}`,
    LENSES[lens].trim(),
    goalSection(job),
    criteriaSection(criteria, 'The change must meet these.'),
    scopeSection(job),
    rulesSection(rules),
    section(
      'Points to check',
      'Raised by the authors and by the gates. They are leads, not findings: look at each.',
      bullets(job.for_review),
    ),
    section(
      'Earlier findings',
      'From earlier rounds. Check in the code that each fixed one really is. ' +
        'Raise a dismissed one again only if you can show that its judgment is wrong, and a waived one never. ' +
        'When you report one of these again, put its id in `repeats`.',
      describeFindings(job.earlier),
    ),
    section('Changed files', 'Every path that the whole change touches.', bullets(files)),
    section('The diff', describePart(job.part), diff),
  );
  return {
    ...NO_FIELDS,
    role: 'reviewer',
    lens,
    writes: false,
    system: reviewer,
    prompt,
    schema: ReviewerEnvelope,
    criteria,
  };
}

export function criteriaBrief(job: JobInput<'criteria'>, { diff }: ContextWithDiff): Brief<VerifierEnvelope> {
  const { criteria } = job;
  const prompt = paragraphs(
    `Judge whether the change below meets each acceptance criterion. ${describeWorkingDirectory(job)}`,
    job.contract ? contractVerify.trim() : '',
    criteriaSection(criteria, 'Report exactly one result for each of these ids.'),
    goalSection(job),
    scopeSection(job),
    commandsSection(job, 'Slipway runs these itself, in another checkout.'),
    section('The diff', '', diff),
  );
  return {
    ...NO_FIELDS,
    role: 'verifier',
    writes: false,
    system: verifier,
    prompt,
    schema: VerifierEnvelope,
    criteria,
  };
}

export function adjudicateBrief(
  job: JobInput<'adjudicate'>,
  { rules, diff }: ContextWithDiff,
): Brief<AdjudicatorEnvelope> {
  const { criteria, findings } = job;
  const prompt = paragraphs(
    `Judge the findings that reviewers raised against the change below. ${describeWorkingDirectory(job)}`,
    section('Findings', 'Report exactly one judgment for each of these ids.', describeFindings(findings)),
    goalSection(job),
    criteriaSection(criteria, 'The change must meet these.'),
    scopeSection(job) || 'The user has recorded no scope change.',
    rulesSection(rules),
    section('The diff', '', diff),
  );
  return {
    ...NO_FIELDS,
    role: 'adjudicator',
    writes: false,
    system: adjudicator,
    prompt,
    schema: AdjudicatorEnvelope,
    criteria,
    findings,
  };
}

function describeWorkingDirectory({ base }: AgentJob): string {
  return (
    'The working directory holds the repository with the change made, ' +
    `and \`git show ${base}:PATH\` prints a file as it was before.`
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
