import { PlannerEnvelope, ReviewerEnvelope, type JobInput } from '@slipway/contracts';
import contractPlan from '../../prompts/contract/plan.md';
import contractReview from '../../prompts/contract/review.md';
import planReviewer from '../../prompts/plan-reviewer.md';
import planner from '../../prompts/planner.md';
import splitting from '../../prompts/split.md';
import { baseFailuresSection } from './base-failures';
import { commandsForPlanner } from './commands';
import { bullets, paragraphs, section } from './markup';
import type { Brief, BriefContext } from '../types';
import { knowledgeSection } from './knowledge';
import { runSections } from './run-sections';
import {
  criteriaSection,
  describeCriteria,
  describePlan,
  goalSection,
  NO_FIELDS,
  NOT_PASSED_ON,
  rulesSection,
} from './sections';

const SPLIT_REVIEW =
  "It is split over several repositories, and a task's files are from the root of its own. Read them all. " +
  'A consumer sees only the repositories that its tasks depend on, so check that each depends on every provider ' +
  'that it uses, and that the contract in the header settles all that both sides must agree on.';

export function planBrief(job: JobInput<'plan'>, { rules }: BriefContext): Brief<PlannerEnvelope> {
  const { rejected, criteria, split_over } = job;
  const located = split_over.map(
    (name) => `${name}: ${name === job.repo.name ? 'the working directory' : `../${name}`}`,
  );
  const others = split_over.length > 0 ? ' and those beside it' : '';
  const prompt = paragraphs(
    split_over.length > 0 ? splitting.trim() : '',
    job.contract ? contractPlan.trim() : '',
    section('Repositories', 'The name of each, and where it is.', bullets(located)),
    rulesSection(rules),
    commandsForPlanner(job),
    baseFailuresSection(job),
    knowledgeSection(job),
    goalSection(job),
    criteriaSection(
      criteria,
      'Keep these ids and this wording, and name each id in the `criteria` of at least one task.',
    ),
    runSections(job),
    section(
      'The rejected plan',
      'An earlier plan for this request. Keep what was sound in it.',
      rejected ? paragraphs(describePlan(rejected.plan), describeCriteria(rejected.plan.criteria)) : '',
    ),
    section(
      'Reasons for the rejection',
      'Meet every one, and report the whole new plan, with the risks that it still has.',
      bullets(rejected?.reasons ?? []),
    ),
    `Study the repository in the working directory${others}, and plan the request.`,
  );
  return {
    ...NO_FIELDS,
    role: 'planner',
    writes: false,
    mayAsk: true,
    unusedFields: split_over.length > 0 ? [] : ['contract'],
    system: planner,
    prompt,
    schema: PlannerEnvelope,
    criteria,
  };
}

export function planReviewBrief(job: JobInput<'review-plan'>, { rules }: BriefContext): Brief<ReviewerEnvelope> {
  const { plan, criteria } = job;
  const prompt = paragraphs(
    job.contract ? contractReview.trim() : '',
    rulesSection(rules),
    commandsForPlanner(job),
    baseFailuresSection(job),
    goalSection(job),
    runSections(job),
    criteriaSection(criteria, 'Each must be met by a task, and be shown by a test.'),
    section(
      'The plan',
      plan.tasks.some(({ repo }) => repo !== undefined) && job.neighbours.length > 0 ? SPLIT_REVIEW : '',
      describePlan(plan),
    ),
    'Review this plan against the request and the repository in the working directory. No code has been written yet.',
  );
  return {
    ...NO_FIELDS,
    role: 'plan-reviewer',
    unusedFields: [...NOT_PASSED_ON, 'dealt_with'],
    writes: false,
    system: planReviewer,
    prompt,
    schema: ReviewerEnvelope,
    criteria,
  };
}
