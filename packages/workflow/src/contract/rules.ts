// What a contract adds to the steps: it is drawn up for each plan, and the real change is held to it.
import { changedPaths, clip, PHASE_OF, shortSha, type Contract } from '@slipway/contracts';
import { fact, record, work, type Fact, type StepRule } from '../move';
import type { Run } from '../run';
import { adoption } from '../steps/start';
import { baseOf, commandsOf, headOf, known } from '../view';
import { lineage } from './lineage';
import { allRules, isAbove, tierOf } from './risk';
import { isFrom } from './states';

export const draw: StepRule = (run) => {
  const { given, drawn, papers, risky_files } = known(run.contract, 'contract');
  if (drawn) return null;
  const { tasks, criteria } = known(run.plan, 'plan');
  const riskTierRules = allRules(known(run.inspection, 'inspection').config.risk, given?.riskTierRules ?? {});
  const tier = tierOf([...tasks.flatMap(({ files }) => files), ...risky_files], riskTierRules);
  const worded = (run.planning.source === 'planner' ? papers?.criteria : given?.verificationCriteria) ?? [];
  const contract: Contract = {
    riskTierRules,
    taskRiskTier: given && isAbove(given.taskRiskTier, tier) ? given.taskRiskTier : tier,
    mergePolicy: given?.mergePolicy ?? { requiredChecks: ['tests', ...Object.keys(commandsOf(run).checks)] },
    verificationCriteria: criteria.map(
      ({ id, description }) => worded.find((one) => one.id === id) ?? { id, dimension: 'correctness', description },
    ),
  };
  return record(fact('contract.drawn', { contract }));
};

export const enforce: StepRule = ({ contract, evidence: { change, assessment } }) => {
  const { riskTierRules, taskRiskTier } = known(contract?.drawn, 'contract');
  const paths = changedPaths(change?.files ?? []);
  const tier = tierOf(paths, riskTierRules);
  if (isAbove(tier, taskRiskTier)) {
    const files = paths.filter((path) => tierOf([path], riskTierRules) === tier).slice(0, 20);
    const reason = `The change touches ${files.join(', ')}, which is of ${tier} risk, but the contract declares ${taskRiskTier} risk.`;
    return record(fact('contract.failed', { reason, files }));
  }
  if (!assessment?.contract_failed) return null;
  const reason = `The verifier finds that contract.json cannot be met as it stands: ${clip(assessment.contract_failed, 1000)}`;
  return record(fact('contract.failed', { reason, files: [] }));
};

/** Gets the commit that a folder's ticks rest on, if the run does not have it. */
export const takeUpWork: StepRule = (run) => {
  const { taken, taken_base } = known(run.contract, 'contract');
  if (taken === null || run.checkpoints.length > 0 || headOf(run).sha.startsWith(taken)) return null;
  const base = baseOf(run);
  const ways = [
    { ...adoption(run, taken), key: `adopt:${taken}:${base}` },
    ...(taken_base === null || taken_base === base ? [] : [lineage(run, taken_base)]),
  ];
  const wanted = ways.find(
    ({ key }) => !['needs_person', 'bad_input'].includes(run.setbacks[key]?.failure?.cause ?? ''),
  );
  if (wanted) return work('pending', `Taking up the work commit ${shortSha(taken)}.`, wanted);
  return record(...withoutWork(run, taken));
};

export function withoutWork({ contract }: Run, commit: string | null): Fact[] {
  const { state: from } = known(contract, 'contract');
  const what =
    commit === null
      ? 'state.md names no work commit'
      : `The work commit ${shortSha(commit)} that state.md names cannot be had`;
  const moved = {
    from,
    to: 'REVIEWED',
    phase: PHASE_OF[from] ?? 'verify',
    reason: `${what}, so the tasks have to be done again.`,
  } as const;
  return [
    fact('folder.emptied', { commit: commit ?? '' }),
    ...(isFrom(from, 'EXECUTING') ? [fact('folder.moved', moved)] : []),
  ];
}
