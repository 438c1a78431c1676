import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { callAgent, type Brief, type GateOutcome, type BriefContext } from '@slipway/agents';
import type { AgentJob, Envelope, Reference } from '@slipway/contracts';
import { resolveReference } from '@slipway/evaluation';
import { artifactGates, neighboursUntouched, writesAllowed } from '@slipway/gates';
import type { JobEnvironment } from './job-environment';

/** Reads the repository's rule files at the base, so that a change cannot rewrite the rules that it is reviewed by. */
export async function loadRuleFiles({ job, mirror }: JobEnvironment<AgentJob>): Promise<BriefContext> {
  const rules = await Promise.all(
    job.rule_files.map(async (path) => {
      const text = await mirror.links.read(job.base, path);
      // A link may lead into a submodule, which only the workspace holds.
      return { path, text: text ?? `A link to ${(await mirror.read(job.base, path)) ?? 'nothing'}` };
    }),
  );
  return { rules };
}

/** Calls the job's agent, under the gates that every envelope has to pass and those that `check` adds. */
export async function runAgent<Report extends Envelope>(
  environment: JobEnvironment<AgentJob>,
  brief: Brief<Report>,
  check: (report: Report) => Promise<GateOutcome[]>,
): Promise<Report> {
  const { job, context, sandbox, workspace, relatedRepos, handoff, dir } = environment;
  const scratchDir = join(dir, 'agent');
  const handoffDir = handoff.dir;
  await Promise.all([mkdir(scratchDir, { recursive: true }), handoff.open(job.handoff)]);
  const { env, reporter, signal } = context;
  // Slipway's own commands may have changed a related repository. That is reverted here and after the gates, so that
  // the agent is not blamed for it.
  await relatedRepos.revertTrackedEdits();
  const checkAll = async (report: Report): Promise<GateOutcome[]> => {
    const relatedEdits = neighboursUntouched(await relatedRepos.revertAllEdits());
    const outcomes = [
      ...(await artifactGates(report.artifacts, { workspaceDir: workspace.dir, handoffDir })),
      ...(await check(report)),
    ];
    await relatedRepos.revertTrackedEdits();
    if (relatedEdits.length === 0) return outcomes;
    const gate = 'writes_allowed';
    const own = outcomes.find((outcome) => outcome.gate === gate);
    return [
      ...outcomes.filter((outcome) => outcome !== own),
      { gate, checks: [...(own?.checks ?? []), ...relatedEdits] },
    ];
  };
  const { reference } = job;
  return callAgent({
    ...{ job, brief, sandbox, scratchDir, handoffDir, env, reporter, signal },
    applyReference: reference && (() => applyReference(environment, reference)),
    check: checkAll,
  });
}

async function applyReference({ job, mirror, workspace }: JobEnvironment, reference: Reference): Promise<string[]> {
  const { tree } = await resolveReference(mirror, job.base, reference);
  const paths = await mirror.changedPaths(job.base, tree);
  await workspace.restore(tree, paths);
  return paths;
}

/** Calls an agent that may only read. */
export function runReadOnlyAgent<Report extends Envelope>(
  environment: JobEnvironment<AgentJob>,
  brief: Brief<Report>,
  check: (report: Report) => GateOutcome[] | Promise<GateOutcome[]>,
): Promise<Report> {
  const { mirror, workspace } = environment;
  return runAgent(environment, brief, async (report) => {
    const written = await mirror.changedPaths(workspace.at, await workspace.snapshot());
    return [{ gate: 'writes_allowed', checks: writesAllowed(written, { readOnly: true }) }, ...(await check(report))];
  });
}
