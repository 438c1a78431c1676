import type { Reply, Seen } from '../local-forge';
import type { Route } from './routes';

const ACTIONS = { id: 15368, slug: 'github-actions' };
const GREEN = ['success', 'neutral', 'skipped'];

/** An outcome is a conclusion, or the status of what has none yet. */
const outcomeOf = (outcome: string) =>
  ['queued', 'in_progress', 'waiting'].includes(outcome)
    ? { status: outcome, conclusion: null }
    : { status: 'completed', conclusion: outcome };

/** Workflow runs, check runs and statuses. */
export class GitHubChecks {
  runs = [];
  checkRuns = [];

  constructor(private github) {}

  /** `jobs` gives each job's outcome, or its fields. The run has the first outcome that is not green, or `outcome`. */
  workflow(head_sha: string, jobs: object, { file = 'ci.yml', event = 'pull_request', outcome = '' } = {}) {
    const id = this.github.newId();
    const html_url = `${this.github.entry.url}/shop/cart/actions/runs/${id}`;
    const path = `.github/workflows/${file}`;
    const run = { id, head_sha, event, path, html_url, name: `Run ${id}`, check_suite_id: id + 1e9, run_attempt: 1 };
    const made = Object.entries(jobs).map(([name, job]) => this.job(run, name, job.outcome ? job : { outcome: job }));
    const worst = made.find((job) => !GREEN.includes(job.outcome))?.outcome ?? 'success';
    this.runs.push(Object.assign(run, outcomeOf(outcome || worst)));
    return run;
  }

  /** A check run of an app other than Actions. */
  check(head_sha: string, name: string, { outcome, output = {}, annotations = [], ...fields }) {
    const id = this.github.newId();
    this.checkRuns.push({
      ...{ id, head_sha, name, outcome, annotations, ...outcomeOf(outcome) },
      ...{ app: { id: 1, slug: 'scanner' }, check_suite: { id }, details_url: null, started_at: this.github.now() },
      html_url: `${this.github.entry.url}/shop/cart/runs/${id}`,
      output: { title: null, summary: null, text: null, annotations_count: annotations.length, ...output },
      ...fields,
    });
    return this.checkRuns.at(-1);
  }

  status(sha: string, context: string, state: string) {
    this.github.marks.push({ id: this.github.newId(), sha, context, name: context, state, description: null });
  }

  find(id: number | string) {
    return this.checkRuns.find((check) => check.id === Number(id));
  }

  /** Each red job gets a new check run, which replaces its old one. */
  rerun(id: string): Reply {
    const run = this.runs.find((one) => one.id === Number(id));
    if (run.status !== 'completed') return [403, { message: 'This workflow is already running' }];
    Object.assign(run, outcomeOf('queued'), { run_attempt: run.run_attempt + 1 });
    for (const job of this.checkRuns.filter((one) => one.run_id === run.id && !GREEN.includes(one.outcome))) {
      if (!job.replaced) this.job(run, job.name, { outcome: 'queued' });
      job.replaced = true;
    }
    return [201, {}];
  }

  private job(run, name: string, fields) {
    const filed = { app: ACTIONS, check_suite: { id: run.check_suite_id }, run_id: run.id };
    const job = this.check(run.head_sha, name, { started: true, ...filed, ...fields });
    return Object.assign(job, { details_url: `${run.html_url}/job/${job.id}` });
  }
}

function listCheckRuns(github, request: Seen, sha: string): Reply {
  const found = github.checks.checkRuns.filter(
    ({ head_sha, replaced }) => head_sha === sha && (!replaced || request.query.filter === 'all'),
  );
  return github.list(found.reverse(), request, 'check_runs');
}

function listRuns(github, request: Seen): Reply {
  const found = github.checks.runs.filter(({ head_sha }) => head_sha === request.query.head_sha);
  return github.list(found.reverse(), request, 'workflow_runs');
}

function listStatuses(github, request: Seen, sha: string): Reply {
  const numbered = github.marks.flatMap((mark, id) => (mark.sha === sha ? { id, target_url: null, ...mark } : []));
  return github.list([...new Map(numbered.map((mark) => [mark.context, mark])).values()], request, 'statuses');
}

function showJob({ checks }, _: Seen, id: string): Reply {
  const { run_id, started } = checks.find(id);
  return run_id && [200, { run_id, runner_name: started ? 'runner 1' : '', steps: started ? [{ name: 'Test' }] : [] }];
}

export const checkRoutes: Route[] = [
  ['GET /commits/*/check-runs', 'checks', listCheckRuns],
  ['GET /check-runs/*', 'checks', ({ checks }, _, id) => [200, checks.find(id)]],
  [
    'GET /check-runs/*/annotations',
    'checks',
    (github, request, id) => github.list(github.checks.find(id).annotations, request),
  ],
  ['GET /commits/*/status', 'statuses', listStatuses],
  ['GET /actions/runs', 'actions', listRuns],
  ['GET /actions/runs/*', 'actions', ({ checks }, _, id) => [200, checks.runs.find((run) => run.id === Number(id))]],
  ['GET /actions/jobs/*', 'actions', showJob],
  [
    'GET /actions/jobs/*/logs',
    'actions',
    ({ storageUrl }, _, id) => [302, '', { location: `${storageUrl}/${id}?sig=signed` }],
  ],
  ['POST /actions/runs/*/rerun(?:-failed-jobs)?', 'actions:write', ({ checks }, _, id) => checks.rerun(id)],
];
