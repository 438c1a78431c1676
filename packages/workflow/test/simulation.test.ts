// Runs against a network that drops, repeats, delays and reorders messages, agents that answer at random, and meddling people.
// What must hold is checked against the simulation's own record of the answers, not against the run's state.
import assert from 'node:assert/strict';
import { EVENTS, isFinished, isWorking, JOBS, type Job, type JobReport, type RunEvent } from '@slipway/contracts';
import { decide, evolve, Run, summarize, type Input } from '../src';
import { startOf } from './fixtures';
import { Dice, World } from './world';

const SEEDS = Number(process.env.SLIPWAY_SEEDS ?? 500);
const STEPS_WITH_FAULTS = 120;
const MAX_STEPS = 3000;

class Simulation {
  run!: Run;
  readonly events: RunEvent[] = [];
  private readonly dice: Dice;
  private readonly world: World;
  private readonly jobs = new Map<string, Job>();
  private readonly accepted = new Map<string, JobReport>();
  private readonly inFlight: { job_id: string; report: JobReport }[] = [];
  private wakeAt: string | null = null;
  private time = '2030-01-01T00:00:00.000Z';

  constructor(seed: number) {
    const dice = (this.dice = new Dice(seed));
    this.world = new World(dice);
    const planning = dice.pick([[], [], ['plan'], ['plan', 'review-plan', 'approve']]);
    const limits = { parallel_tasks: dice.pick([1, 2, 5]), ...(dice.chance(0.1) && { budget_usd: 8 }) };
    const options = { autonomous: dice.chance(0.5), skip_gates: dice.chance(0.5) };
    const plan = planning.length === 0 && dice.chance(0.5) ? this.world.plan() : null;
    this.give(startOf({ steps: [...planning, 'code', 'accept', 'deliver'], limits, options, plan }));
  }

  play(): void {
    for (let step = 0; step < STEPS_WITH_FAULTS; step++) this.step(true);
    for (let step = 0; isWorking(this.run.state); step++) {
      assert(step < MAX_STEPS, 'the run ends or waits for a person once the faults stop');
      this.step(false);
    }
    assert(isFinished(this.run.state) || summarize(this.run).next, 'a stop says how to go on');
    assert.deepEqual(
      this.events.map((event) => event.sequence),
      this.events.map((_, index) => index + 1),
    );
    const result = summarize(this.run).result!;
    if (result.status === 'SUCCESS') this.checkSuccess(result);
  }

  /** Slow, so it is done for some seeds only. */
  checkStorage(): void {
    const stored = (value: unknown) => JSON.parse(JSON.stringify(value));
    const replayed = this.events.reduce(
      (run, event) => evolve(run, { ...event, data: EVENTS[event.name].parse(stored(event.data)) }),
      null,
    );
    expect(Run.parse(stored(this.run))).toEqual(replayed);
    for (const { kind, input } of this.jobs.values()) JOBS[kind].input.parse(stored(input));
  }

  private step(faults: boolean): void {
    const { dice, inFlight, run } = this;
    assert(!isWorking(run.state) || run.jobs.length > 0 || this.wakeAt, 'a working run has a job or a timer');
    if (faults && dice.chance(isWorking(run.state) ? 0.015 : 0.3)) return this.give(this.meddle());
    if (this.wakeAt && (run.jobs.length === 0 || dice.chance(0.2))) {
      this.time = this.wakeAt;
      return this.give({ type: 'timer' });
    }
    if (inFlight.length > 0 && (dice.chance(0.55) || run.jobs.length === 0)) {
      const [message] = inFlight.splice(inFlight.indexOf(dice.pick(inFlight)), 1);
      if (faults && dice.chance(0.15)) inFlight.push(message);
      if (!faults || dice.chance(0.9)) this.deliver(message);
    } else if (run.jobs.length > 0) this.work(this.jobs.get(dice.pick(run.jobs).id)!, faults);
  }

  /** Any open job may be worked on, also by two workers who answer differently. */
  private work(job: Job, faults: boolean): void {
    if (faults && this.dice.chance(0.005)) return this.give({ type: 'job-lost', job_id: job.input.id });
    const outcome =
      faults && this.dice.chance(0.12) ? this.world.fault(job, this.time) : { type: 'done', output: this.world.output(job) };
    this.inFlight.push({
      job_id: job.input.id,
      report: { outcome, usage: { tokens: 10, usd: job.input.agent ? 1 : 0 }, gates: [] },
    });
  }

