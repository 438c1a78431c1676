// A contract is drawn up for each plan, and the real change is held to it.
import { isDeepStrictEqual } from 'node:util';
import { changedPaths, clip, type Assessment, type Change, type Contract, type Plan } from '@slipway/contracts';
import { fact, type Fact } from '../engine/fact';
import { allRules, isAbove, tierOf, type RiskRules } from './risk';
import type { ContractState } from './state';

interface Basis {
  plan: Plan;
  is_planners_plan: boolean;
  /** The repository's own rules, and the names of its checks. */
  risk_rules: RiskRules;
  checks: string[];
}

export function drawContract({ given, papers, risky_files }: ContractState, basis: Basis): Contract {
  const { tasks, criteria } = basis.plan;
  const riskTierRules = allRules(basis.risk_rules, given?.riskTierRules ?? {});
  const tier = tierOf([...tasks.flatMap(({ files }) => files), ...risky_files], riskTierRules);
  const withDimensions = (basis.is_planners_plan ? papers?.criteria : given?.verificationCriteria) ?? [];
  return {
    riskTierRules,
    taskRiskTier: given && isAbove(given.taskRiskTier, tier) ? given.taskRiskTier : tier,
    mergePolicy: given?.mergePolicy ?? { requiredChecks: ['tests', ...basis.checks] },
    verificationCriteria: criteria.map(
      ({ id, description }) =>
        withDimensions.find((one) => one.id === id) ?? { id, dimension: 'correctness', description },
    ),
  };
}

/** The declared tier stays, so a change that the new rules put above it goes back to be planned and approved. */
export function addRiskRules(contract: Contract, rules: RiskRules): Fact[] {
  const stricter = { ...contract, riskTierRules: allRules(rules, contract.riskTierRules) };
  return isDeepStrictEqual(stricter, contract) ? [] : [fact('contract.drawn', { contract: stricter })];
}

/** Null unless the change is riskier than the contract declares, or the verifier finds that no change can meet it. */
export function contractFailure(contract: Contract, change: Change | null, assessment: Assessment | null): Fact | null {
  const { riskTierRules, taskRiskTier } = contract;
  const paths = changedPaths(change?.files ?? []);
  const tier = tierOf(paths, riskTierRules);
  if (isAbove(tier, taskRiskTier)) {
    const files = paths.filter((path) => tierOf([path], riskTierRules) === tier).slice(0, 20);
    const touches = `The change touches ${files.join(', ')}, which is of ${tier} risk`;
    return fact('contract.failed', { reason: `${touches}, but the contract declares ${taskRiskTier} risk.`, files });
  }
  if (!assessment?.contract_failed) return null;
  const why = clip(assessment.contract_failed, 1000);
  const reason = `The verifier finds that contract.json cannot be met as it stands: ${why}`;
  return fact('contract.failed', { reason, files: [] });
}
