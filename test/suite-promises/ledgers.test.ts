// The job `verify` against the ledger of a base that an earlier run has tested.
import { workersOn } from '../support/prepared';
import { SAMPLE } from '../support/sample';

const verify = 'node run-tests.js';
const ROWS = `const test = require('node:test');
for (const name of require('../test-data/rows.json'))
  test(\`reads \${name}\`, (t) => require('../src/read.js')(name, t));
`;
const FILES = {
  ...SAMPLE,
  'install.sh': 'true\n',
  'src/read.js': 'module.exports = () => {};\n',
  'test/rows.test.js': ROWS,
  'test-data/rows.json': '["one", "two"]',
};

async function warmWorkers() {
  const workers = await workersOn(FILES, { setup: 'sh install.sh', verify });
  await workers.testBase();
  const baseline = await workers.testBase();
  expect(baseline).toMatchObject({ reused: true, ledger: expect.any(String) });
  const runsAtBase = () => workers.traces.filter((text) => text.startsWith(`${verify} (at the base):`)).length;
  const verifyChange = (edits: Record<string, string>, fields: object = { baseline }) =>
    workers.verify(workers.change(edits), { ...fields });
  return { runsAtBase, verifyChange };
}

test("a removed row is named with no second run of the base's tests, also for a run that has no baseline", async () => {
  const { runsAtBase, verifyChange } = await warmWorkers();
  const edits = { 'test-data/rows.json': '["one"]' };
  const alterations = [{ how: 'gone', tests: { ids: ['test/rows.test.js > reads two'] }, files: Object.keys(edits) }];

  expect(await verifyChange(edits)).toMatchObject({ alterations, baseline: undefined });
  expect(await verifyChange(edits, {})).toMatchObject({ alterations, baseline: { reused: true } });
  expect(runsAtBase()).toBe(1);
});

test('a test that set-up deletes is named', async () => {
  const { verifyChange } = await warmWorkers();
  const { alterations } = await verifyChange({ 'install.sh': 'rm test/add.test.js\n', 'src/more.js': '' });
  const tests = { ids: ['test/add.test.js > add works'] };
  expect(alterations).toMatchObject([{ how: 'gone', tests, files: ['install.sh'] }]);
});

test('the base is tested again before the code is blamed for a skipped test', async () => {
  const { runsAtBase, verifyChange } = await warmWorkers();
  const edits = { 'src/read.js': "module.exports = (name, t) => { if (name === 'two') t.skip(); };\n" };
  const tests = { ids: ['test/rows.test.js > reads two'] };
  expect((await verifyChange(edits)).alterations).toMatchObject([{ how: 'skipped', tests, files: ['src/read.js'] }]);
  expect(runsAtBase()).toBe(2);
});

test.each([
  ['no ledger where the base had one', FILES, /^The base gave a result for each test/],
  ['fewer passed tests by its summary', { 'run-tests.js': "console.log('  3 passing (1ms)');" }, /^Fewer tests pass/],
])('a change with %s has altered tests that cannot be named', async (_what, files, output) => {
  const workers = await workersOn(files, { setup: 'true', verify });
  const { alterations } = await workers.verify(workers.change({ 'run-tests.js': "console.log('  2 passing (1ms)');" }));
  expect(alterations).toEqual([
    { how: 'gone', command: verify, files: ['run-tests.js'], output: expect.stringMatching(output) },
  ]);
});
