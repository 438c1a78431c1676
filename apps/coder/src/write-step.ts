import type { GateOutcome } from '@slipway/agents';
import { CoderEnvelope, type JobInput, roleOfStep, type StepResult } from '@slipway/contracts';
import { writesWithin } from '@slipway/gates';
import { briefOfStep, stepGates } from '@slipway/agent-jobs';
import type { Tree } from '@slipway/git';
import { CommitMessages } from './commit-message';
import type { ChangeWriter } from './change-writer';

export async function writeStep(writer: ChangeWriter<JobInput<'write-step'>>): Promise<StepResult> {
  const { environment } = writer;
  const { job, mirror, handoff } = environment;
  const { step } = job;

  const tighten = async (outcome: GateOutcome, tree: Tree): Promise<GateOutcome> => {
    // A gate that the step names is binding, even if it is otherwise only advice.
    if (outcome.gate !== 'writes_allowed')
      return step.gates.some((gate) => gate === outcome.gate) ? { ...outcome, advisory: false } : outcome;
    const outsidePaths = writesWithin(await mirror.changedPaths(job.at.sha, tree), step.writes);
    const others = outcome.checks.filter(({ item }) => !outsidePaths.some((stray) => stray.item === item));
    return { ...outcome, checks: [...others, ...outsidePaths] };
  };
  const messages = await CommitMessages.of(environment);
  const written = await writer.write(await briefOfStep(environment, CoderEnvelope, messages.explained), {
    tighten,
    gates: (_, report) => stepGates(environment, report),
  });

  const { changed_files } = written;
  const type = roleOfStep(step) === 'documenter' ? 'docs' : 'chore';
  const work = await writer.commit(written, {
    message: messages.forWork(written, { type, subject: step.name }),
  });
  return {
    envelope: { ...written.report, changed_files },
    work: changed_files.length > 0 ? work : null,
    handoff: await handoff.pack(),
  };
}
