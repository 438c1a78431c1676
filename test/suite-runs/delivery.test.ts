// What is delivered when the world has moved on during the run, and what lite mode does to a checkout.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AgentScript, TestRepo } from '@slipway/testkit';
import { APPROVE, generalLens, GOOD_WORK, inTurn, RIGHT, sampleRepo } from '../support/sample';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway();

/** A reviewer during whose first reading `happen` happens. */
const meanwhile = (happen: () => unknown): AgentScript => generalLens(inTurn(() => (happen(), APPROVE), APPROVE));
const onDisk = (repo: TestRepo, path: string) => readFileSync(join(repo.dir, path), 'utf8');
const verified = async (project, id: string) =>
  (await project.events(id, 'verification.completed')).map(({ data }) => [data.commit, data.passed]);

describe('when the base moves during review', () => {
  function moving(files: Record<string, string>, options = {}) {
    const origin = sampleRepo();
    const scripts = { reviewer: meanwhile(() => origin.commit(files)), ...options.scripts };
    return { origin, ...slipway.project({ ...options, repo: origin.clone(), scripts }) };
  }

  test('a clean rebase is verified again, with no second review, and both commits are recorded', async () => {
    const project = moving({ 'elsewhere.txt': 'new' });
    const run = await project.run();

    const [{ data: carried }] = await project.events(run.id, 'review.carried');
    expect(await verified(project, run.id)).toEqual([
      [carried.approved_commit, true],
      [run.delivered_ref, true],
    ]);
    expect(project.repo.git('rev-parse', `${run.branch}^`)).toBe(project.origin.head());
    expect([run.status, run.changed_files, project.callsOf('reviewer').length]).toEqual([
      'SUCCESS',
      Object.keys(GOOD_WORK),
      2,
    ]);
  });

  test('a conflict is resolved, verified and reviewed', async () => {
    const theirs = 'exports.minus = (a, b) => a - b;\n';
    const fixer = () => ({ write: { 'src/subtract.js': theirs + RIGHT['src/subtract.js'] } });
    const project = moving({ 'src/subtract.js': theirs }, { scripts: { fixer } });
    const run = await project.run();

    expect((await verified(project, run.id)).at(-1)).toEqual([project.repo.git('rev-parse', run.branch), true]);
    expect(project.repo.git('log', '--format=%s|%P', '-1', run.branch)).toBe(
      `feat: add subtract|${project.origin.head()}`,
    );
    expect([run.status, project.callsOf('reviewer').length]).toEqual(['SUCCESS', 4]);
    expect(project.callsOf('reviewer').at(-1)!.prompt).toContain('Conflicts were resolved in src/subtract.js');
  });
});

test("the delta spec of a plan's change is archived before the one round of tests and review", async () => {
  const change = 'openspec/changes/add-subtract';
  const delta = '## ADDED Requirements\n\n### Requirement: Subtract\nIt SHALL subtract.\n';
  const repo = sampleRepo({
    [`${change}/tasks.md`]: '- [ ] 1.1 Add subtract\n',
    [`${change}/specs/maths/spec.md`]: delta,
    'openspec/changes/later/specs/maths/spec.md': delta,
    'openspec/specs/maths/spec.md': '# Maths\n\n## Requirements\n\n### Requirement: Add\nIt SHALL add.\n',
  });
  const project = slipway.project({ repo });
  const run = await project.runInput(`${change}/tasks.md`);

  expect(await verified(project, run.id)).toEqual([[run.delivered_ref, true]]);
  expect(repo.git('show', `${run.branch}:openspec/specs/maths/spec.md`)).toMatch(
    /It SHALL add\.\n\n### Requirement: Subtract\nIt SHALL subtract\.$/,
  );
  const left = repo
    .git('ls-tree', '-r', '--name-only', run.branch, 'openspec/changes')
    .replace(/\d{4}-\d\d-\d\d/g, 'DATE');
  expect(left.split('\n')).toEqual([
    'openspec/changes/archive/DATE-add-subtract/specs/maths/spec.md',
    'openspec/changes/archive/DATE-add-subtract/tasks.md',
    'openspec/changes/later/specs/maths/spec.md',
  ]);
  expect(project.callsOf('reviewer').map(({ lens }) => lens)).toContain('spec');
});

describe('lite mode', () => {
  test('fast-forwards the branch round staged, unstaged and untracked edits, and pushes if told to', async () => {
    const origin = sampleRepo().bare();
    const repo = origin.clone();
    repo.git('checkout', '--quiet', '-b', 'topic');
    repo.write({ 'staged.txt': 'staged' });
    repo.git('add', 'staged.txt');
    repo.write({ 'staged.txt': 'and edited since', 'src/add.js': 'broken, in progress', 'notes.txt': 'untracked' });
    const before = [repo.git('status', '--porcelain'), repo.git('diff'), repo.git('diff', '--cached')];
    const run = await slipway.project({ repo }).run('--mode', 'lite', '--push');

    expect(run).toMatchObject({ status: 'SUCCESS', branch: 'topic', delivered_ref: repo.head() });
    expect([repo.git('status', '--porcelain'), repo.git('diff'), repo.git('diff', '--cached')]).toEqual(before);
    expect([onDisk(repo, 'src/subtract.js'), origin.git('rev-parse', 'topic')]).toEqual([
      RIGHT['src/subtract.js'],
      repo.head(),
    ]);
  });

  test('is BLOCKED by an edit in the way, keeps both it and the commit, and goes on once it is moved', async () => {
    const repo = sampleRepo();
    const base = repo.head();
    const project = slipway.project({
      repo,
      scripts: { reviewer: meanwhile(() => repo.write({ 'src/subtract.js': 'mine' })) },
    });
    const stopped = await project.run('--mode', 'lite', '--branch', 'main');

    expect(stopped).toMatchObject({ status: 'BLOCKED', blocker: expect.stringContaining('src/subtract.js') });
    expect([onDisk(repo, 'src/subtract.js'), repo.head()]).toEqual(['mine', base]);
    repo.write({ 'src/subtract.js': null });
    expect(await project.steer('resume', stopped.id)).toMatchObject({
      status: 'SUCCESS',
      delivered_ref: stopped.test_verified_ref,
    });
    expect([repo.head(), project.calls.length]).toEqual([stopped.test_verified_ref, 3]);
  });

  test('builds on a commit that the user made meanwhile, and by default leaves the default branch alone', async () => {
    const repo = sampleRepo().clone();
    let theirs;
    const project = slipway.project({
      repo,
      scripts: { reviewer: meanwhile(() => (theirs = repo.commit({ 'mine.txt': 'mine' }))) },
    });
    const run = await project.run('--mode', 'lite', '--autonomous');

    expect(run).toMatchObject({
      status: 'SUCCESS',
      branch: repo.git('branch', '--show-current'),
      test_verified_ref: repo.head(),
    });
    expect(repo.git('rev-parse', 'main', 'HEAD^').split('\n')).toEqual([theirs, theirs]);
  });
});
