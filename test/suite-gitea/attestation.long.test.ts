// Signed statements as git notes on a real Gitea.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, tempDir } from '@slipway/testkit';
import { useForge } from '../support/forge';
import { ended, type ForgeProject, openStrangersPull } from '../support/pulls';
import { RIGHT } from '../support/sample';

const forge = useForge();

async function pushingNotes(): Promise<ForgeProject> {
  const project = await forge.project();
  project.configure({ forges: [project.entry], attestation: { push_notes: true } });
  return project;
}

/** What a job of the repository's CI finds for a ref of the server. */
async function inCi(project: ForgeProject, ref: string) {
  const key = join(tempDir('key'), 'slipway.pem');
  writeFileSync(key, (await project.command('attestation', 'key')).stdout);
  const clone = makeRepo({});
  const refspecs = [`${ref}:ci`, 'main:target', '+refs/notes/slipway:refs/notes/origin/slipway'];
  clone.git('fetch', '--quiet', project.pushUrl, ...refspecs);
  const args = ['attestation', 'verify', '--commit', 'ci', '--base', 'target', '--key', key, '--json'];
  return JSON.parse((await forge.slipway.cli(args, { cwd: clone.dir })).stdout);
}

const notesTip = (project: ForgeProject) => project.repo.git('ls-remote', project.pushUrl, 'refs/notes/*');

test('CI can verify a delivery, its revision and their squash, and no commit that a person adds', async () => {
  const project = await pushingNotes();
  const seen: boolean[] = [];
  for (let push = 0; push < 2; push++)
    project.onNext(/^POST .*git-receive-pack/, (forward) => (seen.push(notesTip(project) !== ''), forward()));
  const run = await project.run();
  expect([run.status, run.residual_risks.join(), seen]).toEqual([
    'SUCCESS',
    expect.not.stringContaining('notes'),
    [false, true],
  ]);
  expect(await inCi(project, run.branch)).toMatchObject({
    covers: 'commit',
    statement: { predicate: { repository: project.page, run: { id: run.id } } },
  });

  project.pushTo(run.branch, { 'NOTES.md': 'By hand.\n' });
  expect(await inCi(project, run.branch)).toMatchObject({ verified: false });
  project.scripts.coder = () => ({ write: { 'src/subtract.js': `// Of numbers.\n${RIGHT['src/subtract.js']}` } });
  const revision = await ended(project, 'revise', run.id, 'Add a comment');
  await project.merge(1);
  expect(await inCi(project, 'main')).toMatchObject({
    covers: 'tree',
    statement: { predicate: { kind: 'delivery', run: { id: revision.id } } },
  });
});

test("a check of a stranger's pull request puts its note in the repository, and not in the fork", async () => {
  const project = await pushingNotes();
  const pull = await openStrangersPull(forge, project);
  expect(await ended(project, 'check', pull.url)).toMatchObject({ status: 'SUCCESS' });
  expect(await inCi(project, `refs/pull/${pull.number}/head`)).toMatchObject({
    covers: 'commit',
    statement: { predicate: { kind: 'check', repository: project.page } },
  });
});

test('a forge that refuses the notes still gets the pull request, which says so', async () => {
  const project = await pushingNotes();
  project.onNext(/^POST .*git-receive-pack/, () => ({ status: 403 }));
  const run = await project.run();

  const risk = expect.stringContaining('The signed statement is not in the git notes on the server');
  expect(run).toMatchObject({ status: 'SUCCESS', residual_risks: expect.arrayContaining([risk]) });
  expect([(await project.pulls())[0].body, notesTip(project)]).toEqual([risk, '']);
  expect((await project.command('attestation', 'show', run.id)).exitCode).toBe(0);
});
