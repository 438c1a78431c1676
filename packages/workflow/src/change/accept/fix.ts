// What follows from the fixer's work. Some findings can be settled by an answer, with no new commit.
import { isUnresolved, type Finding, type JobOutput } from '@slipway/contracts';
import { fact, type Fact } from '../../engine/fact';
import { baseOf, headOf } from '../head';
import type { ChangeRun } from '../state';
import { alterationsOf, asksForReason, reasonFindings } from './alterations';
import { isAboutSurvivors } from './survivors';

export function readFix(run: ChangeRun, work: JobOutput<'fix'>): Fact[] {
  const { commit, summary, test_reasons: test_changes = [] } = work;
  if (commit.sha !== headOf(run).sha)
    return [fact('commit.created', { cause: 'fix', commit, base: baseOf(run), work })];

  const withReasons = { ...run, test_reasons: [...run.test_reasons, ...test_changes] };
  const stillAsked = reasonFindings(withReasons, alterationsOf(run)).map(({ title }) => title);
  const isSettled = (finding: Finding): boolean =>
    isAboutSurvivors(finding) || (asksForReason(finding) && !stillAsked.includes(finding.title));
  const open = run.findings.filter(isUnresolved);
  const findings = open.filter(isSettled).map(({ id }) => id);
  const stalled = fact('fix.stalled', { commit: commit.sha, summary });
  if (findings.length === 0) return [stalled];
  const explained = fact('fix.explained', { commit: commit.sha, summary, test_changes, findings });
  return findings.length === open.length ? [explained] : [explained, stalled];
}
