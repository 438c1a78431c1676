// The two inputs that are neither an instruction nor a plan.
import {
  type Assignment,
  BadInput,
  type FeatureQueue,
  type FolderReading,
  graphFaults,
  MAX_TASKS,
  type RunRequest,
} from '@slipway/contracts';
import { readFeatures } from '@slipway/feature-lists';

export function queueOf(
  { input }: RunRequest,
  { path, wishes }: NonNullable<RunRequest['queue']>,
): { queue: FeatureQueue; assignment: Assignment } {
  const features = readFeatures(input, path);
  if (features.every(({ done }) => done))
    throw new BadInput(`Every feature in ${path} is complete already, so there is nothing to do.`);
  const identity = { kind: 'plan', path, problem_id: null } as const;
  return {
    queue: { path, features, wishes },
    assignment: { kind: 'instruction', text: input, identity, plan: null, criteria: [] },
  };
}

export function checkFolder({ path, state, plan, contract }: FolderReading): void {
  if (state === 'VERIFIED') throw new BadInput(`${path} is VERIFIED: the task is complete.`);
  if (state !== 'DRAFT' && state !== 'PLANNING' && (!plan?.tasks.length || !contract))
    throw new BadInput(
      `${path} is ${state}, and so needs its tasks and its contract; give them, or set it back to PLANNING.`,
    );
  if ((plan?.tasks.length ?? 0) > MAX_TASKS) throw new BadInput(`${path} has more than ${MAX_TASKS} tasks; split it.`);
  const [fault] = graphFaults(plan?.tasks ?? []);
  if (fault) throw new BadInput(`In ${path}/tasks.md, ${fault.message}.`);
}
