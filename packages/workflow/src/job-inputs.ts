// The fields that jobs of many kinds share.
import type { AgentJob, Neighbour, Role, WritingJob } from '@slipway/contracts';
import { repoNamed } from './family/view';
import type { Attempt } from './move';
import type { Run } from './run';
import { baseOf, commandsOf, headOf, known, requestOf, scopeChangesOf } from './view';

type AnyJob = Pick<AgentJob, 'id' | 'run_id' | 'label' | 'repo' | 'forges' | 'limits'>;
type CodeJob = AnyJob & Pick<AgentJob, 'base' | 'at'>;
type CommandJob = CodeJob & Pick<AgentJob, 'confinement' | 'commands' | 'neighbours'>;

export function anyJob(run: Run, { id, label }: Pick<Attempt, 'id' | 'label'>): AnyJob {
  return { id, label, run_id: run.id, repo: run.repo, forges: run.settings.forges, limits: run.settings.limits };
}

export function codeJob(run: Run, attempt: Pick<Attempt, 'id' | 'label' | 'at'>): CodeJob {
  return { ...anyJob(run, attempt), base: baseOf(run), at: attempt.at ?? headOf(run) };
}

export function commandJob(run: Run, attempt: Attempt): CommandJob {
  return {
    ...codeJob(run, attempt),
    confinement: run.settings.confinement,
    commands: commandsOf(run),
    neighbours: neighboursOf(run),
  };
}

/** A consumer has its providers beside it. A parent's planner has all the other repositories, at their bases. */
function neighboursOf(run: Run): Neighbour[] {
  const others = run.children.filter(({ name }) => name !== run.repo.name);
  const atBase = others.map(({ name, inspection }) => {
    const { base } = known(inspection, `inspection of ${name}`);
    const confinement = run.settings.confinements?.[name] ?? run.settings.confinement;
    return { repo: repoNamed(run, name), base, at: { sha: base, bundle: null }, setup: null, confinement, summary: '' };
  });
  return run.parent?.terms.providers ?? atBase;
}

/** A child's reviewers have to know which part of the request is theirs to judge. */
function goalOf(run: Run): string {
  const share = run.parent?.terms.share;
  if (!share) return requestOf(run);
  const part = `This change spans several repositories, and each is done and judged by itself. The part of ${run.repo.name} is:`;
  const tasks = share.tasks.map(({ title, description }) =>
    requestOf(run).includes(description) ? `- ${title}` : `- ${title}: ${description}`,
  );
  return [requestOf(run), share.header, part, tasks.join('\n')].filter(Boolean).join('\n\n');
}

export function agentJob(run: Run, attempt: Attempt, role: Role): AgentJob {
  const failure = attempt.setback?.failure;
  return {
    ...commandJob(run, attempt),
    agent: run.settings.agents[role],
    goal: goalOf(run),
    criteria: run.plan?.criteria ?? [],
    scope_changes: scopeChangesOf(run),
    notes: [...new Set([...(run.parent?.terms.notes ?? []), ...run.notes])],
    rule_files: known(run.inspection, 'inspection').rule_files,
    allowance: attempt.allowance,
    carry: attempt.setback?.parked?.carry ?? null,
    last_failure: failure?.cause === 'agent' || failure?.cause === 'timeout' ? failure.message : null,
    knowledge: [],
    earlier_steps: run.passed.flatMap(({ said }) => said ?? []),
    handoff: run.handoff,
    contract: run.contract !== null,
  };
}

export function writingJob(run: Run, attempt: Attempt, role: Role): WritingJob {
  return { ...agentJob(run, attempt, role), identity: run.assignment.identity, protected: protectedOf(run) };
}

/** A task folder is written by Slipway and by people, and never by an agent. */
export function protectedOf({ inspection, contract }: Run): string[] {
  const folder =
    contract?.folder && contract.folder !== '.' ? [`${contract.folder.replace(/[\\*?[\]{}()!+@]/g, '\\$&')}/**`] : [];
  return [...known(inspection, 'inspection').config.protected, ...folder];
}
