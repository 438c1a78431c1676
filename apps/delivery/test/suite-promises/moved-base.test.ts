import { makeRepo } from '@slipway/testkit';
import { adopt } from '../../src/adopt';
import { prepare } from '../../src/prepare';
import { survey } from '../../src/survey';
import { failure, LINES, startRun } from '../run';

async function started() {
  const repo = makeRepo({ a: LINES, '.slipway.yml': 'verify: make\n', 'AGENTS.md': 'Be brief.\n' });
  const run = await startRun(repo.dir);
  return { repo, run, rules_at: run.start.sha, at: await run.code({ a: LINES.replace('one', '1') }) };
}

test('prepare reads the rules of the base that it moves to, and says whether the written ones changed', async () => {
  const { repo, run, ...asked } = await started();
  const base = repo.commit({ '.slipway.yml': '\uFEFFverify: make all\r\n' });
  const rules = { base, config: { verify: 'make all' }, rule_files: ['AGENTS.md'], rule_files_changed: false };
  expect(await run.do(prepare, asked)).toMatchObject({ type: 'moved', rules });

  repo.commit({ 'AGENTS.md': 'Be briefer.\n', a: 'Other.\n' });
  expect(await run.do(prepare, asked)).toMatchObject({ type: 'conflict', rules: { rule_files_changed: true } });
});

test('a base whose configuration is faulty is not moved to until it is mended', async () => {
  const { repo, run, ...asked } = await started();
  repo.commit({ '.slipway.yml': 'verfy: make\n' });
  await expect(run.do(prepare, asked)).rejects.toMatchObject(failure('needs_person', 'Mend it on the base branch'));
  repo.commit({ '.slipway.yml': 'verify: make all\n' });
  expect((await run.do(prepare, asked)).rules.config.verify).toBe('make all');
});

test('the survey reads the rules only if the run has those of another commit', async () => {
  const { repo, run, ...asked } = await started();
  const surveyed = (more) => run.do(survey, { ...asked, identity: { kind: 'instruction' }, ...more });
  expect(await surveyed({ rules_wanted_at: asked.rules_at })).not.toHaveProperty('rules');
  const rules_wanted_at = repo.commit({ '.slipway.yml': 'verify: make all\n' });
  expect((await surveyed({ rules_wanted_at })).rules).toMatchObject({
    base: rules_wanted_at,
    config: { verify: 'make all' },
  });
});

test("a person's commit on a newer base moves the run there, ignoring their edit of the configuration", async () => {
  const { repo, run, rules_at } = await started();
  const base = repo.commit({ '.slipway.yml': 'verify: make all\n', b: '1' });
  repo.git('switch', '-c', 'mine');
  repo.commit({ '.slipway.yml': 'verify: "true"\n' });
  expect(await run.do(adopt, { ref: 'mine', rules_at })).toMatchObject({
    base,
    change: { files: [{ path: '.slipway.yml' }] },
    rules: { config: { verify: 'make all' } },
  });
});

test('an existing branch is left behind its base, unless they conflict', async () => {
  const { repo, run, at } = await started();
  repo.commit({ a: LINES.replace('eight', '8') });
  expect(await run.do(prepare, { at, on_existing_branch: true })).toEqual({ type: 'current' });
  const base = repo.commit({ a: LINES.replace('one', 'I') });
  expect(await run.do(prepare, { at, on_existing_branch: true })).toMatchObject({
    type: 'conflict',
    base,
    files: ['a'],
  });
});
