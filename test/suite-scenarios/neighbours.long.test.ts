// The workers' handlers on jobs that have neighbours, with real git and the real sandbox.
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AgentSpec, Limits } from '@slipway/contracts';
import { createMasker } from '@slipway/masking';
import { findBubblewrap } from '@slipway/programs';
import { diskBlobs, makeRepo, tempDir, TestRepo } from '@slipway/testkit';
import { openMirror } from '@slipway/git';
import { CoderController } from '../../apps/coder/src/coder.controller';
import { PlannerController } from '../../apps/planner/src/planner.controller';
import { ReviewerController } from '../../apps/reviewer/src/reviewer.controller';

const confined = (sandbox = 'required', pass_env = []) => ({ sandbox, pass_env, mounts: [] });
const DONE = { status: 'success', summary: 'Done.' };

async function setUp() {
  const PATH = `${dirname(await findBubblewrap(process.env))}:${dirname(process.execPath)}:/usr/bin:/bin`;
  const env = { PATH, HOME: tempDir('home'), GIT_CONFIG_NOSYSTEM: '1', LIB_KEY: 'for-lib', APP_KEY: 'for-app' };
  const blobs = diskBlobs();
  const { signal } = new AbortController();
  const traces = [];
  const gates = [];

  /** A repository, and a commit on top of it that only a bundle holds. */
  async function changed(name, before = {}, after = null, more = {}) {
    const source = makeRepo({ value: 'old', ...before });
    const repo = { name, location: source.dir, checkout: true, remote: null };
    const base = source.head();
    const mirror = await openMirror({ repo, forges: [], rootDir: tempDir('mirrors'), env, signal });
    await mirror.receive(base, [], blobs);
    const workspace = await mirror.open(base, join(tempDir('work'), 'files'));
    new TestRepo(workspace.dir).write(after ?? { value: 'new' });
    const sha = await mirror.commit({
      tree: await workspace.snapshot(),
      parents: [base],
      message: 'Change',
      trailers: {},
    });
    return {
      repo,
      base,
      at: await mirror.send(base, sha, blobs),
      setup: null,
      confinement: confined(),
      summary: '',
      ...more,
    };
  }

  /** Gives the job to a worker that has seen nothing yet. */
  function work(handler, own, { commands = {}, ...fields }) {
    const job = {
      ...{ ...own, run_id: 'run-1', forges: [], limits: Limits.parse({}), identity: { kind: 'instruction' } },
      ...{ goal: 'Use it', carry: null, last_failure: null, rejected: null, allowance: { usd: null, tokens: null } },
      ...{ criteria: [], scope_changes: [], notes: [], rule_files: [], protected: [], hand_offs: [] },
      ...{ knowledge: [], earlier_steps: [], handoff: null, contract: false },
      task: { id: '1', title: 'Use it', description: '', files: [], criteria: [] },
      commands: { setup: null, verify: null, format: null, checks: {}, ...commands },
      ...fields,
    };
    const reporter = { trace: (_kind, text) => traces.push(text), gate: (report) => gates.push(report), spend() {} };
    const folders = { dir: tempDir('job'), mirrorsDir: tempDir('mirrors'), cacheDir: tempDir('cache') };
    return handler(job, { ...folders, signal, blobs, env, reporter, masker: createMasker(env), hidden: [] });
  }

  const refusals = () =>
    gates.flatMap(({ gate, turn, checks }) => checks.filter(({ ok }) => !ok).map(({ item }) => [turn, gate, item]));
  const verify = (own, fields) => work(new ReviewerController().verify, own, fields);
  return { blobs, traces, changed, work, verify, refusals };
}

/** An agent that runs each turn's shell script, which must succeed, and gives that turn's report. */
function agentOf(...turns) {
  const path = join(tempDir('agent'), 'agent.cjs');
  const source = `const { turn } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
    const [script, report] = ${JSON.stringify(turns)}[turn - 1];
    require('child_process').execSync(script, { stdio: ['ignore', 2, 2] });
    console.log(JSON.stringify(report));`;
  writeFileSync(path, source);
  return AgentSpec.parse({ use: 'command', command: [process.execPath, path] });
}

