import type { Task } from '@slipway/evaluation';
import { shorten } from '../follow/format';
import { tell } from '../output';
import type { Budget } from './budget';
import type { Outcome } from './measure';
import { dollars, shortId, spendingOf, verdictOf } from './report';

/** Prints a line for each thing that happens to a task, after the counts and the cost so far. */
export class Progress {
  private measured = 0;
  private skipped = 0;

  constructor(private readonly budget: Budget) {}

  readonly onStep = (task: Task, text: string): void => this.say(task.id, text, 'quiet');

  readonly onOutcome = (outcome: Outcome): void => {
    if (outcome.type === 'measured') {
      const { result } = outcome;
      const spending = spendingOf(result).join(', ');
      this.measured++;
      this.say(result.id, `${result.status}, ${verdictOf(result)} (${spending}): ${result.title}`, 'plain');
      if (result.blocker) this.say(result.id, result.blocker, 'quiet');
    } else if (outcome.type === 'skipped') {
      const { commit, id = commit, reason, run } = outcome.skipped;
      this.skipped++;
      if (run) this.say(id, `skipped: ${reason}`, 'quiet');
    } else if (outcome.unfinished) {
      this.say(outcome.unfinished.id, `unfinished: ${outcome.unfinished.reason}`, 'warning');
    }
  };

  private say(id: string, text: string, tone: 'plain' | 'quiet' | 'warning'): void {
    const soFar = `${this.measured} done, ${this.skipped} skipped, ${dollars(this.budget.spentUsd)}`;
    tell(`[${soFar}] ${shortId(id)}: ${shorten(text, 500)}`, tone);
  }
}
