// The jobs of the accept step, all of them on the run's head.
import { clip, type Job } from '@slipway/contracts';
import { agentJob, commandJob, writingJob } from '../job-inputs';
import type { Attempt, Wanted } from '../move';
import type { Run, TrackedFinding } from '../run';
import { guessedChecksOf, headOf } from '../view';
import { published } from './findings';
import type { Reading } from './lenses';

const MAX_REMARKS = 60;

function onHead(run: Run, label: string, build: (attempt: Attempt) => Job): Wanted {
  const at = headOf(run);
  return { key: `${label}:${at.sha}`, label, at, build };
}

export function verifying(run: Run): Wanted {
  const wanted = onHead(run, 'verify', (attempt) => ({
    kind: 'verify',
    input: { ...commandJob(run, attempt), guessed_checks: guessedChecksOf(run) },
  }));
  return { ...wanted, key: [wanted.key, ...(run.parent?.terms.providers.map(({ at }) => at.sha) ?? [])].join(':') };
}

export function checkingCriteria(run: Run): Wanted {
  return onHead(run, 'check criteria', (attempt) => ({ kind: 'criteria', input: agentJob(run, attempt, 'verifier') }));
}

export function reviewing(run: Run, { key, label, lens, part }: Reading): Wanted {
  const build = (attempt: Attempt): Job => {
    const earlier = run.findings.filter((finding) => finding.source === 'review').map(published);
    return {
      kind: 'review',
      input: { ...agentJob(run, attempt, 'reviewer'), lens, part, for_review: remarks(run), earlier },
    };
  };
  return { ...onHead(run, label, build), key };
}

export function adjudicating(run: Run, findings: TrackedFinding[]): Wanted {
  return onHead(run, 'adjudicate', (attempt) => ({
    kind: 'adjudicate',
    input: { ...agentJob(run, attempt, 'adjudicator'), findings: findings.map(published) },
  }));
}

export function fixing(run: Run, findings: TrackedFinding[]): Wanted {
  const wanted = onHead(run, 'fix', (attempt) => ({
    kind: 'fix',
    input: { ...writingJob(run, attempt, 'fixer'), findings: findings.map(published) },
  }));
  // A waiver changes what is to be fixed, and so makes it another job.
  return { ...wanted, key: `${wanted.key}:${findings.map(({ id }) => id).join()}` };
}

/** What the gates and the coders want reviewers to look at. No change to a test is ever left out. */
function remarks(run: Run): string[] {
  const works = run.checkpoints.flatMap(({ work }) => work ?? []);
  const tests = works.flatMap((work) =>
    work.test_changes.map(({ file, reason }) => `Tests were weakened or changed in ${file}: ${reason}`),
  );
  const others = [...new Set(works.flatMap((work) => work.for_review))];
  const beyond =
    others.length > MAX_REMARKS ? [`There are ${others.length - MAX_REMARKS} more remarks like these.`] : [];
  return [...tests, ...others.slice(0, MAX_REMARKS), ...beyond].map((remark) => clip(remark, 1000));
}