const results = ({ commands }) =>
  commands.map(({ result, fails_at_base }) => (fails_at_base ? 'failed at the base too' : result));

test("neighbours are at their commits and read-only, even with the names of Slipway's folders", async () => {
  const { changed, verify } = await setUp();
  const names = ['workspace', 'sandbox', 'handoff', 'repos', 'aside-1', 'with space'];
  const neighbours = await Promise.all(names.map((name) => changed(name)));
  const checks = names.map(
    (name) => `cd '../${name}' && grep new value && git log -1 && ! touch value && ! touch other`,
  );

  const verification = await verify(await changed('agent'), {
    neighbours,
    commands: { checks: { ...checks }, verify: 'touch own && ! mkdir ../more && ! mv ../workspace ../moved' },
  });

  expect(results(verification)).toEqual(Array(7).fill('passed'));
});

test("neighbours are set up once and in order, and no repository gets another's variables or home", async () => {
  const { changed, verify, traces } = await setUp();
  const lib = await changed('lib', {}, null, {
    setup: 'test "$LIB_KEY" && test -z "$APP_KEY" && echo "$LIB_KEY" > ~/key && echo "$HOME" > home && cp value built',
    confinement: confined('required', ['LIB_KEY']),
  });
  const sdk = await changed('sdk', {}, null, {
    setup: 'test -z "$LIB_KEY" && ! touch ../lib/built && cp ../lib/built built',
  });
  const apart = 'test "$APP_KEY" && test -z "$LIB_KEY" && test -s ../lib/home && ! cat "$(cat ../lib/home)/key"';

  const verification = await verify(await changed('app'), {
    neighbours: [lib, sdk],
    confinement: confined('required', ['APP_KEY']),
    commands: { setup: 'grep new ../sdk/built', verify: apart },
  });

  expect(results(verification)).toEqual(['passed', 'passed']);
  // The job has no baseline, so it also tests the base, beside the neighbours' bases.
  const places = [`(in ../lib at ${lib.at.sha.slice(0, 10)})`, `(in ../sdk at ${sdk.at.sha.slice(0, 10)})`];
  expect(traces.flatMap((text) => places.filter((place) => text.includes(place)))).toEqual(places);
});

test('npm installs a provider that has a bin and a prepare script, and what it writes there is dropped', async () => {
  const { changed, verify } = await setUp();
  const manifest = (name, more) => ({ 'package.json': JSON.stringify({ name, version: '1.0.0', ...more }) });
  const scripts = { prepare: 'echo spoilt > value && touch prepared' };
  const lib = await changed('lib', { ...manifest('lib', { bin: 'cli.js', scripts }), 'cli.js': '' });
  const linking = { dependencies: { lib: 'file:../lib' } };
  const setup = 'npm install --offline --no-audit --no-package-lock';
  const sdk = await changed('sdk', manifest('sdk', linking), null, { setup });

  const verification = await verify(await changed('app', manifest('app', linking)), {
    neighbours: [lib, sdk],
    commands: {
      setup,
      verify: [
        'grep new node_modules/lib/value',
        'grep new ../sdk/node_modules/lib/value',
        'test ! -e ../lib/prepared',
        '! touch ../lib/value',
      ].join(' && '),
    },
  });

  expect(results(verification)).toEqual(['passed', 'passed']);
});

test('a set-up command that is also the test command cannot write in a provider', async () => {
  const { changed, verify } = await setUp();
  const command = 'grep old ../lib/value || echo old > ../lib/value';

  const verification = await verify(await changed('app'), {
    neighbours: [await changed('lib')],
    commands: { setup: command, verify: command },
  });

  expect(results(verification)).toEqual(['failed', 'not-run']);
});

test("a check that the provider broke is not excused, and the proof runs against the provider's change", async () => {
  const { changed, verify } = await setUp();
  const lib = await changed('lib', {}, null, { setup: 'cp value built' });
  const app = await changed('app', {}, { other: 'x', 'test/a.test.sh': 'grep new ../lib/built' });

  const verification = await verify(app, {
    neighbours: [lib],
    commands: { checks: { broken: 'grep old ../lib/built', always: 'false' }, verify: 'sh test/a.test.sh' },
  });

  expect(results(verification)).toEqual(['failed', 'failed at the base too', 'passed']);
  expect(verification.proof).toBe('pass_at_base');
});

