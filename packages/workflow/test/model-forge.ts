// A forge in memory, with a delivery worker that does a watch's jobs on it.
// It checks each write against its own record of what is true, and not against the watch's state.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';

export const REPOSITORY = 'https://forge.example.com/shop/cart';

export class ModelForge {
  time = '2030-01-01T00:00:00.000Z';
  readonly branches = new Map<string, string>();
  readonly items = new Map();
  /** By commit, and then by name. */
  readonly checks = new Map<string, Map<string, { state: string; attempt: string }>>();
  /** Each commit that a run has tested and approved, with its base branch. */
  readonly tested = new Set<string>();
  /** Pairs of a head and a base commit that conflict. */
  readonly conflicts = new Set<string>();
  /** Each write, such as `merge 1`. */
  readonly writes: string[] = [];
  refusesMerge: string | null = null;
  private readonly ancestors = new Map<string, Set<string>>();
  private readonly reruns = new Set<string>();
  private ids = 0;

  constructor() {
    this.branches.set('main', this.commit());
  }

  commit(...parents: string[]): string {
    const sha = (++this.ids).toString(16).padStart(8, '0').padEnd(40, 'c');
    this.ancestors.set(sha, new Set([sha, ...parents.flatMap((parent) => [...this.ancestors.get(parent)!])]));
    return sha;
  }

  contains(head: string, other: string): boolean {
    return this.ancestors.get(head)!.has(other);
  }

  mergeBase(one: string, other: string): string {
    return [...this.ancestors.get(one)!]
      .filter((sha) => this.contains(other, sha))
      .sort()
      .at(-1)!;
  }

  push(branch: string, ...merged: string[]): string {
    const sha = this.commit(this.branches.get(branch)!, ...merged);
    this.branches.set(branch, sha);
    for (const pull of this.open().filter((one) => one.branch === branch))
      this.touch(Object.assign(pull, { head: sha, pushed_at: this.time }));
    return sha;
  }

  open() {
    return [...this.items.values()].filter(({ kind, state }) => kind === 'pull' && state === 'open');
  }

  private add(kind: string, fields: object) {
    const number = this.items.size + 1;
    const url = `${REPOSITORY}/${kind}s/${number}`;
    const item = { kind, number, url, state: 'open', commands: [], status: null, ...fields };
    this.items.set(number, item);
    return this.touch(item);
  }

  openPull({ base = 'main', stranger = false } = {}) {
    const [branch, head] = [`work-${this.items.size + 1}`, this.commit(this.branches.get(base)!)];
    this.branches.set(branch, head);
    return this.add('pull', { branch, base, head, stranger, pushed_at: this.time, comments: [], blocked_by: null });
  }

  openIssue({ stranger = false } = {}) {
    return this.add('issue', { stranger, edited_at: this.time, labelled: null, body: 'Add a thing' });
  }

  /** Its list shows whole seconds. */
  touch(item) {
    return Object.assign(item, { updated_at: this.time.replace(/\.\d+Z$/, '.000Z') });
  }

  label(issue): void {
    this.touch(issue).labelled = { id: `${++this.ids}`, by: 'writer', at: this.time };
  }

  comment(pull): void {
    this.touch(pull).comments.push({ id: `${++this.ids}`, by: 'writer' });
  }

  command(item, text: string): void {
    this.touch(item).commands.push({ id: `${++this.ids}`, by: 'writer', text, at: this.time });
  }

  setCheck(sha: string, state: string, name = 'ci'): void {
    this.checks.set(sha, (this.checks.get(sha) ?? new Map()).set(name, { state, attempt: `${++this.ids}` }));
  }

  checksOf({ head, base }) {
    const onBase = this.checks.get(this.branches.get(base)!);
    const isRed = (name: string) => ['failed', 'broken'].includes(onBase?.get(name)?.state ?? '');
    return [...(this.checks.get(head) ?? [])].map(([name, check]) => ({
      name,
      ...check,
      red_on_base: isRed(name),
      green_on_base: onBase?.get(name)?.state === 'passed',
      can_rerun: true,
    }));
  }

  conflictsWithBase({ head, base }): boolean {
    const tip = this.branches.get(base)!;
    return [...this.conflicts].some((pair) => {
      const [ours, theirs] = pair.split(' ') as [string, string];
      return this.contains(head, ours) && this.contains(tip, theirs) && !this.contains(head, theirs);
    });
  }

  /** As a person would, with a squash. */
  merge(pull): void {
    this.touch(Object.assign(pull, { state: 'merged', merge_commit: this.push(pull.base) }));
  }

