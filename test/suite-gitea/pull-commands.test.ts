// What the commands for pull requests print, and how they end.
import { useForge } from '../support/forge';
import { APPROVE, generalLens, GOOD_WORK, reject, RIGHT, sampleRepo } from '../support/sample';
import { until } from '../support/slipway';

const forge = useForge();

test('a run is followed, revised by its id, let go, and shown as merged', async () => {
  const project = await forge.project();
  // Gitea names a pull request by its own address, and not by the proxy's.
  project.repo.git('remote', 'set-url', 'origin', project.url.replace(forge.url, forge.gitea.url));
  project.configure({ forges: [{ ...project.entry, url: forge.gitea.url }], watch: { poll_s: 0.2 } });
  const { id, delivery, stderr } = await project.run('--follow');
  expect(stderr).toMatch(new RegExp(`Slipway stays with the pull request\\. .* status ${id}`));
  expect((await project.command('status', id)).stdout).toMatch(/State +open\n +Following +checks, comments, conflicts/);
  expect(await project.json('unfollow', id.slice(0, 6))).toMatchObject({ url: delivery, following: null });

  project.scripts.coder = () => ({ write: { 'src/subtract.js': `// Subtracts.\n${RIGHT['src/subtract.js']}` } });
  const revised = await project.block('revise', id.slice(0, 6), 'Say what it does');
  expect([revised.exitCode, revised.result.delivery]).toEqual([0, delivery]);
  expect(project.headOf(revised.result.branch)).toBe(revised.result.delivered_ref);

  await project.merge(1);
  await until(async () => (await project.json('status', id)).pull.state === 'merged');
  expect((await project.command('list')).stdout).toMatch(new RegExp(`${id} +SUCCESS +completed, merged`));
});

test("check judges a person's pull request from another repository's checkout, and a branch", async () => {
  const project = await forge.project();
  project.repo.git('push', '--quiet', project.pushUrl, 'main:refs/heads/theirs');
  const head = project.pushTo('theirs', GOOD_WORK);
  await project.api('POST', '/pulls', { title: 'Add subtract', head: 'theirs', base: 'main' });
  const url = `${project.page}/pulls/1`;

  project.scripts.reviewer = generalLens(() => reject({ line: 1 }));
  const failed = await forge.slipway.cli(['--config', project.configFile, 'check', url], { cwd: sampleRepo().dir });
  expect(failed.stdout).toMatch(/Review +NEEDS_CHANGES\nTests +passed\n.*not refused \(src\/subtract\.js:1\)$/s);
  expect(failed.stderr).toContain(`slipway revise ${url}`);
  expect(failed.exitCode).toBe(1);

  project.scripts.reviewer = () => APPROVE;
  const passed = await project.command('check', 'theirs', '--json');
  expect(JSON.parse(passed.stdout).check).toMatchObject({ passed: true, commit: head, verdict: 'APPROVED' });
  expect(passed.stderr).toContain(`SUCCESS: ${head.slice(0, 10)} is tested and approved.`);
  expect([passed.exitCode, /cleanup|merge the/.test(passed.stderr)]).toEqual([0, false]);
});
