// Runs against a network that drops, repeats, delays and reorders messages, agents that answer at random,
// and people who give commands at any moment.
// What must hold is checked against the simulation's own record of the answers, not against the runs' state.
import assert from 'node:assert/strict';
import {
  FACTS,
  isBlocked,
  isFinished,
  isWorking,
  JOBS,
  type Job,
  type JobReport,
  type RunFact,
} from '@slipway/contracts';
import { decide, evolve, readStoredRun, summarize, toStoredRun, type Input, type Run } from '../src';
import { startOf } from './fixtures';
import { SteeringRecord } from './simulated-steering';
import { Dice, World } from './world';

const MAX_STEPS = 10_000;

interface Result {
  job_id: string;
  attempt: string;
  report: JobReport;
}

const agentStep = (name: string, writes: string[]) => ({ agent: { name, prompt: 'Go on.', writes, gates: [] } });

export class Simulation {
  /** The run and, if it has any, its children. */
  readonly runs = new Map<string, Run>();
  readonly events: RunFact[] = [];
  protected readonly dice: Dice;
  protected readonly world: World;
  protected readonly jobs = new Map<string, Job>();
  private readonly accepted = new Map<string, JobReport>();
  private readonly ended = new Set<string>();
  private readonly inFlight: Result[] = [];
  private attempts = 0;
  private readonly timers = new Map<string, string>();
  private readonly steering = new SteeringRecord();
  private time = '2030-01-01T00:00:00.000Z';

  constructor(seed: number) {
    this.dice = new Dice(seed);
    this.world = new World(this.dice);
  }

  get run(): Run {
    return this.runs.get('r1')!;
  }

  play(stepsWithFaults = 120): void {
    this.give('r1', this.opening());
    for (let step = 0; step < stepsWithFaults; step++) this.step(true);
    for (let step = 0; isWorking(this.run.state); step++) {
      assert(step < MAX_STEPS, 'the run ends or waits for a person once the faults stop');
      this.step(false);
    }
    assert(isFinished(this.run.state) || summarize(this.run).next, 'a stop says how to go on');
    for (const run of this.runs.values()) {
      const sequences = this.eventsOf(run).map((event) => event.sequence);
      assert.deepEqual(
        sequences,
        sequences.map((_, index) => index + 1),
      );
      if (summarize(run).result?.status === 'SUCCESS') this.checkSuccess(run);
    }
  }

  /** Slow, so it is done for some seeds only. */
  checkStorage(): void {
    const stored = (value: unknown) => JSON.parse(JSON.stringify(value));
    for (const last of this.runs.values()) {
      const replayed = this.eventsOf(last).reduce(
        (run, event) => evolve(run, { ...event, data: FACTS[event.name].parse(stored(event.data)) }),
        null,
      );
      expect(readStoredRun(last.id, stored(toStoredRun(last)))).toEqual(replayed);
    }
    for (const { kind, input } of this.jobs.values()) JOBS[kind].input.parse(stored(input));
  }

  protected opening(): Input {
    return startOf(this.start());
  }

  protected start() {
    const { dice } = this;
    const planning = dice.pick([[], [], ['plan'], ['plan', 'review-plan', 'approve']]);
    const own = (name: string) =>
      dice.chance(0.15)
        ? [dice.pick([{ run: { name, command: 'make' } }, agentStep(name, []), agentStep(name, ['docs/**'])])]
        : [];
    return {
      steps: [...planning, 'code', ...own('before'), 'accept', ...own('after'), 'deliver'],
      limits: { parallel_tasks: dice.pick([1, 2, 5]), ...(dice.chance(0.25) && { budget_usd: 8 }) },
      options: { autonomous: dice.chance(0.5), skip_gates: dice.chance(0.5) },
      plan: planning.length === 0 && dice.chance(0.5) ? this.world.plan() : null,
    };
  }

