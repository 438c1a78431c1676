// What 500 followed pull requests cost of GitHub's hourly limit. The state machine, the jobs and git are the real ones.
// GitHub is the stand-in, which counts requests as GitHub does, and the clock is put forward.
import { Config, JOBS } from '@slipway/contracts';
import { ResponseCache } from '@slipway/forges';
import { makeRepo, tempDir } from '@slipway/testkit';
import { decideWatch, newWatch, policyOf, type WatchInput } from '@slipway/workflow';
import { FollowedGitHub } from '../../../../packages/forges/test/support/github/followed-github';
import { starter } from '../../../../packages/forges/test/support/local-forge';
import { compare } from '../../src/watch/compare';
import { look } from '../../src/watch/look';
import { poll } from '../../src/watch/poll';

const PULLS = 500;
const A_TENTH_OF_THE_LIMIT = 5000 / 10;
const HOUR_S = 3600;
const start = starter(() => new FollowedGitHub());

async function followedPulls() {
  const github = await start();
  github.serveGit(makeRepo({ 'README.md': 'A shop.\n' }).bare().dir);
  const pulls = github.openQuietPulls(PULLS);

  const { signal } = new AbortController();
  const { limits, watch: config } = Config.parse({});
  const repo = { name: 'shop', location: github.url, checkout: false, remote: null };
  const forges = [{ ...github.entry, token_env: 'TOKEN' }];
  const env = { PATH: process.env.PATH, HOME: tempDir('home'), TOKEN: github.token };
  const worker = { signal, env, mirrorsDir: tempDir('mirrors'), fence: async () => signal, cache: new ResponseCache() };
  const policy = policyOf({}, { ours: true, follow: true });
  const known = {
    config,
    intake: null,
    open_pulls: PULLS,
    runs: new Map(),
    pulls: new Map(),
    branches_in_use: new Set(),
  };

  let time = new Date(github.now()).toISOString();
  let watch = { ...newWatch(github.url, repo, time), items: [] };
  let inputs: WatchInput[] = pulls.map(({ number, branch, base, sha: head }) => {
    const place = {
      number,
      url: `${github.url}/pull/${number}`,
      branch,
      base,
      head,
      after: [],
      below: null,
      queue: null,
    };
    const tested = { head, base, on: github.branches.get(base), passed: true };
    return {
      type: 'attached',
      run: { type: 'delivery', run_id: `run-${number}`, ours: true, follow: true, tested, ...place },
    };
  });

  /** Returns what the hours have cost. */
  async function pass(hours: number, { keepsReplies = true } = {}) {
    const end = new Date(Date.parse(time) + hours * HOUR_S * 1000).toISOString();
    // Nothing here carries an order out, so the time stops at the first.
    while (time < end && watch.items.every(({ orders }) => orders.length === 0)) {
      const decision = decideWatch(watch, inputs, { ...known, time, policyOf: () => policy });
      ({ watch } = decision);
      inputs = watch.items.flatMap(({ number, history, published }) =>
        published < history.length ? [{ type: 'published', number, facts: history.length }] : [],
      );
      if (decision.job) {
        const { kind, ...asked } = decision.job;
        const input = JOBS[kind].input.parse({
          ...{ id: 'job', run_id: 'watch', label: kind, bots: [] },
          repo,
          forges,
          limits,
          ...asked,
        });
        const output = await { poll, look, compare }[kind](input, {
          ...worker,
          ...(!keepsReplies && { cache: undefined }),
        });
        inputs.push({ type: 'answered', outcome: { type: 'done', output } });
      } else {
        github.later((Date.parse(decision.wakeAt!) - Date.parse(time)) / 1000);
        time = decision.wakeAt!;
      }
    }
    return github.takeUsage();
  }
  return { github, pass, items: () => watch.items };
}

test(`${PULLS} quiet pull requests stay within a tenth of the limit, and one that wakes is noticed`, async () => {
  const { github, pass, items } = await followedPulls();
  // Each is read for the first time, and gets its comment.
  const opening = await pass(0.1);
  const standings = new Set(items().map(({ standing, problem }) => problem?.text ?? standing.replace(/^\w+/, '')));
  expect([...standings]).toEqual([' is tested and approved, and no check is red.']);

  const withCache = await pass(1);
  // As after a restart, or each time that an App's token is renewed, but at every job.
  const withNoCache = await pass(1, { keepsReplies: false });
  console.log('Requests:', { opening, withCache, withNoCache });
  for (const { rest, graphql } of [withCache, withNoCache]) expect(rest + graphql).toBeLessThan(A_TENTH_OF_THE_LIMIT);

  github.notes.review(250, { lines: ['One more thing.'] });
  await pass(0.02);
  expect(items().flatMap(({ number, orders }) => orders.map(({ run_type }) => [number, run_type]))).toEqual([
    [250, 'revision'],
  ]);
}, 1_500_000);
