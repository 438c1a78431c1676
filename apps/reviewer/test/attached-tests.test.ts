import { TestedFinding } from '@slipway/contracts';
import { attachedTo, problemWith } from '../src/finding-tests/attach';

const EXISTING = ['src/a.js', 'test/a.test.js', 'test/link', 'tests/data.js/rows.json'];
const problemOf = (path: string, content = 'x', index = 0) => problemWith({ path, content }, index, EXISTING);

test.each(['test/b.test.js', 'test/req.host.js', 'pkg/b_test.go', 'tests/b.rs', 'src/test/java/a/BTest.java'])(
  '%s may be attached',
  (path) => expect(problemOf(path)).toBeNull(),
);

test.each([
  ['../b.test.js', /plain path/],
  ['/tmp/b.test.js', /plain path/],
  ['.git/hooks/b.test.js', /plain path/],
  ['test/b.test.js\n', /plain path/],
  ['', /plain path/],
  ['src/b.js', /not a test file/],
  ['test/package.json', /not a test file/],
  ['tests/conftest.py', /not a test file/],
  ['test/jest.config.js', /not a test file/],
  ['test/A.test.js', /test\/a.test.js exists/],
  ['test/link/b.test.js', /test\/link exists/],
  ['tests/data.js', /rows.json exists/],
])('%j may not', (path, problem) => expect(problemOf(path)).toMatch(problem));

test('the size and the number of tests are limited', () => {
  expect(problemOf('test/b.test.js', 'x'.repeat(8001))).toMatch(/over 8000 characters/);
  expect(problemOf('test/b.test.js', 'x', 3)).toMatch(/may attach 3 tests/);
});

test.each([
  [{}],
  [{ test: null }],
  [{ test: 'none' }],
  [{ test: {} }],
  [{ test: { path: '', content: '' } }],
  [{ test: { path: 'N/A', content: 'None' } }],
  [{ test: { path: 'test/b.test.js', content: 'test()' }, severity: 'MINOR' }],
])('a finding with %j has no test', (more) => {
  const finding = TestedFinding.parse({ severity: 'IMPORTANT', title: 'Wrong', category: 'bug', ...more });
  expect(attachedTo(finding, { toRepoPath: (path) => path })).toBeNull();
});