  private eventsOf({ id }: Run): RunFact[] {
    return this.events.filter((event) => event.run_id === id);
  }

  private step(faults: boolean): void {
    const { dice, inFlight, run, timers } = this;
    const open = [...this.runs.values()].flatMap(({ jobs }) => jobs);
    assert(!isWorking(run.state) || open.length > 0 || timers.size > 0, 'a working run has a job or a timer');
    if (faults && dice.chance(isWorking(run.state) ? 0.015 : 0.3)) {
      const target = dice.chance(0.6) ? run : dice.pick([...this.runs.values()]);
      return this.give(target.id, this.meddle(target));
    }
    if (timers.size > 0 && (open.length === 0 || dice.chance(0.2))) {
      const [id, time] = dice.pick([...timers]);
      if (time > this.time) this.time = time;
      return this.give(id, { type: 'timer' });
    }
    if (inFlight.length > 0 && (dice.chance(0.55) || open.length === 0)) {
      const [message] = inFlight.splice(inFlight.indexOf(dice.pick(inFlight)), 1);
      if (faults && dice.chance(0.15)) inFlight.push(message);
      if (!faults || dice.chance(0.9)) this.deliver(message);
    } else if (open.length > 0) this.work(this.jobs.get(dice.pick(open).id)!, faults);
  }

  /** Any open job may be worked on, also by two workers who answer differently. */
  private work(job: Job, faults: boolean): void {
    if (faults && this.dice.chance(0.005))
      return this.give(job.input.run_id, { type: 'job-lost', job_id: job.input.id });
    const { run_id, id: job_id } = job.input;
    const { state, pausing } = this.runs.get(run_id)!;
    if (faults && job.kind === 'publish' && this.dice.chance(0.1))
      return this.give(this.dice.pick(['r1', run_id]), { type: 'pause' });
    if ((isBlocked(state) || pausing) && this.dice.chance(0.5))
      return this.give(run_id, { type: 'job-unclaimed', job_id });
    const outcome =
      faults && this.dice.chance(0.12)
        ? this.world.fault(job, this.time)
        : { type: 'done', output: this.world.output(job) };
    this.inFlight.push({
      job_id,
      attempt: `attempt ${++this.attempts}`,
      report: { outcome, usage: { tokens: 10, usd: job.input.agent ? 1 : 0 }, gates: [] },
    });
  }

  protected meddle(run: Run): Input {
    const { dice } = this;
    const budget_usd = run.parent ? null : summarize(run).cost.usd + 20;
    const resume = { type: 'resume', settings: run.settings, budget_usd, note: null, waive: [], from: null };
    const choices = run.stop?.question?.choices ?? [{ id: 'none' }];
    const choice = dice.pick(dice.chance(0.7) ? choices.slice(0, 2) : choices).id;
    return dice.pick([
      resume,
      { ...resume, waive: [dice.pick(['F1', 'F2'])] },
      { ...resume, from: 'mine' },
      { ...resume, ...dice.pick([{ note: `Note ${this.events.length}` }, { drop_from: true }]) },
      { type: 'answer', choice, value: 'Because.', about: this.steering.someFingerprint(run, dice) },
      { type: 'resubmit', settings: run.settings, options: { ...run.options, autonomous: true } },
      { type: 'answer', choice, value: 'Because.' },
      { type: 'approve', plan: dice.chance(0.5) ? this.world.plan() : null },
      { type: dice.chance(0.1) ? 'cancel' : 'pause' },
      { type: run.options.autonomous ? 'follow' : 'timer' },
    ]);
  }

