// The state of a run that looks at a repository and has a plan. A change has it, and so has a change in several
// repositories, which is planned once for all of them.
import { FACTS, Inspection, Plan, Question, RawEnvelope, ScopeChange, type RunFact } from '@slipway/contracts';
import * as z from 'zod';
import { answeredQuestion } from '../../engine/agent-questions';
import { baseChanges } from '../../engine/evolve';
import { changesFrom, type EventsOf, type Reducers } from '../../engine/fact';
import { ABORT } from '../../engine/questions';
import { BaseRun, createBaseRun } from '../../engine/state';

export const PlannedRun = BaseRun.extend({
  answers: z.partialRecord(Question.shape.id, z.object({ choice: z.string(), value: z.string().nullable() })),
  inspection: Inspection.nullable(),
  target: FACTS['run.targeted'].nullable(),
  /** How a branch's name is made of the title. A run keeps the way of the release that started it. */
  naming: z.enum(['released', 'phrases']).default('released'),

  plan: Plan.nullable(),
  planning: z.object({
    reviewed: z.boolean(),
    approved: z.boolean(),
    rejected_for: z.array(z.string()).nullable(),
    source: FACTS['plan.created'].shape.source.default('input'),
  }),
  /** How often the plan was sent back since a person last resumed the run or rejected the plan. */
  plan_rounds: z.int(),

  waivers: z.array(ScopeChange),
  risks: z.array(z.string()),
  /** The last envelope that any agent gave. */
  envelope: RawEnvelope.nullable().default(null),
});
export type PlannedRun = z.infer<typeof PlannedRun>;

export function createPlannedRun(event: RunFact<'run.created'>): PlannedRun {
  return {
    ...createBaseRun(event),
    answers: {},
    inspection: null,
    target: null,
    naming: 'phrases',
    plan: null,
    planning: { reviewed: false, approved: false, rejected_for: null, source: 'input' },
    plan_rounds: 0,
    waivers: [],
    risks: [],
    envelope: null,
  };
}

type PlanningEvent =
  EventsOf<'plan' | 'question' | 'risk' | 'scope'> | 'run.inspected' | 'run.targeted' | 'run.resumed';

/** How the risk of a question that nobody answered begins. */
export const UNANSWERED = 'An agent was left to answer its own question: ';

const REDUCERS: Reducers<PlannedRun, PlanningEvent> = {
  'run.inspected': (_run, inspection) => ({ inspection }),
  'run.targeted': (_run, target) => ({ target }),
  'run.resumed': () => ({ plan_rounds: 0 }),
  // "Try again" is not kept as an answer: the repository is inspected again, and the question may come back.
  'question.answered': (run, answered) => {
    const { question, choice, value } = answered;
    if (choice === 'retry') return { inspection: null };
    const ofAgent = choice === ABORT.id ? null : answeredQuestion(run, answered);
    if (ofAgent === null) return { answers: { ...run.answers, [question]: { choice, value } } };
    return value === null ? { risks: [...run.risks, `${UNANSWERED}${ofAgent}`] } : {};
  },
  'risk.noted': (run, { risk, of_plan }) =>
    of_plan && run.plan
      ? { plan: { ...run.plan, warnings: [...(run.plan.warnings ?? []), risk] } }
      : { risks: [...run.risks, risk] },
  'scope.changed': (run, { id, text, by }) => ({ waivers: [...run.waivers, { id, text, by }] }),

  'plan.created': (run, { plan, source, envelope }) => ({
    plan,
    envelope: envelope ?? run.envelope,
    planning: { reviewed: source === 'person', approved: false, rejected_for: null, source },
  }),
  'plan.reviewed': (run) => ({ planning: { ...run.planning, reviewed: true } }),
  'plan.approved': (run) => ({ stop: null, planning: { ...run.planning, approved: true } }),
  'plan.rejected': (run, { reasons, by }) => ({
    stop: by === 'person' ? null : run.stop,
    planning: { ...run.planning, rejected_for: reasons },
    plan_rounds: by === 'person' ? 0 : run.plan_rounds + 1,
  }),
};

export function plannedRunChanges(run: PlannedRun, event: RunFact): Partial<PlannedRun> {
  return { ...baseChanges(run, event), ...changesFrom(REDUCERS, run, event) };
}
