// Events by which a person or a parent steers a change.
import { isUnresolved, type Baseline, type FactData, type Neighbour } from '@slipway/contracts';
import type { Reducers } from '../../engine/fact';
import { required } from '../../engine/state';
import { oldFailures } from '../accept/red-base';
import { hasSuspectedSecrets } from '../accept/secrets';
import { isPartOfLargerChange } from '../directives';
import { withoutTestResults } from '../evidence';
import { originalOf } from '../findings';
import { canCatchUp } from '../head';
import { NO_ROUNDS, type ChangeRun } from '../state';

export const STEERING_REDUCERS: Reducers<
  ChangeRun,
  'run.resumed' | 'run.reconfigured' | 'run.directed' | 'scope.changed'
> = {
  'run.reconfigured': ({ evidence }, { verify }) => (verify ? { evidence: withoutTestResults(evidence) } : {}),
  'run.resumed': resumed,
  'run.directed': directed,
  'scope.changed': (run, { finding_id }) => ({
    findings: run.findings.map((finding) =>
      [finding.id, originalOf(run.findings, finding)?.id].includes(finding_id)
        ? { ...finding, status: 'waived' }
        : finding,
    ),
  }),
};

function resumed(run: ChangeRun, { from, drop_from, note }: FactData<'run.resumed'>): Partial<ChangeRun> {
  const adopting = from ?? (drop_from ? null : run.adopting);
  // What made the tests fail may have been mended outside the commit, so failed tests run again.
  // The exception is a failure for which a task folder has been sent back to rework.
  const keepsVerification = run.evidence.verification?.passed || run.contract?.state === 'EXECUTING';
  const { verification } = run.evidence;
  const hasOldFailures = verification !== null && !keepsVerification && oldFailures(run, verification).length > 0;
  // The base may allow a suspected credential by now. A note is for the fixer, who comes first.
  const mayBeAllowed = note === null && adopting === null && hasSuspectedSecrets(run);
  const isGreen = (baseline: Baseline): boolean => baseline.commands.every(({ result }) => result === 'passed');
  return {
    // The machine or the settings may be different now, so what is known of the base stands only if all was well.
    baseline: run.baseline && isGreen(run.baseline) && verification?.passed !== false ? run.baseline : null,
    catching_up: run.catching_up || ((hasOldFailures || mayBeAllowed) && canCatchUp(run)),
    mends_base: run.mends_base || (hasOldFailures && note !== null),
    // With no work to keep, the run inspects the repository again, where the cause of the stop may be mended.
    ...(!hasWorkToKeep(run) && adopting === null && { inspection: null, target: null }),
    adopting,
    rounds: NO_ROUNDS,
    evidence: { ...run.evidence, verification: keepsVerification ? run.evidence.verification : null, stalled: null },
    publishing: { ...run.publishing, prepared: staysPrepared(run) },
    findings: run.findings.map((finding) => ({ ...finding, appearances: Number(isUnresolved(finding)), valid_in: [] })),
  };
}

function hasWorkToKeep({ checkpoints, jobs, setbacks, active }: ChangeRun): boolean {
  const hasParkedWork = Object.values(setbacks).some(({ parked }) => parked);
  return checkpoints.length > 0 || jobs.length > 0 || hasParkedWork || active.some(({ coded }) => coded);
}

/**
 * The base may have moved while the run was stopped, so a resumed run prepares its head again. It does not if the head
 * may be pushed already, or if its parent will have it look at its base once more anyway.
 */
function staysPrepared(run: ChangeRun): boolean {
  return run.publishing.prepared && (run.publishing.own_heads.length > 0 || isPartOfLargerChange(run));
}

const commitsOf = (providers: readonly Neighbour[]): string => providers.map(({ at }) => at.sha).join();

function directed(run: ChangeRun, changed: FactData<'run.directed'>): Partial<ChangeRun> {
  const parent = required(run.parent, 'parent');
  const before = parent.directives;
  const after = { ...before, ...changed };
  const hasOtherProviders = commitsOf(after.providers) !== commitsOf(before.providers);
  return {
    parent: { ...parent, directives: after },
    ...(after.branch?.name !== before.branch?.name && { inspection: null }),
    ...(hasOtherProviders && { evidence: withoutTestResults(run.evidence) }),
    ...(after.last_look && !before.last_look && { publishing: { ...run.publishing, prepared: false } }),
  };
}
