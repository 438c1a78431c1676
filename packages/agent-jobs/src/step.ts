// What a workflow's own agent steps have in common, whether they read or write.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  type Brief,
  type BriefContext,
  type Excerpt,
  type GateOutcome,
  stepBrief,
  type StepJob,
} from '@slipway/agents';
import { clip, type Envelope, placeholdersIn, ReviewerEnvelope, roleOfStep } from '@slipway/contracts';
import { verdictConsistent } from '@slipway/gates';
import type { z } from 'zod';
import { loadRuleFiles } from './run-agent';
import { checksOf, gateCommand } from './gate-command';
import { SLIPWAY_FOLDER } from './handoff';
import { envelopeOf } from './step-envelope';
import type { JobEnvironment } from './job-environment';

const MAX_DIGEST_LENGTH = 20_000;

type StepEnvironment = JobEnvironment<StepJob>;

export async function briefOfStep<Report extends Envelope>(
  environment: StepEnvironment,
  common: z.ZodObject & z.ZodType<Report>,
  style: Pick<BriefContext, 'commitStyle'> = {},
): Promise<Brief<Report>> {
  const { job, handoff } = environment;
  await handoff.open(job.handoff);
  const wanted = placeholdersIn(job.step.prompt);
  const previous = wanted.includes('previous') && job.previous ? JSON.stringify(job.previous, null, 2) : null;
  return stepBrief(job, {
    ...(await loadRuleFiles(environment)),
    ...style,
    schema: envelopeOf(job.step, common),
    handoffDir: handoff.dir,
    changes: wanted.includes('changes') ? await changesOf(environment) : null,
    previous: previous === null ? null : await excerpt(environment, 'previous.json', previous, previous),
  });
}

async function changesOf(environment: StepEnvironment): Promise<Excerpt | null> {
  const { job, mirror } = environment;
  const { files } = await mirror.describe(job.base, job.at.sha);
  if (files.length === 0) return null;
  const list = files
    .map(({ status, path, old_path }) => `${status}: ${old_path === null ? '' : `${old_path} -> `}${path}`)
    .join('\n');
  return excerpt(environment, 'changes.diff', `${list}\n\n${await mirror.readablePatch(job.base, job.at.sha)}`, list);
}

async function excerpt(
  { job, handoff }: StepEnvironment,
  name: string,
  whole: string,
  digest: string,
): Promise<Excerpt> {
  const maxBytes = job.limits.review_part_bytes;
  if (Buffer.byteLength(whole) <= maxBytes) return { text: whole, wholeIn: null };
  const folder = join(handoff.dir, SLIPWAY_FOLDER);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, name), whole);
  return { text: clip(digest, Math.min(maxBytes, MAX_DIGEST_LENGTH)), wholeIn: join(folder, name) };
}

/** The gates of a step, beyond those that every reading or writing agent has. */
export async function stepGates(environment: StepEnvironment, report: Envelope): Promise<GateOutcome[]> {
  const outcomes = await commandGates(environment, report);
  if (roleOfStep(environment.job.step).endsWith('reviewer'))
    outcomes.push({ gate: 'verdict_consistent', checks: verdictConsistent(ReviewerEnvelope.parse(report)) });
  const faults = await environment.handoff.faults();
  return faults.length > 0 ? [...outcomes, { gate: 'handoff_fits', checks: faults }] : outcomes;
}

/** Whatever the gates' commands write in the workspace is reverted, since it is not the agent's work. */
async function commandGates(environment: StepEnvironment, report: Envelope): Promise<GateOutcome[]> {
  const { job, workspace } = environment;
  const gates = job.step.gates.filter((gate) => typeof gate !== 'string');
  if (gates.length === 0) return [];
  const before = await workspace.snapshot();
  // A step that writes was set up before its agent began. No copy is made or used where an agent has been.
  if (job.step.writes.length === 0 && !(await environment.withoutCopy().setUp('for the gates')))
    await environment.checkSetUpAtBase();
  const outcomes: GateOutcome[] = [];
  for (const { name, command } of gates) {
    const spec = { ...environment.handoff.grants, command: gateCommand(command), stdin: JSON.stringify(report) };
    outcomes.push({ gate: name, checks: checksOf(command, await environment.run(command, `gate ${name}`, spec)) });
  }
  await workspace.restore(before);
  return outcomes;
}
