import type { LocalForge, Reply, Seen } from './local-forge';

export type Route = [pattern: RegExp, answer: (request: Seen, ...parts: string[]) => Reply];

const FORBIDDEN: Reply = [403, { message: '403 Forbidden' }];
const NOT_FOUND: Reply = [404, { message: '404 Not found' }];

/** The stand-in's pipelines. Project 1 is the project itself, and 2 its fork. */
export class GitLabCi {
  pipelines = [];
  jobs = [];
  /** The parents of the commits that merged results pipelines run on. */
  parents = new Map<string, string[]>();
  forkStatuses = [];
  /** The projects that refuse to show their jobs. */
  closed = new Set<number>();

  constructor(private forge: LocalForge & { list(items: unknown[], request: Seen): Reply }) {}

  /** A job that has a `downstream_pipeline` is a bridge. */
  run(sha: string, jobs: object[], fields = {}) {
    const id = this.pipelines.length + 1;
    const web_url = `${this.forge.entry.url}/-/pipelines/${id}`;
    const pipeline = { id, project_id: 1, sha, ref: 'feat/1', source: 'push', status: 'running', web_url, ...fields };
    this.pipelines.push(pipeline);
    for (const job of jobs) this.addJob({ ...job, pipeline });
    return pipeline;
  }

  private addJob(fields) {
    const id = this.jobs.length + 501;
    this.jobs.push({ allow_failure: false, ...fields, id, web_url: `${this.forge.entry.url}/-/jobs/${id}` });
    return this.jobs.at(-1);
  }

  private job(project: string, id: string) {
    return this.jobs.find((job) => job.id === +id && job.pipeline.project_id === +project);
  }

  private listPipelines(request: Seen, isWanted: (pipeline) => boolean): Reply {
    const wanted = this.pipelines.filter((one) => one.source !== 'parent_pipeline' && isWanted(one));
    return this.forge.list(wanted.map((one) => ({ ...one, yaml_errors: undefined })).reverse(), request);
  }

  private listJobs(request: Seen, project: string, id: string, kind: string): Reply {
    if (this.closed.has(+project)) return FORBIDDEN;
    if (this.pipelines[+id - 1]?.project_id !== +project) return NOT_FOUND;
    const jobs = this.jobs.filter((job) => job.pipeline.id === +id && !job.retried);
    const wanted = jobs.filter((job) => 'downstream_pipeline' in job === (kind === 'bridges'));
    return this.forge.list(wanted.reverse(), request);
  }

  /** The jobs of all the commit's pipelines are statuses too, in stages of their own. */
  private listStatuses(request: Seen, sha: string): Reply {
    const { stage, name } = request.query;
    const jobs = stage === 'external' ? [] : this.jobs.filter((job) => job.pipeline.sha === sha);
    const all = [...jobs, ...this.forge.marks.filter((mark) => mark.sha === sha)];
    return this.forge.list(
      all.filter((one) => !one.retried && one.name === (name ?? one.name)),
      request,
    );
  }

  private retry(job): Reply {
    if (job.retried || job.archived) return [403, { message: '403 Forbidden - Job is not retryable' }];
    job.retried = true;
    return [201, this.addJob({ name: job.name, status: 'pending', pipeline: job.pipeline })];
  }

  routes: Route[] = [
    [
      /^GET projects\/1\/merge_requests\/(\d+)\/pipelines$/,
      (request, n) => this.listPipelines(request, ({ ref }) => ref === `feat/${n}` || ref.includes(`requests/${n}/`)),
    ],
    [
      /^GET projects\/1\/pipelines$/,
      (request) =>
        this.closed.has(1)
          ? FORBIDDEN
          : this.listPipelines(request, ({ ref, sha }) => ref === request.query.ref && sha === request.query.sha),
    ],
    [/^GET projects\/(\d)\/pipelines\/(\d+)$/, (_, __, id) => [200, this.pipelines[+id - 1]]],
    [
      /^GET projects\/(\d)\/pipelines\/(\d+)\/(jobs|bridges)$/,
      (request, project, id, kind) => this.listJobs(request, project, id, kind),
    ],
    [
      /^GET projects\/(\d)\/jobs\/(\d+)\/trace$/,
      (_, project, id) => (this.job(project, id)?.trace ? [200, this.job(project, id).trace] : NOT_FOUND),
    ],
    [/^POST projects\/(\d)\/jobs\/(\d+)\/retry$/, (_, project, id) => this.retry(this.job(project, id))],
    [
      /^GET projects\/1\/repository\/commits\/(\w+)$/,
      (_, sha) => (this.parents.has(sha) ? [200, { parent_ids: this.parents.get(sha) }] : NOT_FOUND),
    ],
    [/^GET projects\/1\/repository\/commits\/(\w+)\/statuses$/, (request, sha) => this.listStatuses(request, sha)],
    [
      /^GET projects\/stranger%2Fcart\/repository\/commits\/\w+\/statuses$/,
      (request) => (this.closed.has(2) ? FORBIDDEN : this.forge.list(this.forkStatuses, request)),
    ],
  ];
}
