import { parseResultBlock } from '../src/follow/result-block';
import { TestRepo } from '@slipway/testkit';
import { script } from '../src/demo/script';
import { LAUNCHER, newUser } from './cli';

describe('slipway demo', () => {
  const { slipway } = newUser({}, LAUNCHER);
  let demo, id, result, sample;

  beforeAll(async () => {
    demo = await slipway(['demo']);
    if (demo.exitCode !== 0) throw new Error(demo.stderr);
    id = /Started run (\w+)/.exec(demo.stderr)[1];
    result = parseResultBlock(demo.stdout);
    sample = new TestRepo(/The sample repository is (.+)/.exec(demo.stderr)[1]);
  });
  afterAll(() => slipway(['down']));

  test('delivers the fixed commit, which is the one that was tested', () => {
    const head = sample.git('rev-parse', result.branch);
    expect(result).toMatchObject({
      status: 'SUCCESS',
      delivered_ref: head,
      test_verified_ref: head,
      review_verdict: 'APPROVED',
    });
    expect(result.test_evidence.summary).toContain('4 passed');
    expect(sample.git('show', `${head}:src/split.js`)).toContain('cents % people');
    expect(sample.git('status', '--porcelain', '--branch')).toBe('## main');
    expect(demo.stdout).toMatch(/^---SS-RESULT---\n[^]*\n---END-SS-RESULT---$/);
  });

  test('tells the story once and in order, with no colour in a pipe', () => {
    const story = [
      'model in this demo is scripted',
      'Agent: pi with demo/scripted',
      'Task 1 done',
      ': NEEDS_CHANGES',
      'upheld: The shares do not add up',
      'Fix committed',
      'Delivered ',
      'To run on your own repository',
    ];
    expect(demo.stderr.match(new RegExp(story.join('|'), 'g'))).toEqual(story);
    expect(demo.stderr).not.toContain('\x1b');
  });

  test('its run can be looked at afterwards', async () => {
    const look = async (...args) => (await slipway(args, { reject: true })).stdout;
    expect(await look('status', id.slice(0, 6))).toMatch(
      /fixed +F1 IMPORTANT bug: The shares do not add up.*src\/split\.js:3/,
    );
    expect(await look('result', id)).toBe(demo.stdout);
    expect(await look('diff', id)).toContain('+  const leftOver = cents % people;');
    expect(await look('logs', id)).toContain('node --test');
    const events = (await look('events', id, '-f')).split('\n').map((line) => JSON.parse(line));
    expect(events.map(({ sequence }) => Number(sequence))).toEqual(events.map((_, index) => index + 1));
    expect(events.at(-1).type).toBe('slipway.run.completed');
  });

  test('a reader that closes the pipe causes no error', async () => {
    const reading = slipway(['logs', id, '--full']);
    reading.stdout.destroy();
    expect(await reading).toMatchObject({ exitCode: 0, stderr: '' });
  });

  test('works a second time', async () => {
    const again = await slipway(['demo', '--json']);
    const summary = JSON.parse(again.stdout);
    expect(summary).toMatchObject({ state: 'completed', result: { status: 'SUCCESS' } });
    expect(JSON.parse((await slipway(['list', '--json'])).stdout).map((run) => run.id)).toEqual([summary.id, id]);
  });
});

test.each([
  ['+  return Math.round(cents / people);', { verdict: 'NEEDS_CHANGES' }],
  ['+  const over = cents % people;\n+  return Math.round(cents / people);', { verdict: 'NEEDS_CHANGES' }],
  ['+  const over = cents % people;', { verdict: 'APPROVED' }],
  ['+  return 1;', { status: 'fail' }],
])('the scripted reviewer goes by the diff: %j', (lines, envelope) => {
  const diff = `diff --git a/src/split.js b/src/split.js\n${lines}`;
  const prompt = `Slipway job. Role: reviewer.\n\n${diff}\n## Your lens: general\n`;
  expect(script({ prompt, toolCalls: 0 })).toMatchObject({ envelope });
});
