import { PlannerEnvelope } from '@slipway/contracts';
import { toPlan } from '../src/plan';
import { checkSplit } from '../src/split';

const CHECKOUTS = [
  { name: 'app', dir: '/job/repos/app', files: ['src/main.js'] },
  { name: 'Shop', dir: '/job/repos/Shop', files: ['setup.py', 'Shop/cart.py', 'tests/test_cart.py'] },
];

function planOf(tasks, repos = CHECKOUTS, more = {}) {
  const numbered = tasks.map((task, index) => ({ id: index + 1, title: 'Do it', ...task }));
  return toPlan(PlannerEnvelope.parse({ status: 'success', title: 'Carts', tasks: numbered, ...more }), [], repos);
}

test.each([
  [' shop ', 'Shop'],
  ['../Shop/', 'Shop'],
  ['https://git.example.com/team/shop.git', 'Shop'],
  ['git@git.example.com:shop.git', 'Shop'],
  ['.', 'app'],
  ['workshop', 'workshop'],
  [null, undefined],
])('the repository %j is %j', (repo, name) => {
  expect(planOf([{ repo }]).tasks[0].repo).toBe(name);
});

test.each([
  ['app', '../app/src/new.js', 'src/new.js'],
  ['app', './APP/src/new.js', 'src/new.js'],
  ['app', 'apple/a.js', 'apple/a.js'],
  ['Shop', '/job/repos/Shop/setup.py', 'setup.py'],
  ['Shop', '../shop/Shop/cart.py', 'Shop/cart.py'],
  ['Shop', 'Shop/cart.py', 'Shop/cart.py'],
  ['Shop', 'Shop/new.py', 'Shop/new.py'],
  ['Shop', 'Shop/new/deep.py', 'Shop/new/deep.py'],
  ['Shop', 'Shop/Shop/new.py', 'Shop/new.py'],
  ['Shop', 'Shop/setup.py', 'setup.py'],
  ['Shop', 'Shop/tests/test_new.py', 'tests/test_new.py'],
])('in %s, %s is the file %s', (repo, file, path) => {
  expect(planOf([{ repo, files: [file] }]).tasks[0].files).toEqual([path]);
});

test('a plan that is not split names no repository, and keeps its paths', () => {
  const [task] = planOf([{ repo: 'app', files: ['../app/a.js'] }], []).tasks;
  expect(task).not.toHaveProperty('repo');
  expect(task.files).toEqual(['../app/a.js']);
  expect(checkSplit([task], [])).toEqual([]);
});

test('the contract is in the header, which every task gets', () => {
  expect(planOf([], CHECKOUTS, { contract: 'total() gives cents.' }).header).toMatch(
    /contract[^]*total\(\) gives cents\./,
  );
  expect(planOf([]).header).toBe('Carts');
});

test.each([
  [[{ repo: 'shop' }, { repo: 'app' }], []],
  [[{ repo: 'app' }], ['Shop has no task']],
  [[{ repo: 'shop' }, { repo: 'app' }, {}], ['Task 3 names no repository']],
  [[{ repo: 'shop' }, { repo: 'app' }, { repo: 'shop' }], ['cycle']],
  [[{ repo: 'shop' }, { repo: 'app', files: ['../Shop/setup.py'] }], ['outside app']],
])('the tasks %j have the faults %j', (tasks, faults) => {
  const failed = checkSplit(planOf(tasks).tasks, ['app', 'Shop']).filter(({ ok }) => !ok);
  expect(failed.map(({ note }) => note)).toEqual(faults.map((fault) => expect.stringContaining(fault)));
});
