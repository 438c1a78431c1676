// The signed statements of whole runs, through the built command.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import { feature, queueOf } from '../support/queue';
import { type Project, useSlipway } from '../support/slipway';

const slipway = useSlipway();

/** Runs `attestation` with the arguments, and gives the file that holds what it printed. */
async function saved(project: Project, ...args: string[]): Promise<string> {
  const file = join(tempDir('saved'), 'file');
  writeFileSync(file, (await project.command('attestation', ...args)).stdout);
  return file;
}

const verify = async (project: Project, ...args: string[]) =>
  (await project.command('attestation', 'verify', ...args)).exitCode;

test("a lite run's commit is verified in its checkout, also after the key is replaced", async () => {
  const project = slipway.project();
  project.repo.git('switch', '--quiet', '--create', 'topic');
  const run = await project.run('--mode', 'lite');
  await project.command('attestation', 'rotate');
  const [current, all] = [await saved(project, 'key'), await saved(project, 'key', '--all')];

  expect(await project.json('attestation', 'show', run.id, '--decode')).toMatchObject({
    subject: [{ digest: { gitCommit: run.delivered_ref, gitTree: project.repo.git('rev-parse', 'HEAD^{tree}') } }],
    predicate: { review: { reviewers: [{ agent: 'command' }, { agent: 'command' }] } },
  });
  expect(await verify(project, '--commit', 'HEAD', '--key', all)).toBe(0);
  expect(await verify(project, '--commit', 'HEAD', '--key', current)).toBe(1);
});

test('what a queue shows covers each of its features', async () => {
  const project = slipway.project();
  const run = await queueOf(project, [feature('one'), feature('two', ['one'])]).run();
  const [file, key] = [await saved(project, 'show', run.id), await saved(project, 'key')];

  const commits = [run.of.one.delivered_ref, run.of.two.delivered_ref, 'main'];
  const verdicts = commits.map((commit) => verify(project, file, '--commit', commit, '--key', key));
  expect(await Promise.all(verdicts)).toEqual([0, 0, 1]);
});
