// When the loop of review and fixing is handed to a person.
import { clip, count } from '@slipway/contracts';
import { fingerprintOf } from '../about';
import type { Stop } from '../move';
import { isAboutProtectedFiles } from '../moved-base';
import type { Run } from '../run';
import { stands } from '../view';
import { listFindings } from './findings';

const MAX_APPEARANCES = 3;

export function loopStop(run: Run): Stop | null {
  const why = reasonToStop(run);
  if (why === null) return null;
  const open = run.findings.filter(stands);
  const lists = Object.entries({
    Open: open,
    Fixed: run.findings.filter((finding) => finding.status === 'fixed'),
    Dismissed: run.findings.filter((finding) => finding.status === 'dismissed'),
  }).flatMap(([heading, findings]) => (findings.length > 0 ? [`${heading}: ${listFindings(findings)}.`] : []));
  const waivable = open.find((finding) => finding.source !== 'verification');
  const waiver = waivable ? ` [--waive ${waivable.id} --about ${fingerprintOf(run, null)}]` : '';
  const choices = `[--note TEXT]${waiver} [--from REF]`;
  return {
    type: 'block',
    state: 'needs_human_review',
    reason: [why, ...lists].join(' '),
    next: `See the work with slipway diff ${run.id}, then: slipway resume ${run.id} ${choices}`,
  };
}

function reasonToStop({ evidence, findings, rounds, reviews, settings: { limits } }: Run): string | null {
  const open = findings.filter(stands);
  if (open.some(isAboutProtectedFiles)) return 'Only a person can settle a change to protected files.';
  if (evidence.stalled !== null)
    return `The fixer changed nothing${evidence.stalled ? ` (it said: ${clip(evidence.stalled, 300)})` : ''}.`;

  if (!evidence.verification?.passed && rounds.test >= limits.test_rounds) {
    return `The tests still fail after ${count(rounds.test, 'round')} of fixes.`;
  }
  const reviewBlocks = !evidence.review?.approved || open.some((finding) => finding.source !== 'verification');
  if (reviewBlocks && rounds.review >= limits.review_rounds)
    return `Review still blocks after ${count(rounds.review, 'round')}.`;

  const unfixed = open.find(({ valid_in }) => valid_in.includes(reviews) && valid_in.includes(reviews - 1));
  if (unfixed) return `${unfixed.id} is valid in two rounds running, though it was fixed in between.`;

  const recurring = open.find((finding) => finding.appearances >= MAX_APPEARANCES);
  return recurring ? `${recurring.id} has appeared ${MAX_APPEARANCES} times.` : null;
}
