import {
  Config,
  NO_USAGE,
  RepoConfig,
  RunOptions,
  type Job,
  type JobKind,
  type Outcome,
  type RunFact,
} from '@slipway/contracts';
import { decide, detail, instructionIdentity, settingsFor, summarize, type Input, type Run } from '../src';

export const BASE = 'b'.repeat(40);
const REPO = { name: 'shop', location: '/shop', checkout: true, remote: null };

export const commitOf = (number: number) => ({
  sha: number.toString(16).padStart(40, '0'),
  bundle: `bundle-${number}`,
});
export const fileOf = (path: string, patch_bytes = 100) => ({
  path,
  status: 'modified' as const,
  old_path: null,
  binary: false,
  patch_bytes,
});
export const taskOf = (id: string, depends_on: string[] = [], files: string[] = []) => ({
  id,
  title: `Task ${id}`,
  description: '',
  depends_on,
  files,
  criteria: [],
  done: false,
});
export const planOf = (tasks, more = {}) => ({
  title: 'A plan',
  header: '',
  tasks,
  criteria: [],
  scope_changes: [],
  base_sha: null,
  ...more,
});
export const workOf = (commit) => ({
  commit,
  summary: 'Done.',
  notes: '',
  changed_files: ['a.js'],
  test_changes: [],
  for_review: [],
  risks: [],
});
export const findingOf = (title: string, more = {}) => ({
  severity: 'IMPORTANT',
  category: 'bug',
  title,
  file: 'a.js',
  ...more,
});

export const INSPECTION = {
  base_branch: 'main',
  base: BASE,
  default_branch: 'main',
  config: RepoConfig.parse({ verify: 'npm test' }),
  detected: { setup: null, verify: null, format: null, checks: {} },
  rule_files: [],
  branch_taken: null,
  stale_files: [],
  forge: 'none',
  issue: null,
};

export function verificationOf(commit: string, passes: boolean, more = {}) {
  const tests = {
    purpose: 'verify',
    command: 'npm test',
    result: passes ? 'passed' : 'failed',
    summary: '',
    output: '',
    fails_at_base: false,
  };
  return { commit, commands: [tests], proof: 'fail_at_base', rewritten: [], ...more };
}

export const alterationOf = (how: string, more = {}) => ({
  how,
  command: 'npm test',
  tests: { count: 1, ids: ['a.test.js > adds'] },
  files: ['a.js'],
  output: 'Expected 3, and got 4.',
  ...more,
});

/** A mutant survives on each of the `lines`. */
export const mutationOf = (lines: number[], more = {}) => ({
  files: ['a.js'],
  killed: 1,
  survivors: lines.map((line) => ({ path: 'a.js', line, from: 'a < b', to: 'a <= b' })),
  not_compiled: 0,
  not_tried: 0,
  duration_ms: 1,
  ...more,
});

/** The answer to a `test-base` job. */
export function baselineOf({ base, commands, neighbours }, passes = true) {
  const ran = (purpose: string, command: string, result = 'passed') => {
    const ending = { exit_code: result === 'passed' ? 0 : 1, cannot_run: false, failure_count: null };
    return { purpose, command, result, summary: '', output: '', ...ending };
  };
  const setup = commands.setup ? [ran('setup', commands.setup)] : [];
  const tests = ran('verify', commands.verify, passes ? 'passed' : 'failed');
  return { commit: base, providers: neighbours.map((one) => one.base), commands: [...setup, tests], ledger: null };
}

export function startOf({
  limits = {},
  options = {},
  steps = ['code', 'accept', 'deliver'],
  plan = null,
  kind = plan ? 'plan' : 'instruction',
  repos = [],
  signal = 'flags',
  text = 'Add a thing',
  operator = {},
  created = {},
} = {}) {
  const parsed = RunOptions.parse(options);
  const config = Config.parse({ agents: { default: { use: 'command', command: ['agent'] } }, limits, ...operator });
  const assignment = { kind, text, identity: instructionIdentity(text), plan, criteria: [] };
  const members = repos.map((name) => ({ repo: { ...REPO, name, location: `/${name}` }, sub_plan: null }));
  const place = members.length > 0 ? { repo: members[0].repo, routing: { signal, repos: members } } : { repo: REPO };
  const settings = settingsFor(config, { ...place, options: parsed });
  const workflow = { name: 'test', steps };
  return { type: 'start', assignment, ...place, options: parsed, workflow, settings, ...created } as Input;
}

/** A run, and workers that answer what the test tells them to. */
export class Story {
  /** The run, its children, and which of them the test speaks to. */
  runs = new Map<string, Run>();
  private id = 'r1';
  events: RunFact[] = [];
  issued: Job[] = [];
  wakeAt: string | null = null;
  time = '2030-01-01T00:00:00.000Z';
  private commits = 0;
  /** Whether a `test-base` job is answered at once, with a base that is green. */
  hasGreenBase = true;

  constructor(start: { hasGreenBase?: boolean } & Record<string, unknown> = {}, inspection: object | null = {}) {
    this.hasGreenBase = start.hasGreenBase ?? true;
    this.give(startOf(start));
    if (inspection) this.answer('inspect', { ...INSPECTION, ...inspection });
  }

