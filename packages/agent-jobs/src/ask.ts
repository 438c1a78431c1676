import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { callAgent, type Brief, type GateOutcome, type BriefContext } from '@slipway/agents';
import type { AgentJob, Envelope } from '@slipway/contracts';
import { artifactGates, neighboursUntouched, writesAllowed } from '@slipway/gates';
import type { Workbench } from './workbench';

/** The rules as they are at the base, so that a change cannot rewrite what it is judged by. */
export async function materialOf({ job, mirror }: Workbench<AgentJob>): Promise<BriefContext> {
  const rules = await Promise.all(
    job.rule_files.map(async (path) => ({ path, text: (await mirror.read(job.base, path)) ?? '' })),
  );
  return { rules };
}

/** Calls the job's agent, under the gates that every envelope has to pass and those that `check` adds. */
export async function ask<Report extends Envelope>(
  { job, context, sandbox, workspace, neighbours, handoff, dir }: Workbench<AgentJob>,
  brief: Brief<Report>,
  check: (report: Report) => Promise<GateOutcome[]>,
): Promise<Report> {
  const scratchDir = join(dir, 'agent');
  const handoffDir = handoff.dir;
  await Promise.all([mkdir(scratchDir, { recursive: true }), handoff.open(job.handoff)]);
  const { env, reporter, signal } = context;
  // Here and after the gates, so that the agent is not blamed for what Slipway's own commands did.
  await neighbours.undoRewrites();
  const checkAll = async (report: Report): Promise<GateOutcome[]> => {
    const strayed = neighboursUntouched(await neighbours.undoEdits());
    const outcomes = [
      ...(await artifactGates(report.artifacts, { workspaceDir: workspace.dir, handoffDir })),
      ...(await check(report)),
    ];
    await neighbours.undoRewrites();
    if (strayed.length === 0) return outcomes;
    const gate = 'writes_allowed';
    const own = outcomes.find((outcome) => outcome.gate === gate);
    return [...outcomes.filter((outcome) => outcome !== own), { gate, checks: [...(own?.checks ?? []), ...strayed] }];
  };
  return callAgent({ job, brief, sandbox, scratchDir, handoffDir, env, reporter, signal, check: checkAll });
}

/** Calls an agent that may only read. */
export function consult<Report extends Envelope>(
  bench: Workbench<AgentJob>,
  brief: Brief<Report>,
  check: (report: Report) => GateOutcome[] | Promise<GateOutcome[]>,
): Promise<Report> {
  const { workspace } = bench;
  return ask(bench, brief, async (report) => {
    const { paths: written } = await workspace.changesSince(workspace.at);
    return [{ gate: 'writes_allowed', checks: writesAllowed(written, { readOnly: true }) }, ...(await check(report))];
  });
}
