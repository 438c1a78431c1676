// A watch against people who comment, push, merge and give commands at any moment, checks that end at random,
// workers that die after their writes, and a coordinator that dies before it has stored a decision.
import assert from 'node:assert/strict';
import { isBlocked, isFinished } from '@slipway/contracts';
import { ALL, POLL_S, WatchStory } from './watch-story';
import { Dice } from './world';

const ROUNDS = 4;
const COMMANDS = ['Rename it', 'check', 'stop', 'resume', 'resume', 'approve', 'help', ''];

export class SimulationOfWatch extends WatchStory {
  private readonly dice: Dice;

  constructor(seed: number) {
    super({ ...ALL, merge: 'squash', rounds: ROUNDS }, true);
    this.dice = new Dice(seed);
    this.forge.setCheck(this.forge.branches.get('main')!, 'passed');
    const first = this.deliver();
    this.deliver({ after: first, stacked: this.dice.chance(0.5) });
    this.deliver();
    this.forge.openPull({ stranger: true });
    this.forge.openIssue({ stranger: true });
  }

  play(steps: number): void {
    for (let step = 0; step < steps; step++) {
      this.advanceClock(this.dice.pick([0.1, 0.1, 1, 5, POLL_S]));
      if (this.dice.chance(0.2)) this.person();
      if (this.dice.chance(0.2)) this.ci(true);
      if (this.dice.chance(0.2)) this.agents();
      this.slipway();
    }
    for (let round = 0; round < 8 * ROUNDS; round++) {
      this.ci(false);
      for (const run of this.started().filter(({ state }) => state === 'coding')) this.complete(run);
      this.pass(2 * POLL_S);
    }
    this.check();
  }

  private person(): void {
    const { dice, forge } = this;
    const item = dice.pick([...forge.items.values()]);
    if (dice.chance(0.3)) return forge.command(item, dice.pick(COMMANDS));
    if (item.kind === 'issue' && dice.chance(0.7)) return forge.label(item);
    if (item.kind === 'issue')
      return void forge.touch(Object.assign(item, { edited_at: forge.time, body: forge.time }));
    if (item.state !== 'open') return;
    dice.pick([
      () => forge.comment(item),
      () => forge.push(item.branch),
      () => forge.setCheck(forge.push('main'), dice.pick(['passed', 'passed', 'failed'])),
      () => forge.conflicts.add(`${item.head} ${forge.push('main')}`),
      () => (forge.touch(item).blocked_by = dice.pick([null, 'it needs 1 more approval'])),
      () => (dice.chance(0.5) ? forge.merge(item) : (forge.touch(item).state = dice.pick(['open', 'closed']))),
      () => this.give({ type: 'hurry', items: [{ kind: 'pull', number: item.number }], commits: [item.head] }),
    ])();
  }

  private ci(hasFaults: boolean): void {
    for (const { head } of this.forge.open()) {
      if ((this.forge.checks.get(head)?.get('ci')?.state ?? 'pending') !== 'pending') continue;
      this.forge.setCheck(
        head,
        hasFaults ? this.dice.pick(['pending', 'passed', 'passed', 'failed', 'broken']) : 'passed',
      );
    }
  }

  private agents(): void {
    for (const run of this.started().filter(({ state }) => state === 'coding')) {
      const end = this.dice.pick(['completed', 'completed', 'completed', 'unchanged', 'failed', 'blocked']);
      if (end === 'failed') this.move(run, 'failed');
      else if (end === 'blocked') this.block(run);
      else this.complete(run, { changes: end === 'completed' });
    }
  }

  private slipway(): void {
    const { job } = this.state;
    const fault = this.dice.pick(['none', 'none', 'none', 'none', 'none', 'late', 'twice', 'lost', 'failed', 'crash']);
    if (fault === 'crash') this.give(undefined, true);
    if (!job || fault === 'late') return this.give();
    if (['twice', 'lost', 'failed'].includes(fault)) this.forge.work(job);
    if (fault === 'lost') this.give({ type: 'job-lost' });
    else if (fault === 'failed')
      this.give({ type: 'answered', outcome: { type: 'failed', cause: 'transient', message: 'Down.' } });
    else this.answer();
  }

  private check(): void {
    this.pass(1000);
    const [writes, runs] = [this.forge.writes.length, this.runs.size];
    this.pass(1000);
    assert.deepEqual(
      [this.forge.writes.length, this.runs.size],
      [writes, runs],
      'nothing is done while nothing happens',
    );
    for (const item of this.forge.items.values()) {
      const started = this.started(item);
      if (item.kind === 'issue') this.checkIssue(item, started);
      else if (item.stranger) this.checkStrangersPull(item, started);
      else this.checkPull(item, started);
    }
  }

  private checkIssue(issue, started): void {
    for (const { order } of started) {
      assert(order.by, 'only a writer starts a run on an issue');
      const approvals = [...issue.commands, issue.labelled].map((approval) => approval?.at ?? '');
      const { body } = order.origin.issue;
      assert(body === 'Add a thing' || approvals.some((at) => at >= body), 'a writer has approved the text');
    }
    if (started.at(-1)?.pull?.state === 'merged') assert.equal(issue.state, 'closed');
  }

  private checkStrangersPull(pull, started): void {
    assert(
      started.every(({ order }) => order.by !== null) && started.length <= pull.commands.length,
      'a writer asks for each run',
    );
    assert(!this.forge.writes.includes(`merge ${pull.number}`), 'nobody has asked Slipway to follow it');
  }

  private checkPull(pull, started): void {
    const events = this.events(pull);
    const resumes = pull.commands.filter(({ text }) => text === 'resume').length;
    assert(started.length <= ROUNDS * (1 + resumes), 'the cap holds');
    assert.equal(events[0], 'opened');
    assert.equal(events.filter((name) => name === 'merged').length, Number(pull.state === 'merged'));
    const revisions = started.filter((run) => run.pull_request);
    assert.equal(events.filter((name) => name === 'revised').length, revisions.length);
    if (pull.state !== 'open')
      return assert(
        started.every(({ state }) => isFinished(state)),
        'its runs end with it',
      );

    // What is still open waits for a person, and says so.
    const { stopped, standing } = this.item(pull.number);
    assert.equal(pull.status.standing, standing);
    const isHeld =
      pull.blocked_by || (pull.after && pull.after.state !== 'merged') || started.some(({ state }) => isBlocked(state));
    const isRed = this.forge.checksOf(pull).some(({ state }) => state !== 'passed');
    const lastFailed =
      started.at(-1)?.state !== 'completed' ||
      started.at(-1)?.judged?.head === this.item(pull.number).runs.at(-1)?.head;
    const isUnfulfilled = started.findLast(({ order }) => order.by)?.state.match(/failed|cancelled/);
    assert(
      stopped || isUnfulfilled || isHeld || isRed || (started.length > 0 && lastFailed),
      `it is merged unless something is in the way: ${standing}`,
    );
  }
}
