// One watch on the model forge, with a coordinator that stores it and runs that end when the test says so.
import assert from 'node:assert/strict';
import { isBlocked, isFinished, WatchConfig, type FollowEntry, type PullFact } from '@slipway/contracts';
import { decideWatch, newWatch, policyOf, readStoredItem, readStoredWatch, type WatchInput } from '../src';
import { ModelForge, REPOSITORY } from './model-forge';

const REPO = { name: 'cart', location: REPOSITORY, checkout: false, remote: null };
export const ALL: FollowEntry = { checks: true, comments: true, conflicts: true };
export const POLL_S = 30;
const COMMENTS_FOR_A_REVISION = 50;
const CONFIG = WatchConfig.parse({ poll_s: POLL_S });

export class WatchStory {
  readonly forge = new ModelForge();
  readonly runs = new Map();
  /** The events that were published, by the number of their pull request. */
  readonly published = new Map<number, PullFact[]>();
  readonly jobs = [];
  wakeAt: string | null = null;
  private decisions = 0;
  protected state = newWatch(REPOSITORY, REPO, this.forge.time);
  private readonly stored = new Map<number, { item; active: boolean }>();
  /** The number of the pull request that each run has delivered. */
  private readonly deliveries = new Map<string, number>();

  constructor(
    public follow: FollowEntry = ALL,
    public intake = false,
  ) {
    if (intake) this.give();
  }

  get job() {
    return this.state.job;
  }

  item(number: number) {
    return this.stored.get(number)!.item;
  }

  /** The runs that the watch has started, on one item or on all. */
  started(item?: { number: number }) {
    return [...this.runs.values()].filter((run) => run.order && (!item || run.item.number === item.number));
  }

  events(pull: { number: number }): string[] {
    return (this.published.get(pull.number) ?? []).map(({ name }) => name.replace('pull.', ''));
  }

  /** A run that a person started has delivered a new pull request. */
  deliver({ after = null, stacked = false, follow = false, run_id = `run-${this.deliveries.size}` } = {}) {
    const pull = Object.assign(this.forge.openPull({ base: stacked ? after.branch : 'main' }), { after, run_id });
    const { number, url, branch, base, head } = pull;
    this.forge.tested.add(`${head} ${base}`);
    this.deliveries.set(run_id, number);
    const order = { after: after ? [after.run_id] : [], below: stacked ? after.run_id : null, queue: null };
    const inherited = { repo: REPO, options: { autonomous: false }, config_file: null };
    const own = {
      ours: true,
      deletes_branch: true,
      from_fork: false,
      tested: { head, base, on: this.forge.branches.get(base), passed: true },
      follow,
      inherited,
    };
    this.give({
      type: 'attached',
      run: { type: 'delivery', run_id, number, url, branch, base, head, ...order, ...own },
    });
    return pull;
  }

  /** With `crashes`, the orders are carried out, and the coordinator dies before it stores the decision. */
  give(input?: WatchInput, crashes = false): void {
    const { changed = [], labelled = [] } = input?.outcome?.output ?? {};
    const named = [...changed.map(({ number }) => number), ...labelled, input?.number, input?.run?.number];
    const loaded = [...this.stored].filter(([number, { active }]) => active || named.includes(number));
    const items = loaded.map(([, { item }]) => item);
    const outcomes = items.flatMap((item) => this.carryOut(item));
    if (crashes) return;
    const decision = decideWatch({ ...this.state, items }, [...outcomes, ...(input ? [input] : [])], this.context());
    const { items: after, ...state } = decision.watch;
    // Reading back takes far longer than deciding, so only some decisions go through their stored form.
    const isReadBack = ++this.decisions % 10 === 0;
    this.state = isReadBack ? readStoredWatch(JSON.stringify(state)) : state;
    const kept = isReadBack ? after.map((item) => readStoredItem(JSON.stringify(item))) : after;
    kept.forEach((item, index) => this.stored.set(item.number, { item, active: decision.active[index]! }));
    const turns = after.flatMap((item) => (item.kind === 'pull' && item.has_turn ? [item.header!.base] : []));
    assert.equal(new Set(turns).size, turns.length, 'one pull request at a time has the turn of a base');
    if (decision.job) this.jobs.push(decision.job);
    this.wakeAt = decision.wakeAt;
  }

  private context() {
    const headers = [...this.deliveries].flatMap(([run, number]) =>
      this.stored.has(number) ? [[run, { ...this.item(number).header, below: this.item(number).below }]] : [],
    );
    return {
      time: this.forge.time,
      config: CONFIG,
      intake: this.intake ? { repo: REPOSITORY, label: 'slipway' } : null,
      public_url: 'https://slipway.example.com/',
      open_pulls: this.forge.open().length,
      runs: this.runs,
      pulls: new Map(headers),
      branches_in_use: new Set<string>(),
      policyOf: (pull) => policyOf(this.follow, pull),
    };
  }

