// What people told the simulated runs and what their agents spent, and what must hold because of it.
import assert from 'node:assert/strict';
import { isBlocked, type Job, type Usage } from '@slipway/contracts';
import { summarize, type Effect, type Input, type Run } from '../src';
import type { Dice } from './world';

interface Step {
  runId: string;
  input: Input;
  effects: Effect[];
  before: ReadonlyMap<string, Run>;
  runs: ReadonlyMap<string, Run>;
  jobs: ReadonlyMap<string, Job>;
}

const sum = (figures: number[]) => figures.reduce((total, figure) => total + figure, 0);

export class SteeringRecord {
  private readonly spent = new Map<string, number>();
  private readonly notes: string[] = [];
  /** Runs that were handed a commit, and have not taken it in. */
  private readonly handedIn = new Set<string>();
  /** For each fingerprint that a person has seen, the question and the plan that went with it. */
  private readonly seen = new Map<string, unknown>();

  /** The run's fingerprint now, or any earlier one. */
  someFingerprint(run: Run, dice: Dice): string | undefined {
    const { about } = summarize(run);
    if (about && !run.stop?.question?.child) this.seen.set(about, this.shown(run));
    return dice.chance(0.5) ? about : dice.pick([...this.seen.keys()]);
  }

  checkBill(root: Run, attempt: string, { usd }: Usage): void {
    this.spent.set(attempt, usd);
    assert.equal(summarize(root).cost.usd, sum([...this.spent.values()]), 'every attempt is billed, and once');
  }

  check(step: Step): void {
    const { runId, input, effects, before } = step;
    if (input.type === 'resume' && input.note && runId === 'r1') this.notes.push(input.note);
    const asked = before.get(runId);
    if (input.type === 'answer' && this.seen.has(input.about) && !asked.stop?.question?.child)
      assert.deepEqual(this.shown(asked), this.seen.get(input.about), 'an answer is taken only for what its giver saw');
    for (const effect of effects) {
      this.checkHandedIn(effect);
      this.checkStop(effect, before.get(effect.run.id));
    }
    const paid = effects.flatMap(({ jobs }) => jobs).filter(({ input }) => input.agent);
    for (const job of paid)
      for (const note of this.notes) assert(job.input.notes.includes(note), 'every later agent reads a note');
    if (paid.length > 0) this.checkAllowances(step);
  }

  private shown({ id, stop, plan }: Run): unknown {
    return [id, stop?.question, stop?.question?.id === 'approve_plan' && plan];
  }

  private checkHandedIn({ run, events, jobs }: Effect): void {
    for (const { name, data } of events) {
      if (name === 'run.resumed' && data.from) this.handedIn.add(run.id);
      if (name === 'commit.declined' || data.cause === 'person' || data.drop_from) this.handedIn.delete(run.id);
    }
    if (jobs.some(({ kind }) => kind === 'publish'))
      assert(!this.handedIn.has(run.id), "a person's commit is not forgotten");
  }

  private checkStop({ run, events }: Effect, before: Run | undefined): void {
    if (isBlocked(run.state))
      assert(!run.jobs.some(({ kind }) => kind === 'publish'), 'a blocked run is not being published');
    if (before?.pausing && !events.some(({ name }) => name === 'run.resumed'))
      assert(!events.some(({ name }) => name === 'job.queued'), 'no job is queued after a pause');
  }

  private checkAllowances({ runs, jobs }: Step): void {
    const root = runs.get('r1')!;
    const budget = root.budget_usd ?? root.settings.limits.budget_usd;
    if (budget === undefined) return;
    const open = [...runs.values()].flatMap((run) => run.jobs);
    const given = sum(open.map(({ id }) => jobs.get(id)!.input.allowance?.usd ?? 0));
    assert(summarize(root).cost.usd + given <= budget + 1e-9, 'open jobs together may spend no more than is left');
  }
}
