// The survey's look at the tests and the job `old-tests`, on a real repository, with no server.
import { type Commands, type JobInput, Limits } from '@slipway/contracts';
import { createMasker } from '@slipway/masking';
import { diskBlobs, makeRepo, type RepoFiles, tempDir, type TestRepo } from '@slipway/testkit';
import { ReviewerController } from '../../apps/reviewer/src/reviewer.controller';
import { openMirror } from '../../packages/git/src/index';
import { oldTreesOf, surveyTests } from '../../packages/test-trees/src/index';
import type { JobContext } from '../../packages/worker/src/index';

export const SECRET = 'hunter2-very-secret-value';

export function changeOf(files: Record<string, string>, edits: RepoFiles, commands: Partial<Commands>) {
  const repo = makeRepo(files);
  const base = repo.head();
  return changeIn(repo, { base, head: repo.commit(edits) }, commands);
}

export async function changeIn(
  repo: TestRepo,
  { base, head }: { base: string; head: string },
  given: Partial<Commands>,
) {
  const commands = { setup: null, verify: null, format: null, checks: {}, ...given };
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|JEST_|NODE_)/.test(name)));
  const { signal } = new AbortController();
  const job: JobInput<'old-tests'> = {
    ...{ id: 'job', run_id: 'run', label: 'job', forges: [], neighbours: [], limits: Limits.parse({}) },
    ...{ base, at: { sha: head, bundle: null }, commands },
    repo: { name: 'shop', location: repo.dir, checkout: true, remote: null },
    confinement: { sandbox: 'off', pass_env: [], mounts: [] },
  };
  const traces: string[] = [];
  const context: JobContext = {
    ...{ signal, env, hidden: [], queue: 'verify', masker: createMasker({ API_TOKEN: SECRET }), blobs: diskBlobs() },
    ...{
      dir: tempDir('job'),
      mirrorsDir: tempDir('mirrors'),
      preparedDir: tempDir('kept'),
      cacheDir: tempDir('cache'),
    },
    reporter: { trace: (_, text) => void traces.push(text), gate: () => {}, spend: () => {} },
    fence: () => Promise.resolve(signal),
  };
  const mirror = await openMirror({ repo: job.repo, forges: [], rootDir: context.mirrorsDir, env, signal });
  await mirror.receive(base, [job.at], context.blobs);
  return {
    mirror,
    traces,
    dir: context.dir,
    survey: () => surveyTests(mirror, { base, head, commands }),
    trees: () => oldTreesOf(mirror, { base, head, commands }),
    run: (fields: Partial<JobInput<'old-tests'>> = {}) =>
      new ReviewerController().oldTests({ ...job, ...fields }, context),
  };
}
