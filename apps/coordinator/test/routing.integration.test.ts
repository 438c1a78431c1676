import { BadInput, RunRequest } from '@slipway/contracts';
import { parseConfig } from '@slipway/config';
import { AdmissionService } from '../src/submissions/admission.service';

const url = (name) => `https://git.example.com/shop/${name}`;
const CONFIG = `agents: { default: { use: command, command: ["true"] } }\nrepos: [{ match: "${url('*')}" }]`;
const admission = new AdmissionService({ local: false, loadConfig: async () => parseConfig(CONFIG, 'config.yml') });
const admit = (body) => admission.admit(RunRequest.parse({ input: 'Add refunds', repo: url('web'), ...body }));
const names = ({ routing }) => (routing ? [routing.signal, ...routing.repos.map(({ repo }) => repo.name)] : null);
const places = ({ assignment }) => assignment.plan.tasks.map(({ repo, files }) => [repo, ...files]);

const BOTH = { repos: [url('web'), url('lib')] };
const BY_PATH = { as: 'plan', input: '## Task 1: a\nFiles: ../lib/src/x.js\n## Task 2: b\nFiles: y.js' };
const BY_FIELD = {
  as: 'plan',
  input: '## Task 1: a\nRepo: lib\nFiles: src/x.js\n## Task 2: b\nRepo: web\nFiles: y.js',
};
const table = (...rows) =>
  `# Refunds\n**Unified branch name:** feat/r\n\n**Repos:**\n` +
  `| Repo | URL | Sub-plan | Batch | Base SHA |\n|-|-|-|-|-|\n${rows.join('\n')}`;
const LIB = `| The library | ${url('lib')}.git | lib.md | 1 | abc1234 |`;
const MASTER = {
  input: table(LIB, `| web | ${url('web')} | web.md | 2 | abc1234 |`),
  sub_plans: [
    { name: 'The library', text: '# Refund call\n## Task 1: a' },
    { name: 'web', text: '# Refund page\n**BASE_SHA:** def5678\n## Task 1: b' },
  ],
};

test.each([
  ['one repository', {}, null],
  ['one in three spellings', { repos: [`${url('Web')}.git/`, 'git@git.example.com:shop/web.git'] }, null],
  ['two', BOTH, ['flags', 'web', 'lib']],
  [
    'a mention',
    { as: 'plan', input: '- [ ] Write y.js like ../lib/x.js', plan_repos: [{ name: '../lib', repo: url('lib') }] },
    null,
  ],
  [
    'one name for the whole plan',
    { as: 'plan', input: 'Repo: lib\n## Task 1: a', plan_repos: [{ name: 'lib', repo: url('lib') }] },
    null,
  ],
  ['a package', { ...BY_FIELD, plan_repos: [{ name: 'lib', repo: url('web') }] }, null],
])('%s', async (_, body, expected) => expect(names(await admit(body))).toEqual(expected));

test.each([
  ['flags', { ...BY_PATH, ...BOTH }],
  ['flags', { ...BY_FIELD, ...BOTH }],
  ['plan_paths', { ...BY_PATH, plan_repos: [{ name: '../lib', repo: url('lib') }] }],
  ['plan_paths', { ...BY_FIELD, plan_repos: [{ name: 'lib', repo: url('lib') }] }],
])('%s: tasks are put in their repositories', async (signal, body) => {
  const start = await admit(body);
  expect(names(start)).toEqual([signal, 'web', 'lib']);
  expect(places(start)).toEqual([
    ['lib', 'src/x.js'],
    ['web', 'y.js'],
  ]);
});

test.each(['## Task 1: a', '## Task 1: a\nFiles: y.js, ../lib/x.js'])(
  'the split of %j is left to the planner',
  async (input) => {
    expect((await admit({ as: 'plan', input, ...BOTH })).assignment.plan.tasks.map(({ repo }) => repo)).toEqual([
      undefined,
    ]);
  },
);

test('a master plan gives a task and a sub-plan for each row', async () => {
  const start = await admit(MASTER);
  expect(names(start)).toEqual(['master_plan', 'lib', 'web']);
  expect(start).toMatchObject({ repo: { name: 'lib' }, options: { branch: 'feat/r' } });
  expect(start.assignment.plan.tasks).toMatchObject([
    { id: 'lib', repo: 'lib', title: 'Refund call', depends_on: [] },
    { id: 'web', repo: 'web', title: 'Refund page', depends_on: ['lib'] },
  ]);
  expect(start.routing.repos.map(({ sub_plan }) => sub_plan.plan.base_sha)).toEqual(['abc1234', 'def5678']);
  expect((await admit({ ...MASTER, branch: 'mine' })).options.branch).toBe('mine');
});

