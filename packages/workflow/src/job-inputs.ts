// The fields that jobs of many kinds share.
import type { AgentJob, Role, WritingJob } from '@slipway/contracts';
import { allowanceOf } from './budget';
import type { Attempt } from './move';
import type { Run } from './run';
import { baseOf, commandsOf, headOf, known, requestOf, scopeChangesOf } from './view';

type AnyJob = Pick<AgentJob, 'id' | 'run_id' | 'label' | 'repo' | 'forges' | 'limits'>;
type CodeJob = AnyJob & Pick<AgentJob, 'base' | 'at'>;
type CommandJob = CodeJob & Pick<AgentJob, 'confinement' | 'commands'>;

export function anyJob(run: Run, { id, label }: Pick<Attempt, 'id' | 'label'>): AnyJob {
  return { id, label, run_id: run.id, repo: run.repo, forges: run.settings.forges, limits: run.settings.limits };
}

export function codeJob(run: Run, attempt: Pick<Attempt, 'id' | 'label' | 'at'>): CodeJob {
  return { ...anyJob(run, attempt), base: baseOf(run), at: attempt.at ?? headOf(run) };
}

export function commandJob(run: Run, attempt: Attempt): CommandJob {
  return { ...codeJob(run, attempt), confinement: run.settings.confinement, commands: commandsOf(run) };
}

export function agentJob(run: Run, attempt: Attempt, role: Role): AgentJob {
  const failure = attempt.setback?.failure;
  return {
    ...commandJob(run, attempt),
    agent: run.settings.agents[role],
    goal: requestOf(run),
    criteria: run.plan?.criteria ?? [],
    scope_changes: scopeChangesOf(run),
    notes: run.notes,
    rule_files: known(run.inspection, 'inspection').rule_files,
    allowance: allowanceOf(run),
    carry: attempt.setback?.parked?.carry ?? null,
    last_failure: failure?.cause === 'agent' || failure?.cause === 'timeout' ? failure.message : null,
  };
}

export function writingJob(run: Run, attempt: Attempt, role: 'coder' | 'fixer'): WritingJob {
  const { config } = known(run.inspection, 'inspection');
  return { ...agentJob(run, attempt, role), identity: run.assignment.identity, protected: config.protected };
}
