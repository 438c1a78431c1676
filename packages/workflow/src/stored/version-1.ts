// Version 1 kept the fields of every kind of run in one object, named work by strings, and worded each next action.
import { ChildReport, nextActionOfText, Question, withNextAction } from '@slipway/contracts';
import * as z from 'zod';
import { kindCreatedBy } from '../run';
import { purposeOfKey } from './version-1-keys';

/** The fields that version 2 holds in another way. The others pass through, and each kind's schema keeps its own. */
const Version1 = z.looseObject({
  id: z.string(),
  stop: z.object({ reason: z.string(), next: z.string(), question: Question.nullable() }).nullable(),
  jobs: z.array(z.looseObject({ key: z.string() })),
  rounds: z.looseObject({ plan: z.int(), lost: z.int(), features: z.int().default(0) }),
  passed: z
    .array(z.object({ key: z.string(), checkpoints: z.int(), said: z.unknown(), failed: z.boolean() }))
    .default([]),
  parent: z.looseObject({ terms: z.unknown() }).nullable().default(null),
  routing: z.unknown().optional(),
  queue: z.unknown().optional(),
  children: z
    .array(
      z.looseObject({ name: z.string(), inspection: z.unknown(), report: ChildReport.nullable(), linked: z.boolean() }),
    )
    .default([]),
});
type Version1 = z.infer<typeof Version1>;

export function upgradeFromVersion1(json: Record<string, unknown>): Record<string, unknown> {
  const run = Version1.parse(json);
  const { id, stop, jobs, rounds, parent, children } = run;
  return {
    ...run,
    kind: kindCreatedBy(run),
    stop: stop && { ...stop, next_action: nextActionOfText(id, stop.next, stop.question) },
    jobs: jobs.map((job) => ({ ...job, purpose: purposeOfKey(job.key) })),
    lost_commits: rounds.lost,
    plan_rounds: rounds.plan,
    iterations: rounds.features,
    ...splitPassed(run.passed),
    parent: parent && { ...parent, directives: parent.terms },
    children: children.map(({ report, ...child }) => ({
      ...child,
      report: report && { ...report, summary: withNextAction(report.summary) },
    })),
    inspections: children.filter(({ inspection }) => inspection !== null),
    linked: children.filter(({ linked }) => linked).map(({ name }) => name),
  };
}

/** One list held the workflow's own steps, as `step:NAME`, and the merged features, as `stack:COMMIT`. */
function splitPassed(passed: Version1['passed']): { finished_steps: unknown[]; merged_features: unknown[] } {
  const withPrefix = (prefix: string): Version1['passed'] =>
    passed.filter(({ key }) => key.startsWith(prefix)).map((one) => ({ ...one, key: one.key.slice(prefix.length) }));
  return {
    finished_steps: withPrefix('step:').map(({ key, said, ...rest }) => ({ ...rest, name: key, hand_off: said })),
    merged_features: withPrefix('stack:').map(({ key, checkpoints }) => ({ commit: key, checkpoints })),
  };
}
