// Makes published events of the engine's facts. That lets the engine gain roles, limits, states and kinds of job
// without breaking a subscriber.
import * as z from 'zod';
import { type EventName, FACTS, type RunFact } from './facts';
import { SHAPES_V1 } from './shapes-v1';

const { FeatureQueue, Inspection, JobKind, QueueWishes, RepoConfig, RunState, RunSummary, Settings, Workflow } =
  SHAPES_V1;

/** For each type of event, the fields that are published in version 1's shape and not as the engine has them. */
const PROJECTED = {
  'run.created': { workflow: Workflow, settings: Settings, queue: FeatureQueue.optional() },
  'run.transitioned': { from: RunState, to: RunState },
  'run.inspected': { config: RepoConfig },
  'rules.read': { config: RepoConfig },
  'run.waiting': { summary: RunSummary },
  'run.blocked': { summary: RunSummary },
  'run.failed': { summary: RunSummary },
  'run.cancelled': { summary: RunSummary },
  'run.completed': { summary: RunSummary },
  'run.resumed': { settings: Settings },
  'queue.revised': { wishes: QueueWishes },
  'child.inspected': { inspection: Inspection },
  'child.changed': { summary: RunSummary },
  'job.queued': { kind: JobKind },
} satisfies Partial<Record<EventName, z.ZodRawShape>>;

/** The facts without what only the engine needs. Subscribers get a job's purpose as its `key`. */
const PUBLIC_FACTS = { ...FACTS, 'job.queued': FACTS['job.queued'].omit({ purpose: true }) };

export const Exact = z
  .looseObject({})
  .describe('The true value of each field that its schema cannot hold in full. Its shape may change in any release.');

type Projected = typeof PROJECTED;
type Replaced<Shape extends z.ZodRawShape, Fields> = Fields extends z.ZodRawShape
  ? z.ZodObject<z.util.Extend<Shape, Fields>>
  : never;
type Published<Name extends EventName> = Name extends keyof Projected
  ? Replaced<(typeof PUBLIC_FACTS)[Name]['shape'], Projected[Name] & { exact: z.ZodOptional<typeof Exact> }>
  : (typeof PUBLIC_FACTS)[Name];

const projectedFields = new Map<string, z.ZodRawShape>(Object.entries(PROJECTED));

/** The data of each event as it is published. A schema here only ever gains fields. */
export const EVENTS_V1 = Object.fromEntries(
  Object.entries(PUBLIC_FACTS).map(([name, schema]) => {
    const fields = projectedFields.get(name);
    return [name, fields ? z.object({ ...schema.shape, ...fields, exact: Exact.optional() }) : schema];
  }),
) as { [Name in EventName]: Published<Name> };

/** Whether `published` has every key and value of `value`. */
function holds(published: unknown, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return value === undefined || published === value;
  if (typeof published !== 'object' || published === null) return false;
  return Object.entries(value).every(([key, inner]) => holds(Reflect.get(published, key), inner));
}

/** A fact as it is published. The true value of a field that lost something is in `data.exact`. */
export function project(fact: RunFact): Omit<RunFact, 'data'> & { data: object } {
  const data: Record<string, unknown> = { ...fact.data };
  if (fact.name === 'job.queued') delete data.purpose;
  const exact: Record<string, unknown> = {};
  for (const [field, schema] of Object.entries(projectedFields.get(fact.name) ?? {})) {
    const value = data[field];
    data[field] = z.parse(schema, value);
    if (!holds(data[field], value)) exact[field] = value;
  }
  return { ...fact, data: Object.keys(exact).length > 0 ? { ...data, exact } : data };
}
