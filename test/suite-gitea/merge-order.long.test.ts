// Pull requests that depend on one another, merged by the embedded stack on a real Gitea.
import { useForge } from '../support/forge';
import { build, feature, namesIn, queueOf } from '../support/queue';
import { multiRepoChange } from '../support/several';
import { until } from '../support/slipway';
import { teamOf } from '../support/team';

const forge = useForge();

function merging(project, merge: string) {
  const watch = { poll_s: 0.5, no_checks_s: 1 };
  project.configure({ forges: [project.entry], watch, repos: [{ match: '**', follow: { merge } }] });
}

test('a queue is squashed feature by feature with no false conflict, and then knows that it is merged', async () => {
  const project = await forge.project();
  const team = teamOf(project);
  await team.protectMain({ required_approvals: 1, status_check_contexts: ['slipway'] });
  merging(project, 'squash');
  const queue = queueOf(project, [feature('lower'), feature('upper', ['lower'])]);
  // The upper feature edits a file that the lower one adds, which after a squash is a conflict to a plain merge.
  project.scripts.coder = (request) => {
    const work = build(request);
    const edit = namesIn(request)[0] === 'upper' && {
      'src/lower.js': '// Upper needs it.\nexports.lower = () => 1;\n',
    };
    return { ...work, write: { ...work.write, ...edit } };
  };
  const run = await queue.run();
  const { lower, upper } = run.of;
  await team.says(2, /until .*pulls\/1.* is merged/);

  await team.review(1, 'APPROVED');
  const restacked = await team.nextHead(upper.branch, upper.delivered_ref);
  await until(() => project.headOf(lower.branch) === '');
  expect((await project.api('GET', '/pulls/2/files')).map(({ filename }) => filename)).toEqual([
    'src/lower.js',
    'src/upper.js',
    'test/upper.test.js',
  ]);
  await team.review(2, 'APPROVED');
  await team.says(2, 'merged at');

  expect(await project.pulls()).toMatchObject([{ merged: true }, { merged: true, base: { ref: 'main' } }]);
  expect(await team.treeOf(project.headOf('main'))).toEqual(await team.treeOf(restacked));
  const again = await queue.run();
  expect([again.id, again.of.lower.pull_request.state, again.of.upper.pull_request.state]).toEqual([
    run.id,
    'merged',
    'merged',
  ]);
  expect([project.callsOf('coder').length, project.callsOf('fixer').length]).toEqual([2, 0]);
}, 300_000);

test('a consumer is merged only after its library', async () => {
  const [library, consumer] = [await forge.project(), await forge.project()];
  const set = multiRepoChange(library, consumer);
  await teamOf(library).protectMain({ required_approvals: 1, status_check_contexts: ['slipway'] });
  merging(library, 'merge');
  expect(await library.runInput('Add subtract', ...set.flags)).toMatchObject({ status: 'SUCCESS' });
  await teamOf(consumer).says(1, new RegExp(`until .*${library.name}/pulls/1.* is merged`));

  await teamOf(library).review(1, 'APPROVED');
  await teamOf(consumer).says(1, 'merged at');
  const [first, second] = [(await library.pulls())[0], (await consumer.pulls())[0]];
  expect([first.merged, second.merged, first.merged_at <= second.merged_at]).toEqual([true, true, true]);
}, 300_000);

test('--follow on a delivered input starts following, and unfollow ends it', async () => {
  const project = await forge.project();
  const team = teamOf(project);
  project.configure({ forges: [project.entry], watch: { poll_s: 0.5, no_checks_s: 1 } });
  const run = await project.run();
  expect((await project.json('status', run.id)).pull).toMatchObject({ state: 'open', following: null });

  expect(await project.run('--follow')).toMatchObject({ id: run.id });
  await team.says(1, 'is tested and approved');
  await project.json('unfollow', run.id);
  await team.says(1, 'has stopped Slipway here');
  await team.ci(run.delivered_ref, 'failure');
  await project.merge(1);
  await until(() => project.headOf(run.branch) === '');
  const types = (await project.events(run.id)).map(({ type }) => type).filter((type) => type.includes('.pull.'));
  expect([types, project.callsOf('coder').length]).toEqual([
    ['opened', 'abandoned', 'merged'].map((name) => `slipway.pull.${name}`),
    1,
  ]);
}, 300_000);
