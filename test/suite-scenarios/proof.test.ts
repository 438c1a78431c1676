// What verification learns of each test: the base's, the change's, and a reviewer's.
import {
  APPROVE,
  generalLens,
  GOOD_WORK,
  inTurn,
  judge,
  reject,
  RIGHT,
  SAMPLE,
  sampleRepo,
  testOf,
} from '../support/sample';
import { useSlipway } from '../support/slipway';

const slipway = useSlipway();
const NO_MUTANTS = `${SAMPLE['.slipway.yml']}mutants: off\n`;

test("a reviewer's failing test upholds its finding, and holds the fix to it", async () => {
  const source = 'src/subtract.js';
  const content = testOf('subtract', 'subtract(3, 5)', -2);
  const attaching = (path: string) => reject({ title: 'No result is negative', test: { path, content } });
  const project = slipway.project({
    repo: sampleRepo({ '.slipway.yml': NO_MUTANTS }),
    scripts: {
      coder: () => ({ write: { ...GOOD_WORK, [source]: 'exports.subtract = (a, b) => Math.abs(a - b);\n' } }),
      reviewer: generalLens(inTurn(attaching(source), attaching('test/negative.test.js'), APPROVE)),
      adjudicator: judge({ valid: false, ground: 'false_positive' }),
      fixer: inTurn(
        {
          write: {
            [source]: 'exports.subtract = (a, b) => Math.max(a - b, 0);\n',
            'test/negative.test.js': testOf('subtract', 'subtract(3, 5)', 0),
          },
        },
        { write: { ...RIGHT, 'test/negative.test.js': content } },
      ),
    },
  });

  const stopped = await project.run();
  expect(stopped).toMatchObject({ status: 'BLOCKED', blocker: expect.stringContaining('test/negative.test.js') });
  const failedGates = await project.events(stopped.id, 'gate.failed');
  expect(failedGates.map(({ data }) => data.gate)).toEqual(['tests_attached']);
  for (const wanted of ['adjudicator', 'fixer']) {
    const { prompt } = project.calls.find(({ role }) => role === wanted)!;
    expect(prompt).toContain(`${content}\nIt fails on this commit.\nFAILED test/negative.test.js > subtract works`);
  }
  expect(await project.steer('resume', stopped.id)).toMatchObject({ status: 'SUCCESS' });
});

test('each test is accounted for, also where a linter stops the command on the base', async () => {
  const adds = (name: string, call: string, sum: number) => `test('${name}', () => assert.equal(${call}, ${sum}));\n`;
  const head = "const test = require('node:test');\nconst assert = require('node:assert');\n";
  const file = (...tests: string[]) => `${head}const math = require('../src/add.js');\n${tests.join('')}`;
  const repo = sampleRepo({
    '.slipway.yml': 'verify: npm test\nmutants: off\n',
    'package.json': JSON.stringify({ scripts: { test: 'sh lint.sh && node run-tests.js' } }),
    'lint.sh': '! grep -q twice test/add.test.js || grep -q twice src/add.js\n',
    'test/add.test.js': file(adds('adds', 'math.add(2, 3)', 5), adds('joins', "math.add('1', '2')", 12)),
  });
  const write = {
    'src/add.js': 'exports.add = (a, b) => Number(a) + Number(b);\nexports.twice = (a) => 2 * a;\n',
    'test/add.test.js': file(
      adds('sums', 'math.add(2, 3)', 5),
      adds('converts', "math.add('1', '2')", 3),
      adds('doubles', 'math.twice(2)', 4),
      adds('keeps zero', 'math.add(0, 0)', 0),
    ),
  };
  const test_changes = [{ file: 'test/add.test.js', reason: 'Strings are now numbers.' }];
  const project = slipway.project({ repo, scripts: { coder: () => ({ write, envelope: { test_changes } }) } });
  const run = await project.run();

  const only = (name: string) => ({ count: 1, ids: [`test/add.test.js > ${name}`] });
  expect(run.status).toBe('SUCCESS');
  expect((await project.events(run.id, 'verification.completed'))[0].data).toMatchObject({
    proof: 'fail_at_base',
    new_tests: { failed: only('converts'), missing_code: only('doubles'), passed: only('keeps zero') },
    renamed: only('adds'),
    alterations: [{ how: 'gone', tests: only('joins'), files: ['test/add.test.js'] }],
  });
});