  private carryOut(item): WatchInput[] {
    const { kind, number } = item;
    for (const order of item.orders) {
      const run = this.runs.get(order.run_id);
      if (order.type === 'start' && !run) this.start(order, this.forge.items.get(number));
      if (order.type !== 'steer' || !run || isFinished(run.state)) continue;
      if (order.steering.type !== 'cancel' && run.sequence > order.after) continue;
      run.steered.push(order.steering);
      this.move(run, order.steering.type === 'cancel' ? 'cancelled' : 'coding');
    }
    const outcomes = item.orders.map(() => ({ type: 'carried-out', item: { kind, number }, refusal: null }));
    if (kind === 'issue' || item.published === item.history.length) return outcomes;
    this.published.set(
      number,
      item.history.map(({ fact }) => fact),
    );
    return [...outcomes, { type: 'published', number, facts: item.history.length }];
  }

  private start(order, item): void {
    assert(
      this.started(item).every(({ state }) => isFinished(state)),
      'one run at a time works on an item',
    );
    if (item.kind === 'pull' && item.stranger)
      assert(order.origin.head, "a stranger's code runs only at a named commit");
    const view = {
      state: 'coding',
      sequence: 1,
      usd: 0,
      reason: null,
      stop: null,
      judged: null,
      summary: null,
      pushed: [],
      pull_request: null,
    };
    this.runs.set(order.run_id, {
      id: order.run_id,
      order,
      item,
      steered: [],
      comments: (item.comments ?? []).slice(0, COMMENTS_FOR_A_REVISION).map(({ id }) => id),
      ...view,
    });
  }

  move(run, state: string, more = {}): void {
    const reason = isBlocked(state) || state === 'failed' || state === 'cancelled' ? `It is ${state}.` : null;
    Object.assign(run, { state, sequence: run.sequence + 1, reason, stop: null, ...more });
  }

  block(run, question: object | null = null): void {
    const next_action = { type: 'approve_plan', run_id: run.id, about: `${run.sequence}` };
    this.move(run, question ? 'waiting' : 'needs_human_review', {
      stop: { next_action, question, plan: null, findings: [] },
    });
  }

  /** The run does what it was started for. */
  complete(run, { usd = 1, changes = true } = {}): void {
    const { item, order } = run;
    if (item.kind === 'issue') {
      this.move(run, 'completed', { usd, pull_request: `${REPOSITORY}/pulls/${this.forge.items.size + 1}` });
      run.pull = this.deliver({ run_id: run.id });
      return;
    }
    if (item.state !== 'open' || (order.origin.head ?? item.head) !== item.head)
      return this.move(run, 'failed', { usd });
    const isRevision = order.run_type === 'revision';
    const tip = this.forge.branches.get(item.base)!;
    const merges = order.origin.update || this.forge.conflictsWithBase(item) ? [tip] : [];
    if (isRevision && changes) this.forge.push(item.branch, ...merges);
    if (isRevision) item.comments = item.comments.filter(({ id }) => !run.comments.includes(id));
    this.forge.tested.add(`${item.head} ${item.base}`);
    const judged = { head: item.head, base: item.base, on: this.forge.mergeBase(item.head, tip), passed: true };
    this.move(run, 'completed', {
      usd,
      judged,
      summary: isRevision ? 'Done.' : null,
      pull_request: isRevision ? item.url : null,
    });
  }

  /** Does the open job, if there is one. */
  answer(): boolean {
    const { job } = this.state;
    if (job) this.give({ type: 'answered', outcome: { type: 'done', output: this.forge.work(job) } });
    return job !== null;
  }

  advanceClock(seconds: number): void {
    this.forge.time = new Date(Date.parse(this.forge.time) + seconds * 1000).toISOString();
  }

  /** Lets time pass, with a worker that answers every job at once. */
  pass(seconds = 5 * POLL_S): this {
    const end = new Date(Date.parse(this.forge.time) + seconds * 1000).toISOString();
    this.give();
    for (let steps = 0; ; steps++) {
      assert(steps < 1000 + seconds, 'a watch comes to rest');
      if (this.answer()) continue;
      if (this.wakeAt === null || this.wakeAt > end) break;
      this.forge.time = this.wakeAt;
      this.give();
    }
    this.forge.time = end;
    return this;
  }

  /** Completes the one run that is at work, and lets the watch see that. */
  finish(how = {}) {
    const [run, ...others] = this.started().filter(({ state }) => state === 'coding');
    assert(run && others.length === 0, 'one run is at work');
    this.complete(run, how);
    this.pass(2 * POLL_S);
    return run;
  }
}
