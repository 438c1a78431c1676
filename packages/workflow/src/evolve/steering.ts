// Events of the run as a whole, and of the people who steer it.
import type { Question } from '@slipway/contracts';
import { NO_ROUNDS, type Run } from '../run';
import { NO_SETBACK } from '../setbacks';
import { stands } from '../view';
import type { Changes, Named } from './changes';
import { withChild } from './family';

function stopped(
  _run: Run,
  { reason, next, question }: { reason: string; next: string; question?: Question },
): Partial<Run> {
  return { stop: { reason, next, question: question ?? null }, pausing: null };
}

/**
 * The base may have moved again while the run stood. A commit that may be pushed already is not rebased for that,
 * and each of several repositories takes a last look at its base anyway.
 */
function staysPrepared({ publishing, parent }: Run): boolean {
  return publishing.prepared && (publishing.own_heads.length > 0 || parent?.of === 'repositories');
}

export const steeringChanges: Changes<
  Exclude<Named<'run' | 'question' | 'risk' | 'scope'>, 'run.created' | 'run.directed'>
> = {
  'run.transitioned': (_run, { to }) => ({ state: to }),
  'run.inspected': (_run, inspection) => ({ inspection, rules_base: null }),
  'run.targeted': (_run, target) => ({ target }),
  'run.waiting': stopped,
  'run.blocked': stopped,
  'run.failed': stopped,
  'run.cancelled': stopped,
  'run.completed': () => ({ stop: null, pausing: null }),
  'run.pausing': (_run, { by }) => ({ pausing: by }),
  'run.reconfigured': (run, { chosen, ...flags }) => {
    const mayDecide = flags.autonomous !== run.options.autonomous || flags.skip_gates !== run.options.skip_gates;
    const agent = chosen && { agent: chosen.agent, model: chosen.model };
    return { options: { ...run.options, ...flags, ...agent }, stop: mayDecide && run.stop?.question ? null : run.stop };
  },

  'run.resumed': (run, { settings, budget_usd, note, from, drop_from }) => {
    // What made the tests fail may have been mended outside the commit, so they run again. A verdict stays,
    // and so does a failure that a task folder has been sent back to rework.
    const verification =
      run.evidence.verification?.passed || run.contract?.state === 'EXECUTING' ? run.evidence.verification : null;
    const parked = Object.entries(run.setbacks).filter(([, setback]) => setback.parked);
    const begun =
      run.checkpoints.length + run.jobs.length + run.children.length + parked.length > 0 ||
      run.active.some(({ coded }) => coded);
    const adopting = from ?? (drop_from ? null : run.adopting);
    return {
      // With no work to keep, the run starts from the repository as it is now, where the cause of the stop may be mended.
      ...(!begun && adopting === null && { inspection: null, target: null }),
      stop: null,
      pausing: null,
      settings,
      budget_usd: budget_usd ?? run.budget_usd,
      notes: note === null ? run.notes : [...run.notes, note],
      adopting,
      rounds: NO_ROUNDS,
      setbacks: Object.fromEntries(parked.map(([key, setback]) => [key, { ...NO_SETBACK, parked: setback.parked }])),
      evidence: { ...run.evidence, verification, stalled: null },
      publishing: { ...run.publishing, prepared: staysPrepared(run) },
      findings: run.findings.map((finding) => ({ ...finding, appearances: Number(stands(finding)), valid_in: [] })),
    };
  },

  'question.answered': (run, { question, choice, value }) =>
    choice === 'retry'
      ? { stop: null, inspection: null }
      : { stop: null, answers: { ...run.answers, [question]: { choice, value } } },
  'risk.noted': (run, { risk }) => ({ risks: [...run.risks, risk] }),
  'scope.changed': (run, { finding_id, child, ...waiver }) => ({
    ...(child !== undefined && withChild(run, child, { left_out: true })),
    waivers: [...run.waivers, waiver],
    findings: run.findings.map((finding) => (finding.id === finding_id ? { ...finding, status: 'waived' } : finding)),
  }),
};