test('a table of one row runs its sub-plan in that repository', async () => {
  const start = await admit({
    as: 'plan',
    input: table(LIB),
    repo: url('lib'),
    sub_plans: MASTER.sub_plans.slice(0, 1),
  });
  expect(start.routing).toBeUndefined();
  expect(start).toMatchObject({
    repo: { name: 'lib' },
    assignment: { plan: { tasks: [{ id: '1', title: 'a' }] } },
  });
});

test.each([
  [/at most 50/, { repos: Array.from({ length: 51 }, (_, n) => url(`r${n}`)) }],
  [/both called WEB/, { repos: ['https://git.example.com/other/WEB'] }],
  [/does not take .*other\/lib/, { repos: ['https://git.example.com/other/lib'] }],
  [/cannot reach the path/, { repos: ['/srv/lib'] }],
  [/:2: the plan names the repository lib, which was not found/, BY_FIELD],
  [/:1: task 1 changes \.\.\/lib\/src\/x\.js/, BY_PATH],
  [/The repository api has no task/, { ...BY_FIELD, repos: [url('lib'), url('api')] }],
  [/no row for .*api/, { ...MASTER, repos: [url('api')] }],
  [/:8: in the row web: The sub-plan web.md was not sent/, { ...MASTER, sub_plans: MASTER.sub_plans.slice(0, 1) }],
  [
    /:7: in the row The library: lib.md:1: the plan has no tasks/,
    { ...MASTER, sub_plans: [{ name: 'the library', text: 'Soon' }] },
  ],
  [/:8: in the row web: .* the same repository/, { ...MASTER, input: table(LIB, `| web | ${url('lib')} | web.md |`) }],
])('refuses with %s', async (message, body) => {
  await expect(admit(body)).rejects.toThrow(BadInput);
  await expect(admit(body)).rejects.toThrow(message);
});

test('a resumed run needs every repository to be listed still', async () => {
  const run = await admit(BOTH);
  const narrowed = new AdmissionService({
    local: false,
    loadConfig: async () => parseConfig(CONFIG.replace('*', 'web'), 'config.yml'),
  });
  await expect(narrowed.settings(run, null)).rejects.toThrow(/does not take .*lib/);
});

describe('a text that nobody called a plan', () => {
  const tasks = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join('\n');

  describe.each([
    ['an unknown dependency', '## Task 1: a\n## Task 2: b\nDepends on: 7'],
    ['one task with an unknown dependency', '## Task 1: a\nDepends on: Task 7'],
    ['a cycle', '## Task 1: a\nDepends on: 2\n## Task 2: b\nDepends on: 1'],
    ['one id twice', '\ufeff## Task 1: a\r\n## Task 1: b\r\n'],
    ['1,000 tasks', tasks(1000, (number) => `## Task ${number}: a`)],
    ['1,000 boxes', tasks(1000, () => '- [ ] a')],
    ['more boxes than can be read', tasks(100_000, () => '- [ ] a')],
    ['an unknown repository', '## Task 1: a\nRepo: gone\n## Task 2: b\nRepo: web'],
  ])('with %s', (_name, input) => {
    test.each([{}, BOTH])('is refused as that plan is (%j)', async (repos) => {
      const refusal = await admit({ input, as: 'plan', ...repos }).catch((error) => error);
      expect(refusal).toBeInstanceOf(BadInput);
      await expect(admit({ input, ...repos })).rejects.toThrow(`${refusal.message} If the text is no plan`);
    });

    test.each([{ as: 'instruction' }, { workflow: 'feature' }, { workflow: 'scout' }])(
      'is mere text with %j',
      async (how) => {
        expect((await admit({ input, ...how })).assignment).toMatchObject({ kind: 'instruction', plan: null });
      },
    );
  });

  test('is not run in one repository if its tasks are for several', async () => {
    const input = `## Task 1: a\nRepo: ${url('lib')}\n## Task 2: b\nRepo: web`;
    await expect(admit({ input })).rejects.toThrow('add --as plan');
    expect(names(await admit({ input, as: 'plan' }))).toContain('lib');
  });

  test('is an instruction if it is only a long list', async () => {
    const input = `Fix the task runner:\n${tasks(100_000, () => '- line')}`;
    expect((await admit({ input })).assignment).toMatchObject({ kind: 'instruction', plan: null });
  });
});
