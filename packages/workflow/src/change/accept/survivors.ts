// With `mutants: fix`, the mutants that survive go to the fixer once in a run. They never stop it.
import { describeSurvivor, isUnresolved, type Finding, type Verification } from '@slipway/contracts';
import { provenFinding, type NewFinding } from '../findings';
import { isCheck } from '../pull/kinds';
import type { ChangeRun } from '../state';

const TITLE = 'The tests pass with wrong edits to the changed lines';

export function isAboutSurvivors({ source, title }: Pick<Finding, 'source' | 'title'>): boolean {
  return source === 'proof' && title === TITLE;
}

export function survivorFindings(run: ChangeRun, { mutation }: Verification): NewFinding[] {
  const wasSent = run.findings.some((finding) => isAboutSurvivors(finding) && !isUnresolved(finding));
  const hasRoundLeft = run.rounds.review < run.settings.limits.review_rounds;
  const isWanted = run.inspection?.config.mutants === 'fix' && !isCheck(run) && !wasSent && hasRoundLeft;
  if (!isWanted || !mutation?.survivors.length) return [];
  const detail = [
    'Slipway made each of these edits, one at a time, and no test failed:',
    ...mutation.survivors.map((survivor) => `- ${describeSurvivor(survivor)}`),
    'For each, add a test that would fail on it. If that test shows that the code is wrong, mend the code.',
    'Do not rewrite the code only to be rid of an edit. Leave an edit that no caller could notice, and say why.',
  ];
  return [provenFinding('proof', { title: TITLE, category: 'tests', detail: detail.join('\n') })];
}
