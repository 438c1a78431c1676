// What was said of each finding, round by round. A round is one commit's turn at verification and review.
import type { Judgment, RunEvent } from '@slipway/contracts';
import type { Mark } from './words';

export interface Round {
  number: number;
  commit: string;
  verdict: Mark | null;
  tests: Mark | null;
  reports: { lens: string; summary: string; approves: boolean }[];
}

export interface FindingNote {
  round: number;
  text: string;
}

function describeJudgment({ valid, ground, reason }: Judgment, upheld: boolean): string {
  if (!upheld) return `Dismissed (${ground?.replaceAll('_', ' ')}): ${reason}`;
  const overruled = ground === 'false_positive' ? "the reviewer's test fails" : 'only you can change the scope';
  return `${valid ? 'Upheld' : `Upheld, since ${overruled}`}: ${reason}`;
}

export function roundsOf(events: readonly RunEvent[]): { rounds: Round[]; histories: Map<string, FindingNote[]> } {
  const rounds: Round[] = [];
  const histories = new Map<string, FindingNote[]>();
  const open = new Set<string>();
  let repeated = false;

  function roundOn(commit: string): Round {
    const last = rounds.at(-1);
    if (last?.commit === commit && !repeated) return last;
    const round = {
      number: rounds.length + 1,
      commit,
      verdict: null,
      tests: last?.commit === commit ? last.tests : null,
      reports: [],
    };
    rounds.push(round);
    repeated = false;
    return round;
  }
  function note(id: string, text: string, staysOpen: boolean): void {
    histories.set(id, [...(histories.get(id) ?? []), { round: rounds.length, text }]);
    if (staysOpen) open.add(id);
    else open.delete(id);
  }

  for (const { name, data } of events) {
    if (name === 'review.repeated' || name === 'review.discarded') repeated = true;
    if (name === 'review.reported')
      roundOn(data.commit).reports.push({
        lens: data.lens,
        summary: data.summary,
        approves: data.verdict === 'APPROVED',
      });
    if (name === 'review.carried') roundOn(data.commit).verdict = { label: 'Approval carried', tone: 'good' };
    if (name === 'review.completed')
      roundOn(data.commit).verdict =
        data.verdict === 'APPROVED'
          ? { label: 'Reviewers approve', tone: 'good' }
          : { label: 'Reviewers want changes', tone: 'warning' };
    if (name === 'verification.completed')
      roundOn(data.commit).tests = data.passed
        ? { label: 'Verified', tone: 'good' }
        : { label: 'Verification failed', tone: 'bad' };
    if (name === 'review.completed' || name === 'verification.completed' || name === 'change.surveyed')
      for (const { id, status } of data.findings ?? [])
        note(id, histories.has(id) ? 'Found again' : 'Found', status === 'open' || status === 'valid');
    if (name === 'finding.judged')
      note(data.judgment.finding_id, describeJudgment(data.judgment, data.upheld), data.upheld);
    if (name === 'scope.changed' && data.child === undefined) note(data.finding_id, `Waived by ${data.by}`, false);
    if (name === 'fix.stalled')
      for (const id of [...open]) note(id, `The fixer changed nothing. ${data.summary}`, true);
    if (name === 'commit.created' && data.cause === 'fix')
      for (const id of [...open]) note(id, `A fix was committed. ${data.work?.summary ?? ''}`, false);
  }
  return { rounds, histories };
}