  /** The job's output. */
  work(job) {
    if (job.kind === 'look') return { looked: job.looks.map((look) => this.look(look)) };
    if (job.kind === 'compare') return { compared: job.pulls.map((pull) => this.compare(pull)) };
    const items = [...this.items.values()].filter(({ kind }) => kind === 'pull' || job.issues);
    return {
      changed: items
        .filter(({ updated_at }) => updated_at >= job.since)
        .map(({ kind, number, updated_at }) => ({ kind, number, updated_at })),
      labelled: items
        .filter((item) => job.intake_label && item.labelled && item.state === 'open')
        .map(({ number }) => number),
      tips: [...this.branches]
        .filter(([branch]) => job.branches.includes(branch))
        .map(([branch, sha]) => ({ branch, sha })),
    };
  }

  private compare({ number, head, base, reviewed_on }) {
    const tip = this.branches.get(base);
    if (!tip) return { number, position: null };
    const conflicts = this.conflictsWithBase({ head, base }) ? ['a.js'] : [];
    const rewound = reviewed_on !== null && !this.contains(tip, reviewed_on);
    return { number, position: { head, tip, rewound, behind: !this.contains(head, tip), conflicts } };
  }

  private sighting(item, withActivity: boolean) {
    const { kind, state, url, commands, stranger } = item;
    if (kind === 'issue') {
      const text = { title: 'A thing', body: item.body, comments: { kept: [], from_others: 0, over_limit: 0 } };
      const times = { stranger_edited_at: stranger ? item.edited_at : null, status_written_at: null };
      return { kind, state, url, commands, text, labelled: item.labelled, ...times };
    }
    const { branch, head, base, comments, blocked_by, merge_commit = null } = item;
    const activity = withActivity &&
      state === 'open' && {
        ...{ commands, comments, blocked_by, checks: this.checksOf(item) },
        base_has_checks: this.checks.has(this.branches.get(base)!),
        stranger_pushed_at: stranger ? item.pushed_at : null,
      };
    return {
      kind,
      state,
      url,
      branch,
      head,
      base,
      draft: false,
      from_fork: stranger,
      merge_commit,
      activity: activity || null,
    };
  }

  private look({ kind, number, activity, actions, expected }) {
    const item = this.items.get(number);
    if (!item) return { kind, number, seen: null, results: [], problem: null };
    const sighting = structuredClone(this.sighting(item, activity));
    const fingerprint = createHash('sha256').update(JSON.stringify(sighting)).digest('hex');
    const results = fingerprint === expected ? actions.map((action) => this.act(item, action)) : [];
    return { kind, number, seen: { sighting, fingerprint }, results, problem: null };
  }

  private act(item, action) {
    if (action.type === 'merge') return this.mergeForSlipway(item, action.head);
    if (action.type === 'say' && JSON.stringify(item.status) === JSON.stringify(action.comment))
      return { type: 'done' };
    this.writes.push(`${action.type} ${item.number}`);
    if (action.type === 'say') this.touch(item).status = action.comment;
    if (action.type === 'retarget') this.touch(item).base = action.base;
    if (action.type === 'close-issue') this.touch(item).state = 'closed';
    if (action.type === 'delete-branch') {
      assert.equal(item.state, 'merged', 'only a merged branch is deleted');
      if (this.open().some(({ base }) => base === item.branch)) return { type: 'refused', reason: 'It is a base.' };
      this.branches.delete(item.branch);
    }
    for (const name of action.type === 'rerun' ? action.checks : []) {
      assert(!this.reruns.has(`${item.head} ${name}`), 'a check is run again only once');
      this.reruns.add(`${item.head} ${name}`);
      this.setCheck(item.head, 'pending', name);
    }
    return { type: 'done' };
  }

  private mergeForSlipway(pull, head: string) {
    assert.deepEqual([pull.state, pull.head], ['open', head], 'only the head is merged');
    assert(this.tested.has(`${head} ${pull.base}`), 'only a commit that was tested for this base is merged');
    assert(
      this.checksOf(pull).every(({ state }) => state === 'passed'),
      'only a green commit is merged',
    );
    assert.equal(pull.blocked_by, null, "the forge's rules are met");
    assert(!pull.after || pull.after.state === 'merged', 'pull requests are merged in their order');
    if (!this.contains(head, this.branches.get(pull.base)!)) return { type: 'base-moved' };
    if (this.refusesMerge) return { type: 'refused', reason: this.refusesMerge };
    this.writes.push(`merge ${pull.number}`);
    this.merge(pull);
    return { type: 'merged', same_tree: true };
  }
}