  private meddle(): Input {
    const { dice, run } = this;
    const resume = { type: 'resume', settings: run.settings, budget_usd: run.cost.usd + 20, note: null, waive: [], from: null };
    const choice = dice.pick(run.stop?.question?.choices ?? [{ id: 'none' }]).id;
    return dice.pick([
      resume,
      { ...resume, waive: [dice.pick(['F1', 'F2'])] },
      { ...resume, from: 'mine' },
      { type: 'resubmit', settings: run.settings, options: { ...run.options, autonomous: true } },
      { type: 'answer', choice, value: 'Because.' },
      { type: 'approve', plan: dice.chance(0.5) ? this.world.plan() : null },
      { type: dice.chance(0.1) ? 'cancel' : 'pause' },
      { type: 'timer' },
    ]);
  }

  private deliver(message: { job_id: string; report: JobReport }): void {
    const counts = (event: RunEvent) =>
      /^job\.(completed|failed|parked)$/.test(event.name) && event.data.job_id === message.job_id;
    const open = this.run.jobs.some(({ id }) => id === message.job_id);
    if (open) this.accepted.set(message.job_id, message.report);
    this.give({ type: 'job-reported', ...message });
    assert(this.events.filter(counts).length <= 1, 'no job has two accepted results');
  }

  private give(input: Input): void {
    const decision = decide(this.run ?? null, input, { run_id: 'r1', time: this.time, actor: 'simulation' });
    if (decision.type === 'refused') return;
    if (this.run && isFinished(this.run.state)) assert.deepEqual(decision.events, [], 'finished runs stay finished');
    ({ run: this.run, wakeAt: this.wakeAt } = decision);
    this.events.push(...decision.events);
    for (const job of decision.jobs) {
      assert(!this.jobs.has(job.input.id), 'job ids are unique');
      this.jobs.set(job.input.id, job);
      if (job.kind === 'publish') this.checkEvidence(job.input.at.sha);
    }
    const coding = this.run.jobs.filter(({ kind }) => kind === 'code').map(({ id }) => this.jobs.get(id)!.input.task.files[0]);
    assert(new Set(coding).size === coding.length, 'tasks that name one file take turns');
  }

  private answers(kind: string, matches: (input) => boolean) {
    return [...this.accepted].flatMap(([id, { outcome }]) => {
      const job = this.jobs.get(id)!;
      return job.kind === kind && outcome.type === 'done' && matches(job.input) ? [outcome.output] : [];
    });
  }

  private checkEvidence(sha: string): void {
    const tested = this.answers('verify', ({ at }) => at.sha === sha).at(-1);
    assert(tested?.commit === sha && tested.commands[0].result === 'passed', 'only a commit whose tests passed is published');
    const { patches } = this.world;
    for (const lens of ['general', 'security']) {
      const review = this.answers('review', (input) => input.lens === lens && patches.get(input.at.sha) === patches.get(sha)).at(
        -1,
      );
      assert(
        review?.verdict === 'APPROVED' && review.findings.length === 0,
        'only a change that every lens approved is published',
      );
    }
  }

  private checkSuccess(result): void {
    const delivered = this.answers('publish', () => true).at(-1).delivery.commit;
    assert.deepEqual([result.delivered_ref, result.test_verified_ref, result.blocker], [delivered, delivered, undefined]);
    this.checkEvidence(delivered);
    for (const { id } of this.run.plan!.tasks)
      assert(this.answers('code', ({ task }) => task.id === id).length > 0, 'every task was coded');
  }
}

test(`the invariants hold for ${SEEDS} seeds`, () => {
  const endings = new Set<string>();
  const seen = new Set<string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    try {
      const simulation = new Simulation(seed);
      simulation.play();
      if (seed % 20 === 0) simulation.checkStorage();
      endings.add(simulation.run.state);
      for (const { name } of simulation.events) seen.add(name);
    } catch (error) {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  // The checks mean something only if the runs really go everywhere.
  expect([...endings]).toEqual(expect.arrayContaining(['completed', 'failed', 'cancelled', 'paused', 'needs_human_review']));
  expect(Object.keys(EVENTS).filter((name) => !seen.has(name))).toEqual(['risk.noted', 'gate.passed', 'gate.failed']);
}, 1_800_000);
