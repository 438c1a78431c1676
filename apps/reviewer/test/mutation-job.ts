import { JobEnvironment } from '@slipway/agent-jobs';
import { type Commands, type JobInput, Limits, type Mutation } from '@slipway/contracts';
import { locateRepo } from '@slipway/git';
import { createMasker } from '@slipway/masking';
import { diskBlobs, makeRepo, tempDir, type TestRepo } from '@slipway/testkit';
import type { JobContext } from '@slipway/worker';
import { tryMutants } from '../src/mutants/index';
import { plannedCommands, runCommands } from '../src/run-commands';

/** So that a busy machine cannot use up the budget. */
const PLENTY_OF_TIME = -600_000;

export interface MutationRun extends Partial<Commands> {
  spent_ms?: number;
  cacheDir?: string;
}

interface Commits {
  base: string;
  sha: string;
}

export interface Mutated {
  mutation: Mutation | undefined;
  log: string[];
  /** The files of the checkout that the mutants have left different. */
  leftovers: string[];
}

/** Runs the commands, and then the mutants, on a commit that adds `change` to `files`. */
export function mutate(files: Record<string, string>, change: Record<string, string>, run: MutationRun) {
  const repo = makeRepo(files);
  const base = repo.head();
  return mutateCommit(repo, { base, sha: repo.commit(change) }, run);
}

export function mutateCommit(repo: TestRepo, commits: Commits, run: MutationRun): Promise<Mutated> {
  return inVerifyJob(repo, commits, run, async (environment, log) => {
    const { mirror, workspace } = environment.withoutCopy();
    const ran = await runCommands(environment, plannedCommands(environment.job.commands), '');
    const before = await workspace.snapshot();
    const mutation = await tryMutants(environment, ran.at(-1)!);
    return { mutation, log, leftovers: await mirror.changedPaths(before, await workspace.snapshot()) };
  });
}

export async function inVerifyJob<Result>(
  repo: TestRepo,
  { base, sha }: Commits,
  { spent_ms = PLENTY_OF_TIME, cacheDir = tempDir('cache'), ...commands }: MutationRun,
  work: (environment: JobEnvironment<JobInput<'verify'>>, log: string[]) => Promise<Result>,
): Promise<Result> {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|JEST_|NODE_)/.test(name)));
  const job: JobInput<'verify'> = {
    ...{ id: 'job', run_id: 'run', label: 'verify', forges: [], neighbours: [], limits: Limits.parse({}) },
    repo: await locateRepo(repo.dir, '/', env),
    base,
    at: { sha, bundle: null },
    confinement: { sandbox: 'off', pass_env: [], mounts: [] },
    commands: { setup: null, verify: null, format: null, checks: {}, ...commands },
    mutants: { spent_ms },
  };
  const log: string[] = [];
  const { signal } = new AbortController();
  const context: JobContext = {
    ...{ signal, env, cacheDir, hidden: [], queue: 'verify', masker: createMasker({}), blobs: diskBlobs() },
    ...{ dir: tempDir('job'), mirrorsDir: tempDir('mirrors'), preparedDir: tempDir('prepared') },
    reporter: { trace: (_, text) => void log.push(text), gate: () => {}, spend: () => {} },
    fence: () => Promise.resolve(signal),
  };
  return JobEnvironment.use(job, context, (environment) => work(environment, log));
}
