// A workflow's own agent and run steps. Each is done once; a commit that it makes has to pass accept like any other.
import { nameOf, type Job, type OwnStep, type StepResult } from '@slipway/contracts';
import { agentJob, commandJob, protectedOf, writingJob } from '../job-inputs';
import { fact, work, type Attempt, type Fact, type Readers, type StepRule } from '../move';
import type { OpenJob, Run } from '../run';
import { baseOf, headOf } from '../view';

export function own(step: OwnStep): StepRule {
  const name = nameOf(step);
  const key = `step:${name}`;
  return (run) => {
    const passed = run.passed.find((one) => one.key === key);
    if (passed)
      return passed.failed ? { type: 'fail', reason: `The step ${name} failed: ${passed.said?.summary}` } : null;
    const at = headOf(run);
    const state =
      'agent' in step && step.agent.writes.length === 0 && run.checkpoints.length === 0 ? 'planning' : 'coding';
    return work(state, `The step ${name} is next.`, {
      key: `${key}:${at.sha}`,
      label: name,
      at,
      build: (attempt) => jobOf(run, attempt, step),
    });
  };
}

function jobOf(run: Run, attempt: Attempt, step: OwnStep): Job {
  if ('run' in step) {
    const { identity } = run.assignment;
    return {
      kind: 'run-step',
      input: {
        ...commandJob(run, attempt),
        step: step.run,
        identity,
        protected: protectedOf(run),
        handoff: run.handoff,
      },
    };
  }
  const fields = { step: step.agent, previous: run.envelope };
  return step.agent.writes.length > 0
    ? { kind: 'write-step', input: { ...writingJob(run, attempt, step.agent.role ?? 'coder'), ...fields } }
    : { kind: 'read-step', input: { ...agentJob(run, attempt, step.agent.role ?? 'scout'), ...fields } };
}

function readStep(run: Run, { work, envelope, handoff }: StepResult, job: OpenJob): Fact[] {
  const commits = job.kind !== 'read-step' && work !== null && work.commit.sha !== headOf(run).sha;
  return [
    ...(commits ? [fact('commit.created', { cause: 'step', commit: work.commit, base: baseOf(run), work })] : []),
    fact('step.completed', { name: job.label, envelope, handoff }),
  ];
}

export const ownReaders: Readers<'read-step' | 'write-step' | 'run-step'> = {
  'read-step': readStep,
  'write-step': readStep,
  'run-step': readStep,
};
