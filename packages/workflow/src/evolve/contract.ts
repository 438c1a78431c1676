// Events of a run under a contract, and of its task folder.
import { isBlocking, PHASE_OF, type FactData, type Plan, type RunFact } from '@slipway/contracts';
import { isFrom } from '../contract/states';
import { NO_EVIDENCE, type Run, type UnderContract } from '../run';
import { known, stands } from '../view';
import { nothing, type Changes, type Named } from './changes';

export const NEW_CONTRACT: UnderContract = {
  state: 'DRAFT',
  moves: [],
  plans_made: 0,
  papers: null,
  plan_review: null,
  verifies: null,
  folder: null,
  allowed: 'all',
  given: null,
  drawn: null,
  risky_files: [],
  taken: null,
  taken_base: null,
  named_work: null,
};

function amended(run: Run, changes: Partial<UnderContract>): Pick<Run, 'contract'> {
  return { contract: { ...known(run.contract, 'contract'), ...changes } };
}

export const contractChanges: Changes<Named<'folder' | 'contract'>> = {
  'folder.read': takeUp,
  'folder.moved': nothing,
  'folder.opened': (run, { all }) =>
    amended(run, { allowed: (!all && PHASE_OF[known(run.contract, 'contract').state]) || 'all' }),
  'folder.emptied': (run) => ({
    ...amended(run, { taken: null }),
    plan: run.plan && { ...run.plan, tasks: run.plan.tasks.map((task) => ({ ...task, done: false })) },
  }),
  'contract.drawn': (run, { contract }) => amended(run, { drawn: contract }),
  'contract.judged': (run, verifies) => amended(run, { verifies }),
  'contract.failed': (run, { reason, files }) => ({
    ...amended(run, { risky_files: [...known(run.contract, 'contract').risky_files, ...files] }),
    planning: { ...run.planning, rejected_for: [reason] },
    rounds: { ...run.rounds, plan: run.rounds.plan + 1 },
  }),
};

/** What an event means for the contract, beyond what it does to any run. */
export function followContract(run: Run, contract: UnderContract, event: RunFact): Partial<Run> {
  if (event.name === 'folder.moved')
    return amended(run, { state: event.data.to, moves: [...contract.moves, { ...event.data, time: event.time }] });
  if (event.name === 'plan.reviewed') {
    const { verdict, summary } = event.data;
    const findings = event.data.findings.map((finding) => ({
      title: finding.title,
      detail: finding.detail,
      blocking: isBlocking(finding),
    }));
    return amended(run, {
      plan_review: {
        approved: verdict === 'APPROVED' && !findings.some(({ blocking }) => blocking),
        summary,
        findings,
      },
    });
  }
  if (event.name !== 'plan.created') return {};
  // The work so far stays, and every task of the new plan is done on top of it.
  return {
    ...amended(run, { drawn: null, papers: event.data.papers ?? contract.papers, plans_made: contract.plans_made + 1 }),
    checkpoints: run.checkpoints.map((checkpoint) => ({ ...checkpoint, task_id: null })),
    active: [],
    evidence: NO_EVIDENCE,
    findings: run.findings.filter((finding) => !stands(finding)),
  };
}

/** The folder has the last word on its state, its plan and which tasks are done. It has none on evidence or on approval. */
function takeUp(run: Run, reading: FactData<'folder.read'>): Partial<Run> {
  const { assignment, path, state, plan, contract, reasons, asks_more = false, work, work_base = null } = reading;
  const kept = work === null && !isFrom(state, 'EXECUTING') ? [] : run.checkpoints;
  const ticked = new Set(plan?.tasks.filter(({ done }) => done).map(({ id }) => id));
  const checkpoints = kept.map((one) => (ticked.has(one.task_id ?? '') ? one : { ...one, task_id: null }));
  const coded = new Set(checkpoints.map(({ task_id }) => task_id));
  const reworking = state === 'EXECUTING' && !asks_more && kept.length > 0 && run.findings.some(stands);
  const tasks = [
    ...(plan?.tasks.map((task) => ({ ...task, done: task.done && !coded.has(task.id) })) ?? []),
    ...((state === 'EXECUTING' || asks_more) && !reworking && reasons.length > 0 ? [rework(plan, reasons)] : []),
  ];
  const { change, is_candidate, verification } = run.evidence;
  // A folder that was written before the head was folded names the same work by its earlier id.
  const heads = [kept.at(-1)?.commit.sha, kept.at(-1)?.replaces].flatMap((sha) => sha ?? []);
  // An edit of the folder replaces what the folder named, but not a commit that `resume --from` did.
  const handedIn = run.adopting === run.contract?.named_work ? null : run.adopting;
  const sentBack =
    reasons.length > 0 ? reasons : ['A person sent the plan back in state.md; see whether it still fits context.md.'];
  return {
    ...amended(run, {
      folder: path,
      state,
      given: contract,
      drawn: null,
      taken: tasks.some(({ done }) => done) || kept.length === 0 ? work : null,
      taken_base: work_base,
      named_work: work,
    }),
    assignment,
    stop: run.stop?.question ? null : run.stop,
    plan: plan && { ...plan, tasks },
    planning: {
      reviewed: isFrom(state, 'REVIEWED'),
      approved: false,
      rejected_for: plan && !isFrom(state, 'REVIEWING') ? sentBack : null,
      source: 'person',
    },
    checkpoints,
    active: [],
    adopting: heads.length > 0 && work !== null && !heads.some((head) => head.startsWith(work)) ? work : handedIn,
    ...(kept.length === 0 && { passed: [], publishing: { ...run.publishing, prepared: false, conflict: null } }),
    ...(!reworking && {
      evidence: kept.length > 0 ? { ...NO_EVIDENCE, change, is_candidate, verification } : NO_EVIDENCE,
    }),
  };
}

/** Findings from another run have no evidence in this one, so they come in as a task. */
function rework(plan: Plan | null, reasons: readonly string[]): Plan['tasks'][number] {
  const depends_on = plan?.tasks.map(({ id }) => id) ?? [];
  const description = `Verification found these, which are to be put right:\n\n${reasons.map((reason) => `- ${reason}`).join('\n')}`;
  return {
    id: `rework-${depends_on.length + 1}`,
    title: 'Rework',
    description,
    depends_on,
    files: [],
    criteria: [],
    done: false,
  };
}
