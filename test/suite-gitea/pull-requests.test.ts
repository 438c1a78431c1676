// The built command on private repositories of a real Gitea.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir, TestRepo } from '@slipway/testkit';
import { useForge } from '../support/forge';
import { HONEST, testOf } from '../support/sample';

const forge = useForge();

test('one pull request is opened at the tested commit, and only writes use the write token', async () => {
  const project = await forge.project({
    files: { '.gitea/PULL_REQUEST_TEMPLATE.md': '## Checklist\n\n- [ ] Changelog\n' },
  });
  const { result, stderr, exitCode } = await project.block('run', 'Add a subtract function');

  const [pull, ...others] = await project.pulls();
  expect([exitCode, others]).toEqual([0, []]);
  const { sha } = pull.head;
  expect(result).toMatchObject({
    status: 'SUCCESS',
    delivery: pull.html_url,
    delivered_ref: sha,
    test_verified_ref: sha,
  });
  expect(pull).toMatchObject({ state: 'open', draft: false, base: { ref: 'main' }, head: { ref: result.branch } });
  expect(pull.body).toMatch(new RegExp(`- \\[ \\] Changelog.*${sha}`, 's'));
  expect(await project.api('GET', `/commits/${sha}/statuses`)).toMatchObject([
    { context: 'slipway', status: 'success' },
  ]);
  expect([project.repo.git('rev-parse', result.branch), project.repo.git('branch', '--show-current')]).toEqual([
    sha,
    'main',
  ]);
  expect(stderr).toContain(`Pull request: ${pull.html_url}\n  To act on comments, failed checks or a conflict: `);
  expect(stderr).toMatch(/ slipway revise \S+ --config \S+\n {2}First review and merge the pull request\.\nNext: /);
  expect(stderr).toMatch(/ slipway cleanup \S+ --config \S+$/);

  const secretsOf = (pattern) => [...new Set(project.requests(pattern).map(({ secret }) => secret))].filter(Boolean);
  expect(secretsOf(/git-upload-pack/)).toEqual([forge.readToken]);
  expect(secretsOf(/git-receive-pack|^POST \/api/)).toEqual([project.writeToken]);
});

test('one input twice is one run and one pull request, which stands until it is closed', async () => {
  const project = await forge.project();
  const [first, second] = await Promise.all([project.run(), project.run()]);
  expect([first.status, second.id, second.delivery]).toEqual(['SUCCESS', first.id, first.delivery]);
  expect(await project.run()).toMatchObject({ id: first.id, status: 'SUCCESS' });
  expect([project.callsOf('coder').length, (await project.pulls()).length]).toEqual([1, 1]);

  await project.api('PATCH', '/pulls/1', { state: 'closed' });
  const again = await project.run('--draft');
  expect(again.id).not.toBe(first.id);
  expect(await project.pulls()).toMatchObject([
    { state: 'closed' },
    { html_url: again.delivery, state: 'open', draft: true },
  ]);
});

test('an issue is read from outside any checkout, and is worked on again once it has changed', async () => {
  const project = await forge.project();
  const body = 'We need it for refunds.\r\n\r\n## Acceptance criteria\r\n\r\n- subtract(5, 3) is 2\r\n';
  await project.api('POST', '/issues', { title: 'Add a subtract function', body });
  const url = `${project.page}/issues/1`;
  const run = async (input) => {
    const args = ['--config', project.configFile, 'run', input, '--json'];
    return JSON.parse((await forge.slipway.cli(args, { cwd: tempDir('elsewhere') })).stdout);
  };

  const first = await run(`${url}#issuecomment-7`);
  expect(first).toMatchObject({
    title: 'Add a subtract function',
    result: { status: 'SUCCESS', branch: 'feat/1-add-subtract-function' },
  });
  expect(project.calls[0]).toMatchObject({ role: 'coder', prompt: expect.stringContaining('We need it for refunds.') });
  expect(project.callsOf('verifier')[0].criteria).toMatchObject([{ id: 'vc-1', description: 'subtract(5, 3) is 2' }]);
  expect((await project.pulls())[0].body).toContain(`Closes ${url}`);
  expect((await run(url)).id).toBe(first.id);

  await project.api('PATCH', '/issues/1', { body: 'We need it for discounts.' });
  expect((await run(url)).id).not.toBe(first.id);
  expect(project.callsOf('coder')[1].prompt).toContain('We need it for discounts.');
});

