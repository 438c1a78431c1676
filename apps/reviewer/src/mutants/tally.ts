// The results so far. A failure counts against a mutant only once a later run shows that it goes with the mutant: some
// tests fail in every second run in a checkout, or on what an earlier mutant has left there.
import type { Mutation } from '@slipway/contracts';
import type { Candidate, Outcome } from '@slipway/mutants';
import type { Verdict } from './verdict';

interface Result {
  candidate: Candidate;
  outcome: Outcome;
  failed: string[];
}

export class Tally {
  private readonly results: Result[] = [];
  private unconfirmed: Result[] = [];
  /** Some run has shown that the tests can pass again in this checkout. */
  isRepeatable = false;

  get unconfirmedCount(): number {
    return this.unconfirmed.length;
  }

  add(candidate: Candidate, { outcome, failed }: Verdict): void {
    const result = { candidate, outcome, failed };
    this.results.push(result);
    if (outcome !== 'survived' && outcome !== 'unclear') this.unconfirmed.push(result);
  }

  /** Learns from a run, with or without a mutant, which of the earlier failures have gone. */
  confirmBy({ outcome, passed }: Verdict): void {
    const isGone = (earlier: Result): boolean =>
      earlier.outcome === 'killed' ? earlier.failed.some((id) => passed.has(id)) : outcome === 'killed';
    const gone = this.unconfirmed.filter((earlier) => outcome === 'survived' || isGone(earlier));
    this.isRepeatable ||= outcome === 'survived' || gone.some((earlier) => earlier.outcome === 'killed');
    this.unconfirmed = this.unconfirmed.filter((earlier) => !gone.includes(earlier));
  }

  discardUnconfirmed(): void {
    for (const result of this.unconfirmed.splice(0)) result.outcome = 'unclear';
  }

  hasKillIn(path: string): boolean {
    return this.results.some(({ candidate, outcome }) => candidate.path === path && outcome === 'killed');
  }

  /** `isSeen` says whether the tests are known to have run on a file's mutants, and not on a copy of the file. */
  counts(isSeen: (path: string) => boolean): Pick<Mutation, 'killed' | 'survivors' | 'not_compiled' | 'unclear'> {
    const having = (wanted: Outcome): Candidate[] =>
      this.results.filter(({ outcome }) => outcome === wanted).map(({ candidate }) => candidate);
    // Unless the tests have ended on some mutant, the time limit may be too short for any.
    const endless = having('killed').length + having('survived').length > 0 ? having('endless').length : 0;
    const killed = having('killed').length + endless;
    const survivors = having('survived')
      .filter(({ path }) => isSeen(path))
      .map(({ path, line, from, to }) => ({ path, line, from, to }));
    const not_compiled = having('not_compiled').length;
    const unclear = this.results.length - killed - survivors.length - not_compiled;
    return { killed, survivors, not_compiled, ...(unclear > 0 && { unclear }) };
  }
}
