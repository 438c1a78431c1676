// Users' own workflows and the shipped ones, from the command line.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRepo, tempDir } from '@slipway/testkit';
import { inTurn, reject, SAMPLE, sampleRepo, WRONG } from '../support/sample';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway();

function workflow(...steps: unknown[]): string {
  const file = join(tempDir('workflow'), 'own.yml');
  writeFileSync(file, JSON.stringify({ name: 'own', steps }));
  return file;
}

const SCORE_GATE = `const { score } = JSON.parse(require('node:fs').readFileSync('/dev/stdin', 'utf8'));
console.log(JSON.stringify([{ item: 'score', ok: score > 5, note: 'Aim higher.' }]));`;

test('a step that commits after accept sends the run through accept again', async () => {
  const page = { 'docs/subtract.md': '# subtract\n' };
  const project = slipway.project({
    repo: sampleRepo({ 'score.js': SCORE_GATE }),
    scripts: {
      documenter: inTurn(
        { write: page, envelope: { score: 'high' } },
        { write: { ...page, 'src/stray.js': '1;\n' }, envelope: { score: 2 } },
        { write: { ...page, 'src/stray.js': null }, envelope: { score: 9, changed_files: Object.keys(page) } },
      ),
    },
  });
  const file = workflow(
    'code',
    { run: { name: 'count', command: 'ls src > "$SLIPWAY_HANDOFF_DIR/sources"; echo counted' } },
    { run: { name: 'index', command: 'cp "$SLIPWAY_HANDOFF_DIR/sources" sources.txt' } },
    'accept',
    {
      agent: {
        name: 'docs',
        role: 'documenter',
        prompt: 'For {{input}} after {{previous}} document {{changes}} with {{handoff_dir}}/sources',
        writes: ['docs/**'],
        output: { properties: { score: { type: 'integer', maximum: 10 } }, required: ['score'] },
        gates: ['artifacts_exist', { name: 'score', command: 'node score.js' }],
      },
    },
    'deliver',
  );

  const run = await project.run('--workflow', file);

  expect(run).toMatchObject({ status: 'SUCCESS', exitCode: 0 });
  const head = project.repo.git('rev-parse', run.branch);
  expect(run).toMatchObject({ delivered_ref: head, test_verified_ref: head });
  expect(run.changed_files).toEqual(['docs/subtract.md', 'sources.txt', 'src/subtract.js', 'test/subtract.test.js']);
  expect(project.repo.git('show', `${head}:sources.txt`)).toBe('add.js\nsubtract.js');

  const events = await project.events(run.id);
  const commitsOf = (type: string) =>
    events.filter((event) => event.type === `slipway.${type}`).map(({ data }) => data.commit);
  const accepted = [project.repo.git('rev-parse', `${head}~1`), head];
  expect([commitsOf('verification.completed'), commitsOf('review.completed')]).toEqual([accepted, accepted]);

  const [first, second, third] = project.callsOf('documenter');
  expect(first.prompt).toMatch(
    /Add a subtract function[^]*"verdict": "APPROVED"[^]*\+exports\.subtract[^]*handoff\/sources/,
  );
  expect(first.prompt).toContain('"maximum":10');
  expect(second.violations).toEqual([expect.stringMatching(/score.*must be integer/)]);
  expect(third.violations.join('\n')).toMatch(/src\/stray\.js is outside what this step may write[^]*Aim higher/);
});

test('a run step that fails ends the run, and nothing is delivered', async () => {
  const project = slipway.project();
  const licences = { run: { name: 'licences', command: 'echo left-pad is GPL; exit 4' } };
  const run = await project.run('--workflow', workflow('code', licences, 'accept', 'deliver'));

  expect(run).toMatchObject({ status: 'FAILED', exitCode: 1, delivery: 'none' });
  expect(run.blocker).toMatch(/The step licences failed/);
  expect(project.repo.git('branch', '--format=%(refname:short)')).toBe('main');
});

test('scout is read-only, and prints its envelope with no result block', async () => {
  const answer = { summary: 'In src/add.js.', findings: [{ file: 'src/add.js', line: 1 }] };
  const project = slipway.project({
    // It needs no test command.
    repo: makeRepo({ 'src/add.js': SAMPLE['src/add.js'] }),
    scripts: { scout: inTurn({ write: { 'notes.md': 'x' } }, { write: { 'notes.md': null }, envelope: answer }) },
  });

  const { stdout, exitCode } = await project.command('run', 'Where is addition?', '--workflow', 'scout');

  expect([JSON.parse(stdout), exitCode]).toEqual([expect.objectContaining({ status: 'success', ...answer }), 0]);
  expect(project.callsOf('scout')[1].violations).toEqual([expect.stringContaining('notes.md')]);
});

test('the gate of a step that only reads gets a real set-up, and no copy is made where its agent was', async () => {
  const repo = sampleRepo({
    '.gitignore': 'deps\n',
    '.slipway.yml': 'setup: mkdir -p deps && touch deps/lib\nverify: node run-tests.js\n',
  });
  const project = slipway.project({ repo, scripts: { scout: () => ({ envelope: { summary: 'Seen.' } }) } });
  const gates = [{ name: 'installed', command: `test -e deps/lib && echo '{"item": "lib", "ok": true}'` }];
  const file = workflow({ agent: { name: 'look', role: 'scout', prompt: '{{input}}', gates } });

  for (const question of ['Where is addition?', 'Where are the tests?']) {
    const run = await project.runInput(question, '--workflow', file);
    expect(run).toMatchObject({ state: 'completed' });
    expect((await project.command('logs', run.id)).stdout).toMatch(/deps\/lib \(for the gates\): exit 0/);
  }
});

test('review reads an existing branch from where it left the base, and moves nothing', async () => {
  const project = slipway.project({ scripts: { reviewer: () => reject() } });
  const { repo } = project;
  repo.git('switch', '-c', 'topic');
  repo.commit(WRONG);
  repo.git('switch', 'main');
  repo.commit({ 'later.txt': 'later\n' });
  const refs = repo.git('for-each-ref');

  const run = await project.runInput('topic', '--workflow', 'review');

  expect(run).toMatchObject({ state: 'completed', result: null, exitCode: 0, envelope: { verdict: 'NEEDS_CHANGES' } });
  expect(
    project.calls.map(({ prompt }) => [prompt.includes('+exports.subtract'), prompt.includes('later.txt')]),
  ).toEqual([[true, false]]);
  expect(repo.git('for-each-ref')).toBe(refs);
});
