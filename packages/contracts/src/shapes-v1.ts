// The parts of an event that version 1's subscribers read with closed lists of keys and values. These lists never grow.
// Parsing with a schema here is what projects: it drops a later key, and puts a stand-in for a later value.
import * as z from 'zod';
import { AgentSpec, ForgeEntry, Limits, RepoConfig, Settings } from './config';
import { Inspection } from './inspection';
import { ChildReport } from './parent-child';
import { FeatureQueue, QueueWishes } from './queue';
import { isBlocked, isFinished, RunState, RunSummary } from './result';
import { AgentStep, MAX_STEPS, RunStep, Workflow } from './workflow';

type Words = readonly [string, ...string[]];

function oneOf<const Known extends Words>(
  known: Known,
  standIn: (later: string) => Known[number],
): z.ZodType<Known[number]> {
  return z.preprocess(
    (value) => (typeof value === 'string' && !known.includes(value) ? standIn(value) : value),
    z.enum(known),
  );
}

function only<Shape extends z.ZodRawShape, Key extends keyof Shape>(
  { shape }: { shape: Shape },
  keys: readonly Key[],
): z.ZodObject<Pick<Shape, Key>> {
  return z.object(Object.fromEntries(keys.map((key) => [key, shape[key]])) as Pick<Shape, Key>);
}

const ROLES = [
  'planner',
  'plan-reviewer',
  'coder',
  'fixer',
  'reviewer',
  'adjudicator',
  'verifier',
  'scout',
  'documenter',
] as const;
const Role = z.enum(ROLES);

function withoutLaterRoles(byRole: unknown): unknown {
  const entries = Object.entries(z.looseObject({}).parse(byRole));
  return Object.fromEntries(entries.filter(([role]) => Role.safeParse(role).success));
}

// prettier-ignore
const STATES = [
  'pending', 'planning', 'plan_review', 'coding', 'qa_review', 'qa_fix', 'parked', 'ready', 'delivering',
  'completed', 'failed', 'cancelled', 'waiting', 'paused', 'needs_human_review',
] as const;

/** A later state shows as one that is, like it, finished, stopped for a person, or at work. */
const RunStateV1 = oneOf(STATES, (later) => {
  const state = RunState.catch('pending').parse(later);
  if (isFinished(state)) return 'failed';
  return isBlocked(state) ? 'paused' : 'pending';
});

// prettier-ignore
const JOB_KINDS = [
  'inspect', 'plan', 'review-plan', 'code', 'fix', 'resolve', 'read-step', 'write-step', 'run-step', 'integrate',
  'adopt', 'survey', 'verify', 'review', 'criteria', 'adjudicate', 'prepare', 'publish', 'link', 'confirm', 'diff',
  'cleanup',
] as const;

// prettier-ignore
const LimitsV1 = only(Limits, [
  'review_rounds', 'test_rounds', 'plan_rounds', 'corrections', 'agent_retries', 'parallel_tasks', 'parallel_repos',
  'auto_continue', 'max_iterations', 'agent_timeout_s', 'command_timeout_s', 'lease_s', 'rate_limit_wait_s',
  'review_part_bytes', 'retention_days', 'budget_usd', 'budget_tokens',
]);

const AgentSpecV1 = only(AgentSpec, [
  'model',
  'thinking',
  'command',
  'pass_env',
  'base_url',
  'prompt',
  'tools',
  'extensions',
]).extend({
  use: oneOf(['pi', 'claude', 'codex', 'command'], () => 'command'),
});

const ForgeEntryV1 = only(ForgeEntry, [
  'type',
  'url',
  'token_env',
  'token_file',
  'read_token_env',
  'read_token_file',
  'app',
]).extend({
  type: oneOf(['github', 'gitlab', 'gitea'], () => 'gitea'),
});

const SettingsV1 = Settings.extend({
  agents: z.preprocess(withoutLaterRoles, z.record(Role, AgentSpecV1)),
  limits: LimitsV1,
  forges: z.array(ForgeEntryV1),
});

const AgentStepV1 = only(AgentStep, ['name', 'prompt', 'writes', 'gates', 'output']).extend({
  role: z.preprocess((role) => Role.safeParse(role).data, Role.optional()).optional(),
});

const RunStepV1 = only(RunStep, ['name', 'command']);
const OwnStepV1 = z.union([z.object({ agent: AgentStepV1 }), z.object({ run: RunStepV1 })]);
const StepV1 = z.enum(['plan', 'review-plan', 'approve', 'code', 'accept', 'deliver']);

/** A later built-in step shows as a `run` step with its name, just as a later kind of job shows as `run-step`. */
function withoutLaterStep(step: unknown): unknown {
  const isLater = typeof step === 'string' && !StepV1.safeParse(step).success;
  return isLater ? { run: { name: step, command: step } } : step;
}

const WorkflowV1 = only(Workflow, ['name', 'starts_from', 'contract']).extend({
  steps: z
    .array(z.preprocess(withoutLaterStep, z.union([StepV1, OwnStepV1])))
    .min(1)
    .max(MAX_STEPS),
});

const QueueWishesV1 = only(QueueWishes, [
  'auto_continue',
  'max_iterations',
  'review_rounds',
  'auto_commit',
  'sync_knowledge',
]).extend({
  models: z.preprocess(withoutLaterRoles, z.partialRecord(Role, z.string().min(1))).optional(),
});

const RepoConfigV1 = only(RepoConfig, [
  'setup',
  'verify',
  'format',
  'checks',
  'protected',
  'require_failing_test',
  'risk',
]);

type SummaryFields = Omit<typeof RunSummary.shape, 'state' | 'children'> & {
  state: typeof RunStateV1;
  children: z.ZodArray<z.ZodObject<SummaryFields>>;
};

const RunSummaryV1: z.ZodObject<SummaryFields> = RunSummary.extend({
  state: RunStateV1,
  get children(): SummaryFields['children'] {
    return z.array(RunSummaryV1);
  },
});

/** Each by the name of the engine's schema that it stands for, which is its name in the AsyncAPI document too. */
export const SHAPES_V1 = {
  AgentSpec: AgentSpecV1,
  AgentStep: AgentStepV1,
  ChildReport: ChildReport.extend({ summary: RunSummaryV1 }),
  FeatureQueue: FeatureQueue.extend({ wishes: QueueWishesV1 }),
  ForgeEntry: ForgeEntryV1,
  Inspection: Inspection.extend({ config: RepoConfigV1 }),
  JobKind: oneOf(JOB_KINDS, () => 'run-step'),
  Limits: LimitsV1,
  QueueWishes: QueueWishesV1,
  RepoConfig: RepoConfigV1,
  RunState: RunStateV1,
  RunStep: RunStepV1,
  RunSummary: RunSummaryV1,
  Settings: SettingsV1,
  Workflow: WorkflowV1,
};
