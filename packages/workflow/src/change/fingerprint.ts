// What a person reads of a change before deciding on it. Fingerprints outlast upgrades, so these shapes cannot change.
import { isUnresolved, type Contract, type Papers, type Question } from '@slipway/contracts';
import { hashDecision } from '../engine/fingerprint';
import type { PlannedRun } from './planning/state';
import type { ChangeRun } from './state';

export function fingerprintOfPlan(
  run: PlannedRun,
  question: Question,
  contract: { drawn: Contract | null; papers: Papers | null } | null,
): string {
  return hashDecision(run, question, [run.assignment.text, run.plan, contract?.drawn, contract?.papers]);
}

export function fingerprintOfChange(run: ChangeRun, question: Question | null): string {
  if (question?.id === 'approve_plan') return fingerprintOfPlan(run, question, run.contract);
  if (question) return hashDecision(run, question, null);
  const findings = run.findings.filter(isUnresolved).map(({ id, title, detail }) => [id, title, detail]);
  return hashDecision(run, null, [run.checkpoints.at(-1)?.commit.sha, findings, []]);
}
