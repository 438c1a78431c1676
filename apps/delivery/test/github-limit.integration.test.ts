import { makeRepo, tempDir } from '@slipway/testkit';
import { FollowedGitHub } from '../../../packages/forges/test/support/github/followed-github';
import { starter } from '../../../packages/forges/test/support/local-forge';
import { DeliveryController } from '../src/delivery.controller';

const start = starter(() => new FollowedGitHub());
const PULLS = 5;

test("a service's jobs share one App token, and ask GitHub for nothing twice", async () => {
  const github = await start();
  github.serveGit(makeRepo({ a: '1' }).bare().dir);
  const pulls = github.openQuietPulls(PULLS);
  const since = github.later();
  const repo = { name: 'cart', location: github.url, checkout: false, remote: null };
  const job = { repo, forges: [github.installApp()], intake_label: null };
  const env = { PATH: process.env.PATH, HOME: tempDir('home'), GIT_CONFIG_NOSYSTEM: '1' };
  const context = { env, mirrorsDir: tempDir('mirrors'), signal: new AbortController().signal };
  const service = new DeliveryController();

  const tip = github.branches.get('main');
  const looks = pulls.map(({ number }) => ({ kind: 'pull', number, activity: true, actions: [], expected: null }));
  const quiet = { problem: null, seen: { sighting: { activity: { comments: [], checks: [{}, {}, {}] } } } };
  async function round() {
    const polled = await service.poll({ ...job, since, issues: true, branches: ['main'] }, context);
    expect(polled).toEqual({ changed: [], labelled: [], tips: [{ branch: 'main', sha: tip }] });
    const { looked } = await service.look({ ...job, looks, bots: [] }, context);
    expect(looked).toMatchObject(pulls.map(() => quiet));
    const heads = pulls.map(({ number, sha, base }) => ({ number, head: sha, base, reviewed_on: tip }));
    const { compared } = await service.compare({ ...job, pulls: heads }, context);
    expect(compared).toMatchObject(pulls.map(({ sha }) => ({ position: { head: sha, tip, behind: false } })));
    return github.takeUsage();
  }

  // Two requests for each of two tokens, as git gets one that can only read. Then the poll, and two people's rights.
  expect(await round()).toMatchObject({ rest: 4 + 1 + 2 + 7 * PULLS, graphql: 0 });
  expect(await round()).toEqual({ rest: 0, graphql: 0, free: 1 + 10 * PULLS });
});
