import { execFileSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '@slipway/testkit';
import {
  artifactGates,
  blameFor,
  cannotRun,
  checksPass,
  diffMatchesClaims,
  isLockFile,
  isTestPath,
  newMarkers,
  noSecrets,
  verdictConsistent,
  writesAllowed,
} from '../src/index';
import { edit, failures, printed } from './changes';

const failedItems = (checks) => failures(checks).map(({ item }) => item);

describe('artifacts', () => {
  const [workspaceDir, handoffDir, outside] = ['workspace', 'handoff', 'outside'].map(tempDir);
  const files = { 'notes.md': 'text', 'empty.md': '', 'good.json': '\ufeff{}\r\n', 'bad.JSON': '{"key": hunter2}' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(workspaceDir, name), text);
  for (const dir of [handoffDir, outside]) writeFileSync(join(dir, 'plan.md'), 'text');
  symlinkSync(outside, join(workspaceDir, 'out'));
  symlinkSync('notes.md', join(workspaceDir, 'link.md'));
  execFileSync('mkfifo', [join(workspaceDir, 'pipe.json')]);
  const absent = ['artifacts_exist', 'files_non_empty'];

  test.each([
    ['notes.md', []],
    ['link.md', []],
    ['good.json', []],
    ['plan.md', []],
    [join(handoffDir, 'plan.md'), []],
    ['empty.md', ['files_non_empty']],
    ['bad.JSON', ['json_parses']],
    ['pipe.json', ['files_non_empty', 'json_parses']],
    ['missing.md', absent],
    ['out/plan.md', absent],
    [join(outside, 'plan.md'), absent],
    ['', absent],
    ['a\0b', absent],
  ])('%j fails %j', async (artifact, gates) => {
    const reports = await artifactGates([artifact], { workspaceDir, handoffDir });
    expect(reports.filter(({ checks }) => failures(checks).length > 0).map(({ gate }) => gate)).toEqual(gates);
    expect(JSON.stringify(reports)).not.toContain('hunter2');
  });

  test('none gives no report', async () => expect(await artifactGates([], { workspaceDir, handoffDir })).toEqual([]));
});

describe('diff_matches_claims', () => {
  const changes = [edit('src/é.js', []), { ...edit('-new name', []), status: 'renamed', old_path: 'old' }];
  test.each([
    [['src/é.js', '-new name'], []],
    [['./src//é.js', '/job/-new name', 'old', 'old'], []],
    [['src/é.js'.normalize('NFD'), '-new name'], []],
    [['src/é.js'], ['-new name']],
    [['src/é.js', 'old'], ['-new name']],
    [['src/é.js', '-new name', 'more.js'], ['more.js']],
    [
      ['src', '-new name'],
      ['src/é.js', 'src'],
    ],
    [
      ['SRC/é.js', '-new name'],
      ['src/é.js', 'SRC/é.js'],
    ],
  ])('%j fails on %j', (claimed, items) =>
    expect(failedItems(diffMatchesClaims(claimed, changes, '/job'))).toEqual(items),
  );
});

describe('writes_allowed', () => {
  const rule = { protected: ['.github/**', 'infra', './vendor/', '**/*.pem', '/LICENSE'] };
  test.each([
    '.slipway.yml',
    '.Slipway.yml',
    '.github/.hidden/a',
    '.github/a\nb',
    'infra/a/b',
    'vendor/a',
    '.keys/a.pem',
    'LICENSE',
  ])('refuses %j', (path) => expect(failedItems(writesAllowed([path, 'a.js'], rule))).toEqual([path]));
  test.each(['docs/.slipway.yml', '.githubx/a', 'infrastructure/a', 'src/infra/a', 'a.pem.md', 'LICENSE.md'])(
    'allows %j',
    (path) => expect(writesAllowed([path], rule)).toEqual([{ item: path, ok: true, note: 'It is not protected.' }]),
  );
  test('a read-only role changes nothing', () => {
    expect([
      failedItems(writesAllowed(['a'], { readOnly: true })),
      failedItems(writesAllowed([], { readOnly: true })),
    ]).toEqual([['a'], []]);
  });
});

test('checks_pass runs every check, and discloses one that fails at the base too', async () => {
  const results = {
    good: printed(''),
    bad: printed('a.ts:3 is wrong\n1 problem', { exitCode: 1 }),
    old: printed('', { exitCode: 2 }),
    slow: printed('', { ending: 'timed_out', exitCode: null }),
    gone: printed('', { exitCode: 127 }),
  };
  const asked = [];
  const { checks, risks, notRun } = await checksPass({
    commands: { lint: 'good', types: 'bad', docs: 'old', build: 'slow', style: 'gone' },
    run: async (command) => results[command],
    failureAtBase: async (command) =>
      asked.push(command) && ['old', 'gone'].includes(command)
        ? { cannot_run: cannotRun(results[command]) }
        : undefined,
  });
  expect(failures(checks).map(({ note }) => note)).toEqual([
    expect.stringContaining('a.ts:3'),
    expect.stringContaining('timed out'),
  ]);
  expect([checks.length, asked, risks]).toEqual([
    5,
    ['bad', 'old', 'slow', 'gone'],
    [expect.stringContaining('"docs"')],
  ]);
  expect(notRun).toEqual([expect.stringMatching(/"style".*was not run/)]);
});

test.each([
  [127, 127, '', 'missing_program'],
  [126, 126, '', 'missing_program'],
  [1, 1, 'a.js: x is not found', 'base'],
  [127, 1, '', 'change'],
  [1, 127, '', 'change'],
  [127, null, '', 'change'],
  [2, 2, 'make: ruff: No such file or directory\nmake: *** [Makefile:2: lint] Error 127', 'missing_program'],
  [2, 2, "make: *** No rule to make target 'lint'.  Stop.", 'missing_program'],
  [2, 2, 'make: *** [Makefile:2: lint] Error 1', 'base'],
  [1, 1, 'npm error Missing script: "lint"', 'missing_program'],
  [1, 1, 'sh: 1: eslint: not found\n ELIFECYCLE  Command failed.', 'missing_program'],
  [1, 1, '/usr/bin/python3: No module named ruff', 'missing_program'],
  [1, 1, "error: toolchain 'nightly-x86_64-unknown-linux-gnu' is not installed", 'missing_program'],
  [101, 101, 'error: no such command: `clippy`', 'missing_program'],
])('exit %i of a check, and %s at the base, with %j, is blamed on: %s', (exitCode, atBase, output, blame) => {
  const before = atBase === null ? undefined : { cannot_run: cannotRun(printed(output, { exitCode: atBase })) };
  expect(blameFor(printed(output, { exitCode }), before)).toBe(blame);
});

describe('no_secrets', () => {
  const token = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_');
  const known = 'k3y-of-the-worker';
  const url = (host) => `postgres://app:${'Xk29fjq7Lm'}@${host}/app`;

  test.each([
    [['', `token = "${token}"`], 11],
    [[`${token} // secretlint-disable-line`], 10],
    [['// secretlint-disable', token], 11],
    [[`++ ${token}`], 10],
    [[url('db.shop.io')], 10],
    [[url('localhost.shop.io')], 10],
    [['a', 'b', `key: ${known}\r`], 12],
  ])('finds the credential in %j', async (lines, line) => {
    const [check] = await noSecrets([edit('src/a.js', lines)], [known]);
    expect(check).toMatchObject({ item: 'src/a.js', ok: false, note: expect.stringContaining(`line ${line} `) });
    expect(check.note).not.toMatch(/ghp_|k3y|Xk29/);
  });

  test.each([
    [['token = process.env.GITHUB_TOKEN'], []],
    [['commit 3f786850e387550fdab836ed7e6dc881de23001b'], []],
    [[url('localhost:5432')], []],
    [[url('db.example.com')], []],
    [[], [token, known]],
    [[`const renamed = "${token}"`], [`const old = "${token}"`]],
  ])('passes adding %j and removing %j', async (added, removed) => {
    expect(await noSecrets([edit('src/a.js', added, removed)], [known, ''])).toMatchObject([{ ok: true }]);
  });

  test("leaves nothing in the process's performance timeline", async () => {
    const { performance } = await import('node:perf_hooks');
    await noSecrets([edit('a.js', ['text'])], []);
    expect(performance.getEntriesByType('mark').filter(({ name }) => name.startsWith('@core'))).toEqual([]);
  });
});

test.each([
  ['APPROVED', [], true],
  ['APPROVED', [['MINOR', 'design']], true],
  ['APPROVED', [['MINOR', 'scope']], false],
  ['APPROVED', [['IMPORTANT', 'bug']], false],
  ['NEEDS_CHANGES', [['MINOR', 'scope']], true],
  ['NEEDS_CHANGES', [['MINOR', 'bug']], false],
  ['CRITICAL_ISSUES', [['CRITICAL', 'security']], true],
  ['CRITICAL_ISSUES', [], false],
])('verdict_consistent: %s with %j is %s', (verdict, kinds, ok) => {
  const findings = kinds.map(([severity, category]) => ({ severity, category, title: 'A problem' }));
  expect(verdictConsistent({ verdict, findings })).toMatchObject([{ ok }]);
});

describe('new markers', () => {
  test.each([
    ['// TODO: validate', 'TODO'],
    ['# fixme(a): later', 'fixme'],
    ['return []; // For now', 'For now'],
    ['throw new Error("not implemented")', 'not implemented'],
    ['todo!()', 'todo!'],
    ['// a stub until then', 'stub'],
  ])('lists %j', (line, marker) =>
    expect(newMarkers([edit('a.js', ['', line])])).toEqual([`a.js:11 adds the marker "${marker}".`]),
  );

  test.each([
    'const todo = list[0];',
    "status = 'TODO'",
    'Status.TODO',
    'sinon.stub(a)',
    '<input placeholder="a">',
    'for nowhere',
  ])('ignores %j', (line) => expect(newMarkers([edit('a.js', [line])])).toEqual([]));
  test('ignores one that moved', () =>
    expect(newMarkers([edit('a.js', ['  // TODO']), edit('b.js', [], ['// TODO'])])).toEqual([]));
  test('is bounded', () =>
    expect(newMarkers([edit('a.js', Array(100).fill('// TODO'))]).slice(30)).toEqual([
      'The change adds 70 more markers.',
    ]));
});

test.each([
  ...`test.js test/a.js src/a.test.tsx a.spec.mjs types/index.test-d.ts src/__snapshots__/a.snap
      src/__mocks__/a.js conftest.py
    pkg/test_a.py a_test.go pkg/testdata/a.txt tests/a.rs src/test/java/A.java`
    .split(/\s+/)
    .map((path) => [path, true]),
  ...`src/latest.js contest/a.js attest.py src/lib.rs testimonials.ts package.json jest.config.js
      src/spec.ts docs/testing.md
    src/main/java/AbTest.java openspec/specs/a/spec.md`
    .split(/\s+/)
    .map((path) => [path, false]),
])('isTestPath(%s) is %s', (path, expected) => expect(isTestPath(path)).toBe(expected));

test('knows lock files', () => {
  expect(['a/pnpm-lock.yaml', 'go.sum', 'Cargo.lock', 'src/lock.ts', 'go.mod'].filter(isLockFile)).toEqual([
    'a/pnpm-lock.yaml',
    'go.sum',
    'Cargo.lock',
  ]);
});
