// Why a task folder does not meet its contract. Each problem is a sentence that names its file or criterion.
import { type Contract, Dimension, type FolderRecord, oneLine, type StoredVerifies } from '@slipway/contracts';
import { criteriaFingerprint } from '@slipway/task-folders';
import { deriveVerifies, isAbove, tierOf } from '@slipway/workflow';
import type { OwnChange } from '@slipway/git';

export function riskProblems(
  { riskTierRules, taskRiskTier }: Contract,
  paths: readonly string[],
  source: string,
): string[] {
  const tier = tierOf(paths, riskTierRules);
  if (!isAbove(tier, taskRiskTier)) return [];
  const files = [...new Set(paths)].filter((path) => tierOf([path], riskTierRules) === tier).slice(0, 20);
  return [
    `${source} touches ${files.join(', ')}, which is of ${tier} risk, but contract.json declares ${taskRiskTier} risk.`,
  ];
}

export function verifiesProblems(contract: Contract, stored: StoredVerifies): string[] {
  const findings = Object.entries(stored.dimensions).flatMap(([name, found]) =>
    found.findings.map((text) => ({ dimension: Dimension.parse(name), text })),
  );
  const { criteria } = deriveVerifies({ contract, results: stored.criteria, findings });
  const unmet = contract.verificationCriteria.flatMap(({ id, dimension }) => {
    const judged = criteria.find((criterion) => criterion.id === id);
    if (!judged) return [`${id} has no result in verifies.json.`];
    return judged.result === 'FAIL' ? [`${id} failed, and with it the ${dimension} dimension: ${judged.evidence}`] : [];
  });
  return [...unmet, ...findings.map(({ dimension, text }) => `The ${dimension} dimension failed: ${text}`)].map(
    oneLine,
  );
}

/** For a folder with no verifies.json. `change` is null outside a checkout. */
export function recordProblems(
  contract: Contract,
  { state, verified_change, verified_criteria }: FolderRecord,
  change: OwnChange | null,
): string[] {
  if (state !== 'VERIFIED')
    return [`The task is ${state} and has no verifies.json, so nothing shows that it is verified.`];
  if (!verified_change)
    return ['state.md says VERIFIED, but records no verified change; set it to EXECUTED to verify it.'];
  if (verified_criteria && verified_criteria !== criteriaFingerprint(contract))
    return [
      'The criteria in contract.json are not those that were verified; set "state: ' +
        'EXECUTED" in state.md to verify them.',
    ];
  if (!change)
    return ['The folder is in no checkout, so the change cannot be compared with the one that was verified.'];
  if (change.isRecorded) return [];
  const remedy = 'set "state: EXECUTED" and your commit as "work_commit" there, and verify it again';
  return [`The change on ${change.of} is not the one that state.md records as verified; ${remedy}.`];
}
