// Which mutant to try next, given how the earlier ones did.
import type { Candidate } from './candidates';

export const MAX_MUTANTS = 40;
export const MAX_SURVIVORS = 12;
const MAX_TRIES_ON_A_LINE = 4;
/** With this many survivors and no kill, nothing tests the function, and more survivors would tell nothing new. */
const SURVIVORS_OF_UNTESTED_FUNCTION = 3;
/** If a branch this short can be left out, whatever is in it can be changed too. */
const SHORT_BRANCH_LINES = 3;

/** What each earlier try takes off a candidate's rank, so that the tries spread over the change. */
const COST = { sameLine: 25, sameFunction: 3, sameFile: 1, endlessFunction: 40, inUntestedBranch: 30 };

/** `endless`: the tests did not end. `unclear`: the run says nothing about the tests. */
export type Outcome = 'killed' | 'endless' | 'survived' | 'not_compiled' | 'unclear';

interface Tried {
  candidate: Candidate;
  outcome: Outcome;
}

export class Chooser {
  private readonly tried: Tried[] = [];

  constructor(private readonly candidates: readonly Candidate[]) {}

  record(candidate: Candidate, outcome: Outcome): void {
    this.tried.push({ candidate, outcome });
  }

  /** The best of the candidates that `accepts` lets through. Null if none of them is worth a try. */
  next(accepts: (candidate: Candidate) => boolean = () => true): Candidate | null {
    const survivors = this.tried.filter(({ outcome }) => outcome === 'survived');
    if (this.tried.length >= MAX_MUTANTS || survivors.length >= MAX_SURVIVORS) return null;
    let best: { candidate: Candidate; worth: number } | null = null;
    for (const candidate of this.candidates.filter(accepts)) {
      const worth = this.worthOf(candidate);
      if (worth !== null && (best === null || worth > best.worth)) best = { candidate, worth };
    }
    return best?.candidate ?? null;
  }

  /** How many more would be tried if each were killed. */
  countLeft(accepts?: (candidate: Candidate) => boolean): number {
    const trial = new Chooser(this.candidates);
    trial.tried.push(...this.tried);
    for (let next = trial.next(accepts); next; next = trial.next(accepts)) trial.record(next, 'killed');
    return trial.tried.length - this.tried.length;
  }

  private worthOf(candidate: Candidate): number | null {
    const inFile = this.tried.filter((one) => one.candidate.path === candidate.path);
    const inFunction = inFile.filter((one) => one.candidate.scope === candidate.scope);
    const onLine = inFile.filter((one) => one.candidate.line === candidate.line);
    const having = (tries: Tried[], wanted: Outcome): Tried[] => tries.filter(({ outcome }) => outcome === wanted);
    if (onLine.length >= MAX_TRIES_ON_A_LINE || onLine.some((one) => one.candidate === candidate)) return null;
    if (having(onLine, 'survived').length + having(onLine, 'endless').length > 0) return null;

    const survivors = having(inFunction, 'survived');
    const endless = having(inFunction, 'endless').length;
    const isTested = having(inFunction, 'killed').length + endless > 0;
    if (!isTested && survivors.length >= SURVIVORS_OF_UNTESTED_FUNCTION) return null;
    const untestedBranches = survivors
      .flatMap(({ candidate: { disables } }) => (disables ? [disables] : []))
      .filter(([first, last]) => first <= candidate.line && candidate.line <= last);
    if (untestedBranches.some(([first, last]) => last - first < SHORT_BRANCH_LINES)) return null;

    return (
      candidate.rank -
      COST.sameLine * onLine.length -
      COST.sameFunction * inFunction.length -
      COST.sameFile * inFile.length -
      COST.endlessFunction * endless -
      COST.inUntestedBranch * untestedBranches.length
    );
  }
}
