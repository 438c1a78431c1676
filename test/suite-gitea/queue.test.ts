// A queue's features as stacked pull requests.
import { useForge } from '../support/forge';
import { feature, queueOf } from '../support/queue';

const forge = useForge();

test('a feature is proposed on the branch of the one it needs, and one added later goes on top', async () => {
  const project = await forge.project();
  const features = [feature('upper', ['lower']), feature('lower')];
  const queue = queueOf(project, features);
  const run = await queue.run();
  expect(run).toMatchObject({ status: 'SUCCESS', exitCode: 0 });
  const { lower, upper } = run.of;
  const proposed = ({ delivery, branch, test_verified_ref }, base: string) => ({
    html_url: delivery,
    base: { ref: base },
    head: { ref: branch, sha: test_verified_ref },
  });
  expect(await project.pulls()).toMatchObject([proposed(lower, 'main'), proposed(upper, lower.branch)]);
  expect(upper.changed_files).toEqual(['src/upper.js', 'test/upper.test.js']);
  expect(await queue.run()).toMatchObject({ id: run.id, status: 'SUCCESS' });

  queue.save([...features, feature('roof', ['upper'])]);
  const later = await queue.run();
  expect(later).toMatchObject({ status: 'SUCCESS', tasks_completed: '3/3' });
  expect((await project.pulls()).slice(2)).toMatchObject([proposed(later.of.roof, upper.branch)]);
  expect(project.callsOf('coder')).toHaveLength(3);
});