test('with no sandbox, a command that changes tracked files of a neighbour fails, whatever the base does', async () => {
  const { changed, verify } = await setUp();
  const checks = {
    litter: 'touch ../lib/cache',
    edit: 'echo x > ../lib/value; false',
    remove: 'rm -r ../lib',
    look: 'grep new ../lib/value',
  };

  const verification = await verify(await changed('app'), {
    neighbours: [await changed('lib')],
    confinement: confined('off'),
    commands: { checks, verify: 'echo mine > ../lib/value' },
  });

  expect(results(verification)).toEqual(['passed', 'failed', 'failed', 'passed', 'failed']);
  expect(verification.commands[4].summary).toContain('It changed ../lib/value');
});

test("with no sandbox, a coder's edits to a neighbour are refused and undone, and a check's are ignored", async () => {
  const { changed, work, refusals } = await setUp();
  const report = { ...DONE, changed_files: ['mine'] };
  const agent = agentOf(
    ['cp ../lib/built mine && echo x > ../lib/value && touch ../lib/added', report],
    ['grep new ../lib/value && test ! -e ../lib/added && test -e ../lib/built', report],
  );

  const done = await work(new CoderController().code, await changed('app'), {
    agent,
    neighbours: [await changed('lib', {}, null, { setup: 'cp value built' })],
    confinement: confined('off'),
    commands: { checks: { litter: 'touch ../lib/cache' } },
  });

  expect(refusals()).toEqual([
    [1, 'writes_allowed', '../lib/added'],
    [1, 'writes_allowed', '../lib/value'],
  ]);
  expect(done.changed_files).toEqual(['mine']);
});

test("a consumer's set-up that the provider's change broke is its coder's to mend", async () => {
  const { changed, work } = await setUp();
  const app = await changed('app');

  const done = await work(new CoderController().code, app, {
    at: { sha: app.base, bundle: null },
    agent: agentOf(['! touch ../lib/value && cp ../lib/value value', { ...DONE, changed_files: ['value'] }]),
    neighbours: [await changed('lib')],
    commands: { setup: 'cmp value ../lib/value' },
  });

  expect(done.changed_files).toEqual(['value']);
});

test('a planner reads its neighbours without their set-up, and is corrected until each has a task', async () => {
  const { changed, work, refusals } = await setUp();
  const tasks = [
    { id: 1, title: 'Offer', repo: '../LIB', files: ['../lib/value'] },
    { id: 2, title: 'Use', repo: 'app', files: ['app/value'] },
  ];
  const report = { ...DONE, title: 'Values', contract: 'It is a word.' };

  const { plan } = await work(new PlannerController().plan, await changed('app'), {
    agent: agentOf(['grep new ../lib/value', { ...report, tasks: tasks.slice(1) }], ['true', { ...report, tasks }]),
    neighbours: [await changed('lib', {}, null, { setup: 'false' })],
    split_over: ['app', 'lib'],
  });

  expect(refusals()).toEqual([[1, 'plan_sound', 'repositories']]);
  expect(plan.header).toContain('It is a word.');
  expect(plan.tasks).toMatchObject([
    { repo: 'lib', files: ['value'] },
    { repo: 'app', files: ['value'], depends_on: ['1'] },
  ]);
});

test('a neighbour that cannot be set up, placed or received ends the job with the cause', async () => {
  const { changed, verify, blobs } = await setUp();
  const [app, lib] = [await changed('app'), await changed('lib')];
  const beside = (more) => verify(app, { neighbours: [{ ...lib, ...more }], commands: { verify: 'true' } });

  await expect(beside({ setup: 'exit 3' })).rejects.toMatchObject({
    failure: 'needs_person',
    message: expect.stringContaining('`exit 3` of lib'),
  });
  for (const name of ['APP', '..', 'a/b'])
    await expect(beside({ repo: { ...lib.repo, name } })).rejects.toMatchObject({ failure: 'bad_input' });
  rmSync(join(blobs.dir, lib.at.bundle));
  await expect(beside({})).rejects.toMatchObject({ failure: 'lost_work', details: { lost: lib.at.sha } });
});
