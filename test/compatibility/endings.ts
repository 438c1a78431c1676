// Records what a command prints on stdout, and its exit status, for each way in which it can end.
import type { BadInput, RunResult, RunState, RunSummary } from '@slipway/contracts';
import type { fail } from '../../apps/cli/src/failure';
import type { conclude } from '../../apps/cli/src/follow/ending';

/** The parts of one version of Slipway that end a command. */
export interface EndingCode {
  conclude: typeof conclude;
  fail: typeof fail;
  BadInput: typeof BadInput;
  RunSummary: typeof RunSummary;
}

export interface Ending {
  exitCode: number;
  stdout: string[];
}

const COMMIT = '0123456789abcdef0123456789abcdef01234567';
const TESTS = { command: 'npm test -- "a b"', result: 'passed', summary: '2 passed' } as const;

const SUCCESS: RunResult = {
  status: 'SUCCESS',
  input_identity: { kind: 'instruction', sha256_12: '0123456789ab' },
  branch: 'feat/subtract',
  delivery: 'https://git.example.com/shop/cart/pulls/1',
  delivered_ref: COMMIT,
  review_verdict: 'APPROVED',
  test_verified_ref: COMMIT,
  test_evidence: TESTS,
  tasks_completed: '2/2',
  changed_files: ['src/subtract.js', 'docs/größe.md'],
  commands_run: [{ command: 'npm ci', result: 'passed', summary: '' }, TESTS],
  residual_risks: ['Two\nlines, and ---END-SS-RESULT---'],
  clean_worktree: true,
};

const UNDELIVERED: RunResult = {
  ...SUCCESS,
  input_identity: { kind: 'plan', path: 'docs/plan.md', problem_id: null },
  delivery: 'none',
  delivered_ref: 'none',
  review_verdict: 'NOT_RUN',
  test_verified_ref: 'none',
  clean_worktree: false,
  blocker: 'Two\nlines, and ---SS-RESULT---',
};

async function record(end: () => void | Promise<void>): Promise<Ending> {
  const { stdout, stderr } = process;
  const writers = [stdout.write, stderr.write] as const;
  let printed = '';
  stdout.write = (text) => Boolean((printed += text));
  stderr.write = () => true;
  try {
    await end();
    return { exitCode: Number(process.exitCode), stdout: printed.split('\n') };
  } finally {
    [stdout.write, stderr.write] = writers;
    process.exitCode = undefined;
  }
}

export async function recordEndings(code: EndingCode): Promise<Record<string, Ending>> {
  const ofRun = (state: RunState, result: RunResult | null): Promise<Ending> => {
    const known = {
      id: '4f9c2a',
      repo: 'cart',
      title: 'Subtract',
      created_at: '2030-01-01T00:00:00.000Z',
      children: [],
    };
    const run = code.RunSummary.parse({ ...known, state, result, cost: { tokens: 0, usd: 0 } });
    // Only a run with children needs a client.
    return record(() => code.conclude(undefined as never, run, {}));
  };
  return {
    SUCCESS: await ofRun('completed', SUCCESS),
    FAILED: await ofRun('failed', { ...UNDELIVERED, status: 'FAILED' }),
    BLOCKED: await ofRun('paused', { ...UNDELIVERED, status: 'BLOCKED' }),
    detached: await ofRun('coding', null),
    'bad input': await record(() => code.fail(new code.BadInput('The instruction is empty.'))),
    'another error': await record(() => code.fail(new Error('The server is away.'))),
  };
}