  private deliver(message: Result): void {
    const { run_id } = this.jobs.get(message.job_id)!.input;
    const open = this.runs.get(run_id)!.jobs.some(({ id }) => id === message.job_id);
    if (open) this.accepted.set(message.job_id, message.report);
    const before = this.events.length;
    const { job_id, attempt, report } = message;
    this.give(
      run_id,
      open ? { type: 'job-reported', ...message } : { type: 'job-spent', job_id, attempt, spent: report.usage },
    );
    this.steering.checkBill(this.run, attempt, report.usage);
    const ended = this.events.slice(before).some(({ name }) => /^job\.(completed|failed|parked)$/.test(name));
    assert(!ended || !this.ended.has(message.job_id), 'no job has two accepted results');
    if (ended) this.ended.add(message.job_id);
  }

  protected give(run_id: string, input: Input): void {
    const moment = { run_id, time: this.time, actor: 'simulation' };
    const decision = decide(this.runs.get(run_id) ?? null, input, moment, [...this.runs.values()]);
    if (decision.type === 'refused') return;
    const before = new Map(this.runs);
    const effects = [decision, ...decision.others];
    for (const { run, events, wakeAt } of effects) {
      const allowed =
        { 'job-spent': ['job.spent', 'child.spent', 'child.changed'], follow: ['run.followed'] }[input.type] ?? [];
      if (isFinished(this.runs.get(run.id)?.state))
        assert(
          events.every(({ name }) => allowed.includes(name)),
          'finished runs stay finished, but for their bill and their pull request',
        );
      this.runs.set(run.id, run);
      this.events.push(...events);
      if (wakeAt) this.timers.set(run.id, wakeAt);
      else this.timers.delete(run.id);
    }
    for (const job of effects.flatMap(({ jobs }) => jobs)) {
      assert(!this.jobs.has(job.input.id), 'job ids are unique');
      this.jobs.set(job.input.id, job);
      this.checkNewJob(job);
    }
    this.steering.check({ runId: run_id, input, effects, before, runs: this.runs, jobs: this.jobs });
    for (const { run } of effects) {
      const coding = run.jobs
        .filter(({ kind }) => kind === 'code')
        .map(({ id }) => this.jobs.get(id)!.input.task.files[0]);
      assert(new Set(coding).size === coding.length, 'tasks that name one file take turns');
    }
  }

  protected checkNewJob(job: Job): void {
    if (job.kind === 'publish') this.checkEvidence(job.input.run_id, job.input.at.sha);
  }

  /** The accepted answers to one run's jobs of a kind, each with what was asked. */
  protected answers(runId: string, kind: string) {
    return [...this.accepted].flatMap(([id, { outcome }]) => {
      const job = this.jobs.get(id)!;
      return job.kind === kind && job.input.run_id === runId && outcome.type === 'done'
        ? [{ ...job, output: outcome.output }]
        : [];
    });
  }

  protected checkEvidence(runId: string, sha: string): void {
    const tested = this.answers(runId, 'verify').findLast(({ input }) => input.at.sha === sha)?.output;
    assert(
      tested?.commit === sha && tested.commands[0].result === 'passed',
      'only a commit whose tests passed is published',
    );
    const { patches, candidates } = this.world;
    assert(candidates.has(sha), 'only a candidate is published');
    for (const lens of ['general', 'security']) {
      const review = this.answers(runId, 'review').findLast(
        ({ input }) => input.lens === lens && patches.get(input.at.sha) === patches.get(sha),
      )?.output;
      assert(
        review?.verdict === 'APPROVED' && review.findings.length === 0,
        'only a change that every lens approved is published',
      );
      assert(review.shown.files.length > 0, 'only a change that every lens was shown is published');
    }
  }

  protected checkSuccess(run: Run): void {
    const result = summarize(run).result!;
    const delivered = this.answers(run.id, 'publish').at(-1).output.delivery.commit;
    assert.deepEqual(
      [result.delivered_ref, result.test_verified_ref, result.blocker],
      [delivered, delivered, undefined],
    );
    this.checkEvidence(run.id, delivered);
    const coded = this.answers(run.id, 'code').map(({ input }) => input.task.id);
    for (const { id } of run.plan!.tasks) assert(coded.includes(id), 'every task was coded');
  }
}