  get run(): Run {
    return this.runs.get(this.id)!;
  }

  /** Turns to the child with that name, or to the parent. */
  in(name?: string): this {
    this.id = this.runs.get('r1')!.children?.find((child) => child.name === name)?.run_id ?? 'r1';
    return this;
  }

  /** Returns the names of the events that follow, or the refusal. */
  give(input: object): string[] | string {
    const events = this.giveTo(this.id, input);
    if (this.hasGreenBase) this.passBases();
    return events;
  }

  private passBases(): void {
    for (const run of this.runs.values()) {
      const open = run.jobs.find(({ kind }) => kind === 'test-base');
      if (!open) continue;
      const output = baselineOf(this.issued.find((job) => job.input.id === open.id)!.input);
      const report = { outcome: { type: 'done', output }, usage: NO_USAGE, gates: [] };
      this.giveTo(run.id, { type: 'job-reported', job_id: open.id, report });
      return this.passBases();
    }
  }

  private giveTo(run_id: string, input: object): string[] | string {
    const moment = { run_id, time: this.time, actor: 'operator' };
    const decision = decide(this.runs.get(run_id) ?? null, input as Input, moment, [...this.runs.values()]);
    if (decision.type === 'refused') return decision.message;
    this.wakeAt = decision.wakeAt;
    for (const { run, events, jobs } of [decision, ...decision.others]) {
      this.runs.set(run.id, run);
      this.events.push(...events);
      this.issued.push(...jobs);
    }
    return decision.events.map((event) => event.name);
  }

  get summary() {
    return summarize(this.run);
  }

  get detail() {
    return detail(this.run);
  }

  get open(): string[] {
    return this.run.jobs.map((job) => job.label);
  }

  /** The input of the open job with that kind or label. */
  job(name: JobKind | string) {
    const open = this.run.jobs.find((job) => job.label === name) ?? this.run.jobs.find((job) => job.kind === name);
    if (!open)
      throw new Error(
        `No job "${name}" is open, only ${this.open.join(', ') || 'none'}; the run is ${this.run.state}.`,
      );
    return this.issued.find((job) => job.input.id === open.id)!.input;
  }

  report(name: string, outcome: Outcome, usage = NO_USAGE) {
    const { id } = this.job(name);
    return this.give({
      type: 'job-reported',
      job_id: id,
      attempt: `first at ${id}`,
      report: { outcome, usage, gates: [] },
    });
  }

  /** A reviewer was shown its whole part, unless `output` says otherwise. */
  answer(name: string, output: object, usage = NO_USAGE): this {
    const { part } = this.job(name);
    const shown = part && { shown: { files: part.files, opaque: [] } };
    this.report(name, { type: 'done', output: { ...shown, ...output } }, usage);
    return this;
  }

  fail(name: string, cause: string, more = {}): this {
    this.report(name, { type: 'failed', cause, message: `It failed (${cause}).`, ...more } as Outcome);
    return this;
  }

  resume(more = {}) {
    return this.give({
      type: 'resume',
      settings: this.run.settings,
      budget_usd: null,
      note: null,
      waive: [],
      from: null,
      ...more,
    });
  }

  newCommit() {
    return commitOf(++this.commits);
  }

  write(name: string): this {
    return this.answer(name, workOf(this.newCommit()));
  }

  survey(more = {}): this {
    const { at } = this.job('survey');
    return this.answer('survey', {
      commit: at,
      change: { commit: at.sha, patch_id: at.sha, files: [fileOf('a.js')], delta_spec: false, ...more },
    });
  }

  verify(passes = true, more = {}): this {
    return this.answer('verify', verificationOf(this.job('verify').at.sha, passes, more));
  }

  /** The first open lens reports `findings`, and the others approve. */
  review(...findings: object[]): this {
    this.answer('review', { verdict: findings.length > 0 ? 'NEEDS_CHANGES' : 'APPROVED', summary: '', findings });
    return this.run.jobs.some(({ kind }) => kind === 'review') &&
      !this.run.evidence.review &&
      this.run.evidence.reports.length > 0
      ? this.review()
      : this;
  }

  judge(judgment: object = { valid: true }): this {
    const judgments = this.job('adjudicate').findings.map(({ id }) => ({
      finding_id: id,
      reason: 'Seen.',
      ...judgment,
    }));
    return this.answer('adjudicate', { judgments });
  }

  /** Takes a new commit through verification and review. */
  round(writer: string, ...findings: object[]): this {
    return this.write(writer)
      .survey()
      .verify()
      .review(...findings);
  }

  publish(more = {}): this {
    const { at, target } = this.job('publish');
    const delivery = {
      branch: target.branch,
      commit: at.sha,
      pull_request: null,
      pushed: false,
      worktree: null,
      ...more,
    };
    return this.answer('publish', { type: 'delivered', delivery });
  }

  deliver(): this {
    return this.answer('prepare', { type: 'current' }).publish();
  }
}