test("runs on a person's pull request add to it, and the status tells of a replaced test command", async () => {
  const project = await forge.project();
  await project.api('POST', '/branches', { new_branch_name: 'mine', old_branch_name: 'main' });
  project.pushTo('mine', { 'NEWS.md': 'Arithmetic.\n' });
  const theirs = { title: 'WIP: My own title', body: 'My words.\r\n\r\nCloses #99' };
  await project.api('POST', '/pulls', { ...theirs, head: 'mine', base: 'main' });
  await project.api('POST', '/issues', { title: 'Add a subtract function' });
  const build = async (input, ...args) =>
    project.steer('answer', (await project.runInput(input, '--branch', 'mine', ...args)).id, 'build');

  expect(await build(`${project.page}/issues/2`)).toMatchObject({ status: 'SUCCESS' });
  const [{ body }] = await project.pulls();
  expect(body.slice(0, theirs.body.length)).toBe(theirs.body);
  expect(body).toContain(`Closes ${project.page}/issues/2`);

  const edited = `${body.replace(/\r?\n/g, '\r\n')}\r\n\r\nMy afterthought.`;
  await project.api('PATCH', '/pulls/1', { body: edited });
  const write = { 'src/one.js': 'exports.one = () => 1;\n', 'test/one.test.js': testOf('one', 'one()', 1) };
  project.scripts.coder = () => ({ write });
  const { delivered_ref } = await build('Add one', '--verify', 'true');

  const [pull, ...others] = await project.pulls();
  expect([pull, others]).toMatchObject([{ title: theirs.title, draft: true, head: { sha: delivered_ref } }, []]);
  expect(pull.body.slice(0, edited.length)).toBe(edited);
  expect(pull.body.slice(edited.length)).toMatch(
    new RegExp(`${delivered_ref}.*\`node run-tests.js\` was replaced`, 's'),
  );
  expect(await project.api('GET', `/commits/${delivered_ref}/statuses`)).toMatchObject([
    { description: expect.stringContaining("replaced the repository's test command") },
  ]);
});

test('an issue on a host that is not configured is not fetched, until it is', async () => {
  const project = await forge.project();
  await project.api('POST', '/issues', { title: 'Add a subtract function' });
  project.repo.git('remote', 'remove', 'origin');
  project.configure({});
  const url = `${project.page}/issues/1`;

  const outside = await forge.slipway.cli(['--config', project.configFile, 'run', url], { cwd: tempDir('elsewhere') });
  expect(outside).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('is on no configured forge') });
  const asked = await project.runInput(url);
  expect(asked).toMatchObject({
    status: 'BLOCKED',
    question: { text: expect.stringContaining('is on no configured forge') },
  });
  expect([project.requests(/./), project.calls]).toEqual([[], []]);

  project.configure({ forges: [project.entry] });
  expect(await project.steer('answer', asked.id, 'retry')).toMatchObject({
    status: 'SUCCESS',
    title: 'Add a subtract function',
  });
});

test('a missing write token, or a base that the remote lacks, is told before any agent is called', async () => {
  const project = await forge.project();
  project.repo.git('branch', 'unpushed');
  const failed = await project.run('--base', 'unpushed');
  expect(failed).toMatchObject({ status: 'FAILED', blocker: expect.stringContaining('unpushed is no branch of') });

  project.configure({ forges: [{ ...project.entry, token_file: undefined }] });
  expect(await project.run()).toMatchObject({ status: 'BLOCKED', question: { id: 'no_token' } });
  expect(project.calls).toEqual([]);
});

test("cleanup removes a merged pull request's branches and worktree, and nobody's work", async () => {
  const project = await forge.project();
  const { id, branch, stderr } = await project.run('--worktree');
  const worktree = new TestRepo(`${project.repo.dir}-${branch.replace('/', '-')}`);
  expect(stderr).toContain(`Worktree: ${worktree.dir}`);
  expect(worktree.head()).toBe(project.headOf(branch));
  const refused = async (text, ...args) =>
    expect(await project.command('cleanup', id, ...args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(text),
    });

  await refused('is not merged; add --force');
  worktree.write({ 'notes.txt': 'mine' });
  await refused('uncommitted edits: notes.txt', '--force');
  expect(readFileSync(join(worktree.dir, 'notes.txt'), 'utf8')).toBe('mine');
  worktree.write({ 'notes.txt': null });
  project.pushTo(branch, { 'NEWS.md': 'Subtraction.\n' });
  await refused('has later commits', '--force');

  await project.merge(1);
  expect((await project.json('cleanup', id)).removed).toHaveLength(3);
  expect([existsSync(worktree.dir), project.repo.git('branch', '--list', branch), project.headOf(branch)]).toEqual([
    false,
    '',
    '',
  ]);
  expect(await project.json('cleanup', id)).toEqual({ id, removed: [] });
});

test('the same input after a merge and its cleanup opens nothing', async () => {
  const project = await forge.project();
  const first = await project.run();
  await project.merge(1);
  await project.json('cleanup', first.id);
  expect(await project.run()).toMatchObject({ id: first.id, status: 'SUCCESS' });
  expect([(await project.pulls()).length, project.headOf(first.branch)]).toEqual([1, '']);
});

test("a branch of the user's that has taken the name stays as it is", async () => {
  const project = await forge.project();
  let theirs;
  project.scripts.coder = (request) => {
    project.repo.git('switch', '--quiet', '--create', 'feat/subtract');
    theirs = project.repo.commit({ 'mine.txt': 'mine' });
    return HONEST.coder!(request);
  };
  const run = await project.run('--branch', 'feat/subtract');
  expect(run).toMatchObject({ status: 'SUCCESS', delivered_ref: project.headOf('feat/subtract') });
  expect([project.repo.head(), run.stderr]).toEqual([
    theirs,
    expect.stringContaining('its local branch could not be made'),
  ]);
});
