// What a workflow's own agent steps have in common, whether they read or write.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Brief, type Excerpt, type GateOutcome, stepBrief, type StepJob } from '@slipway/agents';
import { clip, type Envelope, placeholdersIn, ReviewerEnvelope, roleOfStep } from '@slipway/contracts';
import { verdictConsistent } from '@slipway/gates';
import type { z } from 'zod';
import { materialOf } from './ask';
import { checksOf, gateCommand } from './gate-command';
import { OWN_FOLDER } from './handoff';
import { envelopeOf } from './step-envelope';
import type { Workbench } from './workbench';

const MAX_DIGEST_LENGTH = 20_000;

type Bench = Workbench<StepJob>;

export async function briefOfStep<Report extends Envelope>(
  bench: Bench,
  common: z.ZodObject & z.ZodType<Report>,
): Promise<Brief<Report>> {
  const { job, handoff } = bench;
  await handoff.open(job.handoff);
  const wanted = placeholdersIn(job.step.prompt);
  const previous = wanted.includes('previous') && job.previous ? JSON.stringify(job.previous, null, 2) : null;
  return stepBrief(job, {
    ...(await materialOf(bench)),
    schema: envelopeOf(job.step, common),
    handoffDir: handoff.dir,
    changes: wanted.includes('changes') ? await changesOf(bench) : null,
    previous: previous === null ? null : await excerpt(bench, 'previous.json', previous, previous),
  });
}

async function changesOf(bench: Bench): Promise<Excerpt | null> {
  const { job, mirror } = bench;
  const { files } = await mirror.describe(job.base, job.at.sha);
  if (files.length === 0) return null;
  const list = files
    .map(({ status, path, old_path }) => `${status}: ${old_path === null ? '' : `${old_path} -> `}${path}`)
    .join('\n');
  return excerpt(bench, 'changes.diff', `${list}\n\n${await mirror.readablePatch(job.base, job.at.sha)}`, list);
}

async function excerpt({ job, handoff }: Bench, name: string, whole: string, digest: string): Promise<Excerpt> {
  const room = job.limits.review_part_bytes;
  if (Buffer.byteLength(whole) <= room) return { text: whole, wholeIn: null };
  const folder = join(handoff.dir, OWN_FOLDER);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, name), whole);
  return { text: clip(digest, Math.min(room, MAX_DIGEST_LENGTH)), wholeIn: join(folder, name) };
}

/** The gates of a step, beyond those that every reading or writing agent has. */
export async function stepGates(bench: Bench, report: Envelope): Promise<GateOutcome[]> {
  const outcomes = await commandGates(bench, report);
  if (roleOfStep(bench.job.step).endsWith('reviewer'))
    outcomes.push({ gate: 'verdict_consistent', checks: verdictConsistent(ReviewerEnvelope.parse(report)) });
  const faults = await bench.handoff.faults();
  return faults.length > 0 ? [...outcomes, { gate: 'handoff_fits', checks: faults }] : outcomes;
}

/** What the commands write in the workspace is taken back: it is neither the agent's work nor its fault. */
async function commandGates(bench: Bench, report: Envelope): Promise<GateOutcome[]> {
  const { job, workspace } = bench;
  const gates = job.step.gates.filter((gate) => typeof gate !== 'string');
  if (gates.length === 0) return [];
  const before = await workspace.snapshot();
  // A step that writes was set up before its agent began.
  if (job.step.writes.length === 0 && !(await bench.setUp('for the gates'))) await bench.failingAtBase([]);
  const outcomes: GateOutcome[] = [];
  for (const { name, command } of gates) {
    const spec = { ...bench.handoff.grants, command: gateCommand(command), stdin: JSON.stringify(report) };
    outcomes.push({ gate: name, checks: checksOf(command, await bench.run(command, `gate ${name}`, spec)) });
  }
  await workspace.restore(before);
  return outcomes;
}
