import { WHOLE_SUITE } from '@slipway/ledger';
import { describeFailure } from '../src/hidden-tests';

const output = 'error[E0432]: unresolved import `std::rand`\nerror: could not compile `sums`';
const process = { ending: 'exited', exitCode: 101, stdout: '', stderr: output, output, durationMs: 1 };

test.each([
  [WHOLE_SUITE, '`cargo test` fails (exit 101: error[E0432]: unresolved import `std::rand`)'],
  ['adds', '`cargo test` fails (0 passed, 1 failed)'],
])('a failure of %s is described as %s', (name, description) => {
  const ledger = { tests: [{ id: `sums > ${name}`, name, outcome: 'failed' }] };
  expect(describeFailure({ purpose: 'verify', command: 'cargo test', process, ledger })).toBe(description);
});
