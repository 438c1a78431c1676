// `slipway queue` on a local repository.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readFeatures } from '@slipway/feature-lists';
import { tempDir } from '@slipway/testkit';
import { build, feature, namesIn, queueOf } from '../support/queue';
import { APPROVE, generalLens, reject, sampleRepo } from '../support/sample';
import { latch, useSlipway } from '../support/slipway';

const slipway = useSlipway();
const withSettings = (settings: object) =>
  slipway.project({ repo: sampleRepo({ '.claude/siftcoder-state/config.json': JSON.stringify(settings) }) });

test('of five features one needs a person: all that do not depend on it are delivered, across a restart', async () => {
  const project = withSettings({ maxQARetries: 0 });
  const queue = queueOf(project, [
    feature('top', ['base', 'side'], { priority: 1, acceptanceCriteria: ['It gives 1.'] }),
    feature('after', ['hard'], { priority: 2 }),
    feature('side', [], { priority: 5 }),
    feature('hard', [], { priority: 4 }),
    feature('base', [], { priority: 3 }),
  ]);
  const written = readFileSync(queue.file, 'utf8');
  project.scripts.reviewer = generalLens((request) =>
    namesIn(request)[0] === 'hard' ? reject({ file: 'src/hard.js' }) : APPROVE,
  );
  let killed = false;
  project.scripts.coder = (request) => {
    if (killed || namesIn(request)[0] !== 'side') return build(request);
    killed = true;
    process.kill(JSON.parse(readFileSync(join(slipway.home, 'server.json'), 'utf8')).pid, 'SIGKILL');
    return latch().opened.then(() => ({}));
  };
  const out = tempDir('export');
  const run = await queue.run('--export', out);

  expect(run).toMatchObject({ status: 'BLOCKED', exitCode: 3, state: 'needs_human_review', tasks_completed: '3/5' });
  expect(run.blocker).toMatch(/Stopped in hard .*Held back: after\./);
  expect(project.callsOf('coder').map((call) => namesIn(call)[0])).toEqual(['base', 'hard', 'side', 'side', 'top']);
  const delivered = ['base', 'side', 'top'].map((id) => run.of[id]);
  for (const { branch, test_verified_ref } of delivered)
    expect(project.repo.git('rev-parse', branch)).toBe(test_verified_ref);
  const branchesOf = (...args: string[]) =>
    project.repo
      .git('branch', '--format=%(refname:short)', ...args)
      .split('\n')
      .sort();
  expect(branchesOf()).toEqual(['main', ...delivered.map(({ branch }) => branch)].sort());
  expect(branchesOf('--merged', run.of.top.branch)).toEqual(branchesOf());
  expect(readFileSync(queue.file, 'utf8')).toBe(written);

  expect(run.stderr).toMatch(
    /Subtasks done: +4\/4\nReview rounds: +4\nFiles changed: +8\nTests added: +4 files\nTime: +\d/,
  );
  expect(run.stderr).toMatch(
    /Knowledge sync: +off\nSummary: +5 features: 3 done \(top, base, side\), 1 stopped \(hard\), 1 held/,
  );
  expect((await project.command('result', run.id)).stdout).toMatch(/^after +- +held/m);

  const exported = (name: string) => readFileSync(join(out, name), 'utf8');
  const open = readFeatures(exported('features.json'), 'features.json').filter(({ done }) => !done);
  expect(open.map(({ id, depends_on }) => [id, ...depends_on])).toEqual([['hard'], ['after', 'hard']]);
  expect(JSON.parse(exported('current-task.json'))).toMatchObject({ feature: 'hard', state: 'needs_human_review' });
  const log = exported('implementation-log.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(log.filter(({ event }) => event === 'delivery.completed').map((entry) => entry.feature)).toEqual([
    'base',
    'side',
    'top',
  ]);
  const checkpoints = readdirSync(join(out, 'checkpoints')).map((name) => JSON.parse(exported(`checkpoints/${name}`)));
  expect(new Set(checkpoints.map((one) => one.feature))).toEqual(new Set(['base', 'hard', 'side', 'top']));
}, 300_000);

test('with autoCommit off a feature is left in the working tree, and never over an edit', async () => {
  const project = withSettings({ autoCommit: false, autoContinue: false });
  const queue = queueOf(project, [feature('one'), feature('two')]);
  const path = (name: string) => join(project.repo.dir, name);
  project.scripts.coder = (request) => {
    if (namesIn(request)[0] === 'two') writeFileSync(path('src/two.js'), 'mine\n');
    return build(request);
  };
  const head = project.repo.head();

  const first = await queue.run('--workflow', 'code');
  expect(first).toMatchObject({
    status: 'BLOCKED',
    state: 'paused',
    blocker: expect.stringContaining('auto_continue is off'),
  });
  expect(project.repo.git('status', '--porcelain')).toBe('?? src/one.js\n?? test/one.test.js');

  const second = await queue.run('--workflow', 'code');
  expect(second).toMatchObject({ id: first.id, status: 'BLOCKED', exitCode: 3 });
  expect(second.next).toMatch(/^commit the patches/);
  expect(second.stderr).toMatch(/one: its patch is in your working tree already.*\ntwo: its patch collides/);
  expect([readFileSync(path('src/two.js'), 'utf8'), existsSync(path('test/two.test.js'))]).toEqual(['mine\n', false]);
  expect(project.repo.git('for-each-ref', '--format=%(objectname)', 'refs/heads')).toBe(head);
  expect(project.callsOf('coder')).toHaveLength(2);
});

test('an export that would replace the feature list is refused before any run is made', async () => {
  const project = slipway.project();
  const { file } = queueOf(project, [feature('one')]);
  const refused = await project.command('queue', file, '--export', dirname(file));
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('would write over your own') });
  expect(project.calls).toEqual([]);
});
