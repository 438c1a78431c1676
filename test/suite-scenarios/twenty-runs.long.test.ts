import { sampleRepo } from '../support/sample';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway();

test('twenty runs on one repository at once all deliver, each on a branch of its own', async () => {
  const project = slipway.project({ repo: sampleRepo({ '.slipway.yml': 'verify: test -f src/subtract.js\n' }) });
  await project.json('list');
  // The instructions differ only past the part that names the branch, so all twenty want the same one.
  const inputs = Array.from(
    { length: 20 },
    (_, index) => `Add a subtract function to the sources of this project, take ${index}`,
  );
  const runs = await Promise.all(inputs.map((input) => project.runInput(input)));

  expect(runs.map((run) => run.blocker ?? run.status)).toEqual(inputs.map(() => 'SUCCESS'));
  const branches = project.repo
    .git('for-each-ref', '--format=%(refname:short) %(objectname)', 'refs/heads')
    .split('\n');
  expect(branches.toSorted()).toEqual(
    [`main ${project.repo.head()}`, ...runs.map((run) => `${run.branch} ${run.delivered_ref}`)].toSorted(),
  );
}, 400_000);
