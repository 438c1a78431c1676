// Tries one mutant after another, and makes sure that each result means what it seems to.
import type { Mutation } from '@slipway/contracts';
import type { Candidate, Outcome } from '@slipway/mutants';
import { applyMutant, CANARY_MESSAGE, Chooser, isCompiled, withCanary } from '@slipway/mutants';
import type { SourceFiles } from './source-files';
import { Tally } from './tally';
import type { Rerun, TimedRuns } from './timed-runs';

/** After this many failures and no sign that the tests can pass again, that is checked before more time is spent. */
const FAILURES_BEFORE_CHECK = 3;
const NOT_REPEATABLE = 'The test command fails with no mutant too when it runs again in the same checkout.';
const NO_TIME_TO_CONFIRM = 'There was no time to check that the tests pass again without a mutant.';
const NO_TIME_TO_SET_UP = 'The tests may run on what set-up built, and there was no time to set up for each mutant.';

const OUTCOME_WORDS: Record<Outcome, string> = {
  killed: 'a test failed',
  endless: 'the tests did not end',
  survived: 'the tests passed',
  not_compiled: 'the command failed, but no test did',
  unclear: 'the command failed, and does not say whether a test did',
};

/**
 * Whether the tests see an edit to a file. `not_yet`: they did not, but may once set-up has built it. `unknown`: the
 * canary was refused before any test ran.
 */
type Reach = 'seen' | 'not_yet' | 'never' | 'unknown';

export interface TrialParts {
  candidates: readonly Candidate[];
  files: SourceFiles;
  runs: TimedRuns;
  setup: string | null;
  log(line: string): void;
}

export class Trial {
  private readonly chooser: Chooser;
  private readonly tally = new Tally();
  private readonly reach = new Map<string, Reach>();
  private problem: string | undefined;

  constructor(private readonly parts: TrialParts) {
    this.chooser = new Chooser(parts.candidates);
  }

  async run(): Promise<void> {
    await this.tryAll(({ path }) => !this.isOutOfReach(path), null);
    // Last, because set-up is slow, and leaves a mutant in what it builds.
    const built = new Set([...this.reach].flatMap(([path, reach]) => (reach === 'not_yet' ? [path] : [])));
    if (built.size === 0 || this.problem) return;
    await this.tryAll(({ path }) => built.has(path) && this.reach.get(path) !== 'never', this.parts.setup);
    if (this.chooser.next(({ path }) => this.reach.get(path) === 'not_yet')) this.problem ??= NO_TIME_TO_SET_UP;
  }

  result(): Omit<Mutation, 'files' | 'duration_ms'> {
    const isSeen = (path: string): boolean => this.reach.get(path) !== 'unknown' || this.tally.hasKillIn(path);
    const left =
      this.problem === NOT_REPEATABLE ? 0 : this.chooser.countLeft(({ path }) => this.reach.get(path) !== 'never');
    return { ...this.tally.counts(isSeen), not_tried: left, ...(this.problem && { problem: this.problem }) };
  }

  private isOutOfReach(path: string): boolean {
    return this.reach.get(path) === 'not_yet' || this.reach.get(path) === 'never';
  }

  /** `setup`, if given, runs before the tests each time. */
  private async tryAll(accepts: (candidate: Candidate) => boolean, setup: string | null): Promise<void> {
    const { chooser, tally, parts } = this;
    for (let next = chooser.next(accepts); next && !this.problem; next = chooser.next(accepts)) {
      const owesCheck = !tally.isRepeatable && tally.unconfirmedCount > 0;
      if (!parts.runs.hasTimeFor(owesCheck ? 2 : 1) || !(await this.tryOne(next, setup))) break;
      if (!tally.isRepeatable && tally.unconfirmedCount >= FAILURES_BEFORE_CHECK) await this.confirm(setup);
    }
    if (tally.unconfirmedCount > 0) await this.confirm(setup);
  }

  /** False if the time ran out. */
  private async tryOne(candidate: Candidate, setup: string | null): Promise<boolean> {
    const { path, line, from, to } = candidate;
    const rerun = await this.runWith(path, applyMutant(candidate), setup);
    if (rerun === null) return false;
    this.tally.confirmBy(rerun);
    if (rerun.outcome === 'killed') this.reach.set(path, 'seen');
    if (rerun.outcome === 'survived' && (this.reach.get(path) ?? 'not_yet') === 'not_yet') {
      const reach = await this.tryCanary(candidate, setup);
      if (reach === null) return false;
      this.reach.set(path, reach);
      // A script that no test loads is a gap. A file that is not even compiled is for another platform or feature.
      if (reach === 'not_yet' || (reach === 'never' && isCompiled(candidate.language))) {
        this.parts.log(`The test command does not ${reach === 'never' ? 'compile' : 'see edits to'} ${path}.`);
        return true;
      }
    }
    this.chooser.record(candidate, rerun.outcome);
    this.tally.add(candidate, rerun);
    const edit = to === '' ? `without \`${from}\`` : `\`${to}\``;
    this.parts.log(`Mutant ${path}:${line}, ${edit}: ${OUTCOME_WORDS[rerun.outcome]}.`);
    return true;
  }

  /** Null if the time ran out. */
  private async tryCanary(candidate: Candidate, setup: string | null): Promise<Reach | null> {
    const rerun = await this.runWith(candidate.path, withCanary(candidate), setup);
    if (rerun === null) return null;
    if (rerun.outcome === 'survived') return setup === this.parts.setup ? 'never' : 'not_yet';
    const wasLoaded = rerun.outcome === 'killed' || rerun.output.includes(CANARY_MESSAGE);
    return wasLoaded || isCompiled(candidate.language) ? 'seen' : 'unknown';
  }

  /** Runs the tests with no mutant. */
  private async confirm(setup: string | null): Promise<void> {
    const { runs } = this.parts;
    const rerun = runs.hasTimeFor(this.tally.isRepeatable ? 1 : 0) ? await runs.run(setup) : null;
    if (rerun) await runs.removeLeftovers();
    if (rerun?.outcome === 'survived') return this.tally.confirmBy(rerun);
    if (rerun === null && this.tally.isRepeatable) return;
    this.tally.discardUnconfirmed();
    this.problem = rerun ? NOT_REPEATABLE : NO_TIME_TO_CONFIRM;
  }

  private async runWith(path: string, text: string, setup: string | null): Promise<Rerun | null> {
    const { files, runs } = this.parts;
    const rerun = await files.with(path, text, () => runs.run(setup));
    await runs.removeLeftovers();
    return rerun;
  }
}
