import {
  clip,
  CoderEnvelope,
  type HandOff,
  type JobInput,
  RevisionEnvelope,
  type WritingJob,
} from '@slipway/contracts';
import coder from '../../prompts/coder.md';
import conflictSteps from '../../prompts/conflicts.md';
import fixer from '../../prompts/fixer.md';
import reviseSteps from '../../prompts/revise.md';
import writingRules from '../../prompts/writing-rules.md';
import { baseFailuresSection } from './base-failures';
import { commandsForWriter, type LogPaths, resultsSection } from './commands';
import { commitStyleSections } from './commit-style';
import { answeredFeedbackSections, openFeedbackSections } from './feedback';
import { testsForFixer } from './finding-tests';
import { bullets, paragraphs, section } from './markup';
import { describeIncomingWork, describeRequest } from './request';
import type { Brief, BriefContext } from '../types';
import { knowledgeSection } from './knowledge';
import { outlineSections, runSections } from './run-sections';
import { criteriaSection, describeCriteria, describeFindings, NO_FIELDS, rulesSection } from './sections';

const MAX_HAND_OFFS = 10;
const MAX_HAND_OFF_LENGTH = 3000;
const MAX_SHARING_TASKS = 10;

const WRITER = { ...NO_FIELDS, writes: true, mayAsk: true, schema: CoderEnvelope };

export function codeBrief(job: JobInput<'code'>, context: BriefContext): Brief<CoderEnvelope> {
  const { task, goal } = job;
  // A task of a plan sees only its own criteria, so that its prompt does not grow with the plan.
  const criteria = goal === '' ? job.criteria : job.criteria.filter(({ id }) => task.criteria.includes(id));
  const title = task.description.startsWith(task.title) ? '' : task.title;
  const prompt = paragraphs(
    writingJobSections(job, context),
    section(
      'The request',
      job.is_only_task
        ? 'What the user asked for. Your task, below, is the only one, so it has to do all of this.'
        : 'What the user asked for. Your task, below, is a part of it. Other agents do the others, some right now.',
      task.description.includes(goal) ? '' : goal,
    ),
    outlineSections(job, 'What could go wrong. Guard against each that touches your task, unless the plan accepts it.'),
    runSections(job),
    knowledgeSection(job),
    section(
      'Earlier tasks',
      'Their work is already in your files. These are their own accounts of it.',
      describeHandOffs(job.hand_offs),
    ),
    section(
      'The task',
      'Do all of it and nothing else, in the repository in the working directory.',
      paragraphs(`Task ${task.id}`, title, task.description),
    ),
    section('Expected files', 'Change others only where the task needs it.', bullets(task.files)),
    taskCriteriaSections({ ...job, criteria }),
  );
  return { ...WRITER, role: 'coder', system: coder, prompt, task, criteria };
}

export function reviseBrief(job: JobInput<'code'>, context: BriefContext): Brief<RevisionEnvelope> {
  const { task, criteria } = job;
  const prompt = paragraphs(
    writingJobSections(job, context),
    section('The request', `\`git diff ${job.base} HEAD\` shows the pull request as it is.`, job.goal),
    runSections(job),
    knowledgeSection(job),
    '## Your job',
    reviseSteps.trim(),
    openFeedbackSections(job),
    taskCriteriaSections(job),
  );
  const comments = job.feedback?.comments ?? [];
  return { ...WRITER, role: 'coder', system: coder, schema: RevisionEnvelope, prompt, task, criteria, comments };
}

function taskCriteriaSections({ criteria, shared_criteria = [] }: JobInput<'code'>): string {
  const sharers = new Map(shared_criteria.map(({ id, tasks }) => [id, tasks.slice(0, MAX_SHARING_TASKS).join(', ')]));
  const shared = criteria
    .filter(({ id }) => sharers.has(id))
    .map(({ id, description }) => ({ id: `${id} (with task ${sharers.get(id)})`, description }));
  return paragraphs(
    criteriaSection(
      criteria.filter(({ id }) => !sharers.has(id)),
      'Your work must meet these, and a test must show each.',
    ),
    section(
      'Shared criteria',
      'Only the finished change has to meet these. Do and test the part that your task describes, and leave the rest.',
      describeCriteria(shared),
    ),
  );
}

export function fixBrief(job: JobInput<'fix'>, context: BriefContext & { logs?: LogPaths }): Brief<CoderEnvelope> {
  const { findings, criteria } = job;
  const prompt = paragraphs(
    fixerBackground(job, context),
    criteriaSection(criteria, 'The change must meet these after your fix.'),
    section('Earlier work', "Its authors' own accounts of the change so far.", describeHandOffs(job.hand_offs)),
    section(
      'Other findings',
      'These need no fix now. Do not bring back a fixed one.',
      describeFindings(job.earlier.filter(({ id }) => !findings.some((finding) => finding.id === id))),
    ),
    section(
      'Findings',
      'Each was judged valid, or is a failure that Slipway saw itself. Fix them all, in the working directory. ' +
        `\`git diff ${job.base} HEAD\` shows the change that they are about.`,
      describeFindings(findings),
    ),
    testsForFixer(findings),
    resultsSection(job, context.logs),
  );
  return { ...WRITER, role: 'fixer', system: fixer, prompt, criteria, findings };
}

export function resolveBrief(
  job: JobInput<'resolve'>,
  context: BriefContext & { conflicts: readonly string[] },
): Brief<CoderEnvelope> {
  const prompt = paragraphs(
    fixerBackground(job, context),
    '## Your job',
    conflictSteps.trim(),
    section('Conflicting files', '', bullets(context.conflicts)),
    section('The incoming work', 'What is being brought in.', describeIncomingWork(job.about)),
  );
  return { ...WRITER, role: 'fixer', system: fixer, prompt };
}

function fixerBackground(job: WritingJob, context: BriefContext): string {
  return paragraphs(
    writingJobSections(job, context),
    section('The request', 'What the user asked for. It is background: do not do it over.', describeRequest(job)),
    answeredFeedbackSections(job),
    outlineSections(job, 'What was foreseen to go wrong. One may explain a fault.'),
    runSections(job),
    knowledgeSection(job),
  );
}

function describeHandOffs(handOffs: readonly HandOff[]): string {
  const latest = handOffs.slice(-MAX_HAND_OFFS).map(({ id, title, summary, notes }) => {
    const account = [summary, notes].map((text) => clip(text, MAX_HAND_OFF_LENGTH));
    return paragraphs(id === '' ? title : `Task ${id}: ${title}`, ...account);
  });
  return paragraphs(
    handOffs.length > MAX_HAND_OFFS ? 'Only the latest are shown; `git log` has the others.' : '',
    ...latest,
  );
}

/** What holds for every writing job in this repository, whatever prompt the operator gives the role. */
export function writingJobSections(job: WritingJob, context: BriefContext): string {
  return paragraphs(
    writingRules.trim(),
    rulesSection(context.rules),
    commandsForWriter(job),
    section(
      'Protected paths',
      'A change to any of these fails the job.',
      bullets([...new Set(['.slipway.yml', ...job.protected])]),
    ),
    commitStyleSections(context),
    baseFailuresSection(job),
  );
}
