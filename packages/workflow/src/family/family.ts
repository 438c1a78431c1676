// A parent and its children take each input together, and are stored together, so they never disagree.
import { isDeepStrictEqual } from 'node:util';
import { isFinished, isWorking, type Terms } from '@slipway/contracts';
import { advance } from '../advance';
import { takeCommand } from '../commands';
import { Draft, type Moment } from '../draft';
import { pushesForChild } from '../earlier-pushes';
import { fact, type Stop } from '../move';
import { pause } from '../pausing';
import { loseCommit } from '../reports';
import type { Run } from '../run';
import { stop } from '../stopping';
import { known } from '../view';
import { kindOf } from './kinds';
import { reportOf, termsOf } from './terms';
import { childrenOf, providersOf } from './view';

export class Family {
  /** By run id, in the order in which they were first needed. */
  readonly drafts = new Map<string, Draft>();
  /** Those that have something new to act on. */
  private readonly stirred = new Set<Draft>();

  constructor(
    readonly parent: Draft,
    private readonly stored: readonly Run[],
    private readonly moment: Moment,
  ) {
    parent.beforeStop = (how) => this.halt(how);
  }

  /** The draft of a child, which is made if it has only just been started. */
  child(name: string): Draft {
    const { run_id } = known(
      this.parent.run.children.find((child) => child.name === name),
      `child ${name}`,
    );
    const found = this.drafts.get(run_id);
    if (found) return found;
    const run = this.stored.find(({ id }) => id === run_id) ?? null;
    const draft = new Draft(run, { ...this.moment, run_id });
    this.drafts.set(run_id, draft);
    if (run) return draft;
    const creation = kindOf(this.parent.run).creation(this.parent.run, name);
    const earlier_pushes = pushesForChild(this.parent.run, this.stored, name);
    this.stir(draft).record(fact('run.created', { ...creation, ...(earlier_pushes.length > 0 && { earlier_pushes }) }));
    return draft;
  }

  stir(draft: Draft): Draft {
    this.stirred.add(draft);
    return draft;
  }

  /** Whatever stands still starts afresh with the parent's settings. `except` has been resumed by itself. */
  resume(except?: Draft): void {
    for (const { name } of this.parent.run.children) {
      const draft = this.child(name);
      const { state, stop: stopped, pausing, jobs } = draft.run;
      if (draft === except || isFinished(state) || (stopped === null && pausing === null && jobs.length > 0)) continue;
      const settings = kindOf(this.parent.run).settings(this.parent.run, name);
      this.stir(draft).record(fact('run.resumed', { settings, budget_usd: null, note: null, from: null }));
    }
  }

  /** The children are paused before their parent, whose own pause waits for any that is publishing. */
  pauseChildren(): void {
    const { run: parent } = this.parent;
    for (const draft of this.children.values()) if (isWorking(draft.run.state)) pause(draft, parent.id);
    this.report();
  }

  /** Takes every one of them as far as it can go. The children go first, so that the parent never acts on old news. */
  settle(): void {
    this.passOnLosses();
    for (let seen = -1; seen < this.parent.events.length;) {
      seen = this.parent.events.length;
      while (this.direct());
      this.report();
      advance(this.parent);
    }
  }

  private get children(): Map<string, Draft> {
    return new Map(this.parent.run.children.map(({ name }) => [name, this.child(name)]));
  }

  /** A consumer may be the one to find that a provider's commit is gone. */
  private passOnLosses(): void {
    const drafts = [...this.children.values()];
    const lost = drafts.flatMap(({ events }) =>
      events.flatMap((event) => (event.name === 'commit.lost' ? [event.data.commit] : [])),
    );
    for (const draft of drafts) {
      const own = lost.find((sha) => draft.run.checkpoints.some(({ commit }) => commit.sha === sha));
      if (own && !isFinished(draft.run.state)) loseCommit(this.stir(draft), own);
    }
  }

  /** Says whether any child moved. */
  private direct(): boolean {
    const { run: parent } = this.parent;
    const drafts = this.children;
    const children = new Map([...drafts].map(([name, { run }]) => [name, run]));
    const providers = providersOf(parent);
    const notes = parent.notes.length > 0 && { notes: parent.notes };
    let moved = false;
    for (const { name, left_out } of childrenOf(parent)) {
      const draft = drafts.get(name);
      if (!draft || isFinished(draft.run.state)) continue;
      if (left_out) stop(this.stir(draft), 'parent', { type: 'cancel', reason: `Left out by ${this.moment.actor}.` });
      else this.impose(draft, { ...kindOf(parent).terms({ parent, children, providers }, draft.run), ...notes });
      if (!this.stirred.delete(draft)) continue;
      advance(draft);
      children.set(name, draft.run);
      moved = true;
    }
    return moved;
  }

  private impose(draft: Draft, terms: Terms): void {
    const now = termsOf(draft.run);
    const changed = Object.entries(terms).filter(([key, value]) => !isDeepStrictEqual(value, now[key as keyof Terms]));
    if (changed.length > 0) this.stir(draft).record(fact('run.directed', Object.fromEntries(changed)));
    const { autonomous, skip_gates } = this.parent.run.options;
    if (autonomous !== draft.run.options.autonomous)
      this.stir(draft).record(fact('run.reconfigured', { autonomous, skip_gates }));
  }

  report(): void {
    for (const { name, inspection, report } of this.parent.run.children) {
      const { run } = this.child(name);
      if (this.parent.run.routing && run.inspection && !isDeepStrictEqual(run.inspection, inspection))
        this.parent.record(fact('child.inspected', { name, inspection: run.inspection }));
      const now = reportOf(run);
      if (!isDeepStrictEqual(now, report)) this.parent.record(fact('child.changed', { name, ...now }));
    }
  }

  /** The children stop before their parent does, so that its last word on them is true. */
  private halt(how: Stop): void {
    for (const draft of this.children.values()) {
      if (how.type === 'block' && how.state === 'paused' && isWorking(draft.run.state)) stop(draft, 'parent', how);
      if (how.type === 'cancel') takeCommand(draft, { type: 'cancel' });
      if (how.type === 'fail' && !isFinished(draft.run.state))
        stop(draft, 'parent', { type: 'cancel', reason: `It ended with its parent, run ${this.parent.run.id}.` });
    }
    this.report();
  }
}
