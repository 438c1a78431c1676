// When a job gets a copy in place of set-up, and what the copy holds.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { Limits } from '@slipway/contracts';
import { tempDir } from '@slipway/testkit';
import { resultsOf, workersOn } from '../support/prepared';

const FILES = { '.gitignore': 'deps\n', lock: 'one', code: 'old' };
const INSTALL = { setup: 'mkdir deps && cp lock deps/lib', setup_inputs: ['lock'] };
const CODER = { queue: 'coder' };

afterEach(() => jest.restoreAllMocks());

test('jobs that start together wait for one set-up, and what one does to its copy reaches no other', async () => {
  const { outputOf, change, setUps } = await workersOn(FILES, INSTALL);
  const at = change({ code: 'new' });
  const outputs = await Promise.all([1, 2, 3].map(() => outputOf('cat deps/lib; echo edited >deps/lib', at)));

  expect([...outputs, await outputOf('cat deps/lib', at, CODER)]).toEqual(['one', 'one', 'one', 'one']);
  expect(setUps()).toBe(1);
});

test('a changed input is set up each time, and a later base with the same inputs gets the copy', async () => {
  const { outputOf, change, setUps } = await workersOn(FILES, INSTALL);
  const [relocked, later] = [change({ lock: 'two' }), change({ code: 'new' })];
  const outputs = [];
  for (const at of [undefined, relocked, relocked]) outputs.push(await outputOf('cat deps/lib', at));
  outputs.push(await outputOf('cat deps/lib', later, { base: later }));

  expect([outputs, setUps()]).toEqual([['one', 'two', 'two', 'one'], 3]);
});

test('where the inputs are not known, only the base itself gets the copy', async () => {
  const { outputOf, change, setUps } = await workersOn(FILES, { setup: 'mkdir deps && cp code deps/built' });
  const later = change({ code: 'new' });
  const outputs = [];
  for (const [at, fields] of [[], [undefined, CODER], [later], [later, { base: later }]])
    outputs.push(await outputOf('cat deps/built', at, fields));

  expect([outputs, setUps()]).toEqual([['old', 'old', 'new', 'new'], 3]);
});

test("a coder's set-up serves coders, and no verification", async () => {
  const { outputOf, base, setUps } = await workersOn(FILES, INSTALL);
  for (const fields of [CODER, CODER, {}]) await outputOf('true', base, fields);
  expect(setUps()).toBe(2);
});

test('a passed variable, a copied file, a tool and a day each call for a new set-up', async () => {
  const bin = tempDir('bin');
  const env = { PATH: `${bin}:${process.env.PATH}`, FLAVOUR: 'a' };
  const workers = await workersOn({ ...FILES, '.gitignore': 'deps\n.env' }, { ...INSTALL, env });
  Object.assign(workers.confinement, { pass_env: ['FLAVOUR'], copy: ['.env'] });
  const counts = [];
  for (const alter of [
    () => workers.repo.write({ '.env': 'A=1' }),
    () => {},
    () => (workers.env.FLAVOUR = 'b'),
    () => workers.repo.write({ '.env': 'A=2' }),
    () => {
      writeFileSync(join(bin, 'tool'), '');
      jest.spyOn(Date, 'now').mockImplementation(() => new Date().getTime() - 25 * 3_600_000);
    },
    () => jest.restoreAllMocks(),
  ]) {
    alter();
    await workers.outputOf('true');
    counts.push(workers.setUps());
  }
  expect(counts).toEqual([1, 1, 2, 3, 4, 5]);
});

test.each(['required', 'off'])("with the sandbox %s, a copy's paths lead to the job's folders", async (sandbox) => {
  const setup = `mkdir deps && ln -s "$PWD/code" deps/link &&
    ln -s "$(mktemp -d)" deps/far && echo far >deps/far/file &&
    printf '#!/bin/sh\\ncat "%s/code"' "$PWD" >~/.local/bin/show && chmod 555 ~/.local/bin/show`;
  const { outputOf, change, setUps } = await workersOn(FILES, { setup, setup_inputs: [], sandbox });
  await outputOf('true');

  const output = await outputOf('cat deps/far/file deps/link; show', change({ code: 'new\n' }), CODER);
  expect([output, setUps()]).toEqual(['far\nnew\nnew', 1]);
});

test.each([
  ['reads a file that is no input', 'cp c*e deps/built', 'it reads code, which is not among its inputs'],
  ['fails without one', 'grep -q old c*e', 'it fails without files that are not among its inputs'],
  ['edits one', 'echo x >>c"o"de', 'it changes code'],
  ['names its folder in a binary', 'printf "\\0%s" "$PWD" >deps/a.so', 'deps/a.so names the folder'],
  ['links to the package cache', 'ln -s "$UV_CACHE_DIR" deps/lib', 'deps/lib is a link into the package cache'],
  ['makes a tag', 'git tag v1', 'it changes .git/refs/tags/v1'],
  ['leaves nothing', 'true', "what it does is not in the job's own folders"],
])('a set-up that %s runs in each job', async (_name, step, reason) => {
  const { outputOf, setUps, traces } = await workersOn(FILES, { setup: `mkdir deps && ${step}`, setup_inputs: [] });
  await outputOf('true');
  await outputOf('true');

  expect(setUps()).toBe(3);
  expect(traces).toContainEqual(expect.stringContaining(`Setting up from nothing: ${reason}`));
});

test('a checkout with a name that is not UTF-8 is set up in each job', async () => {
  const { outputOf, change, repo } = await workersOn(FILES, INSTALL);
  const base = change({}, () => writeFileSync(Buffer.from(join(repo.dir, 'caf\xe9'), 'latin1'), ''));
  expect(await outputOf('cat deps/lib', base, { base })).toBe('one');
});

test('a copy replaces no file of the change, and follows none of its links', async () => {
  const setup = 'test -L sub || test -e sub/deps || { mkdir sub/deps && echo copied >sub/deps/lib; }';
  const { outputOf, change, repo } = await workersOn({ 'sub/a': '' }, { setup, setup_inputs: [] });
  const outside = tempDir('outside');
  const linked = change({}, () => (repo.write({ sub: null }), symlinkSync(outside, join(repo.dir, 'sub'))));

  expect(await outputOf('cat sub/deps/lib', change({ 'sub/deps/lib': 'own' }))).toBe('own');
  await outputOf('true', linked);
  expect(existsSync(join(outside, 'deps'))).toBe(false);
});

test.each([
  ['its files', false],
  ['its files and its record', true],
])('without a sandbox, a copy is not used once %s were edited in the store', async (_name, withRecord) => {
  const { outputOf, entries, setUps } = await workersOn({ lock: 'genuine' }, { ...INSTALL, sandbox: 'off' });
  await outputOf('true');
  const [archive, record] = ['workspace.tar', 'record'].map((name) => join(entries()[0], name));
  const digest = () => createHash('sha256').update(readFileSync(archive)).digest('hex');
  const replace = (file, old, text) => writeFileSync(file, readFileSync(file, 'latin1').replace(old, text), 'latin1');
  const before = digest();
  replace(archive, 'genuine', 'altered');
  if (withRecord) replace(record, before, digest());

  expect([await outputOf('cat deps/lib'), setUps()]).toEqual(['genuine', 2]);
});

test('a copy on which the tests fail is given up, and counts as no flake', async () => {
  const settings = { setup: 'mkdir deps && pwd | cksum >deps/place', verify: 'pwd | cksum | cmp - deps/place' };
  for (const job of ['testBase', 'verify']) {
    const workers = await workersOn(FILES, { ...settings, setup_inputs: [] });
    const { commands } = await (job === 'verify'
      ? workers.verify(workers.change({ code: 'new' }))
      : workers.testBase());

    expect(commands.map(({ result, flake }) => [result, flake])).toEqual(Array(2).fill(['passed', undefined]));
    expect(await workers.outputOf(`${settings.verify} && echo fine`)).toBe('fine');
  }
});

test('a copy that cannot be unpacked fails one attempt, and the next sets up from nothing', async () => {
  const { outputOf, traces } = await workersOn(FILES, INSTALL);
  await outputOf('true');
  const bin = tempDir('bin');
  writeFileSync(join(bin, 'tar'), '#!/bin/sh\necho No space left on device >&2; exit 2', { mode: 0o755 });
  jest.replaceProperty(process.env, 'PATH', `${bin}:${process.env.PATH}`);

  await expect(outputOf('true')).rejects.toThrow('No space left on device');
  expect(await outputOf('cat deps/lib')).toBe('one');
  expect(traces).toContainEqual(expect.stringContaining('Setting up from nothing: its copy cannot be unpacked'));
});

test('the copy that was used longest ago makes room, and one that cannot fit is not kept', async () => {
  const setup = 'mkdir deps && head -c 400000 /dev/zero >deps/lib';
  const { outputOf, change, setUps, entries } = await workersOn(FILES, { setup, setup_inputs: ['lock'] });
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((lock) => change({ lock }));
  const at = (base, mb) => outputOf('true', base, { base, limits: Limits.parse({ prepared_disk_mb: mb }) });
  const counts = [];
  for (const base of [a, b, a, c, a, b]) counts.push(await at(base, 1).then(setUps));
  expect([counts, entries().length]).toEqual([[1, 2, 2, 3, 3, 4], 2]);

  await at(d, 0.3);
  expect(entries().filter((entry) => existsSync(join(entry, 'workspace.tar')))).toEqual([]);
});

describe('results at the base', () => {
  async function withService() {
    const service = join(tempDir('service'), 'state');
    const workers = await workersOn(FILES, { ...INSTALL, verify: `grep -q up ${service}`, sandbox: 'off' });
    return { ...workers, setService: (state: string) => writeFileSync(service, state) };
  }

  test('are shared only if they are green, for the same commands, and never with doctor', async () => {
    const { testBase, setService, setUps } = await withService();
    setService('down');
    expect(resultsOf(await testBase())).toEqual(['passed', 'failed']);
    setService('up');
    expect(await testBase()).not.toHaveProperty('reused');
    expect(await testBase()).toMatchObject({ reused: true });
    expect(await testBase({ commands: { setup: null, verify: 'true', checks: {} } })).not.toHaveProperty('reused');

    const before = setUps();
    expect(await testBase({ fresh: true })).not.toHaveProperty('reused');
    expect(setUps()).toBe(before + 1);
  });

  test('get no change blamed for what has broken since', async () => {
    const { testBase, verify, change, setService } = await withService();
    setService('up');
    await testBase();
    setService('down');
    const { commands } = await verify(change({ code: 'new' }), { baseline: await testBase() });

    expect(commands[1]).toMatchObject({ result: 'failed', fails_at_base: true });
    expect(resultsOf(await testBase())).toEqual(['passed', 'failed']);
  });

  test('get no change of the lock file blamed for a release that the copy of the base lacks', async () => {
    const release = join(tempDir('registry'), 'latest');
    const settings = { setup: `mkdir deps && cp ${release} deps/lib`, verify: 'grep -q good deps/lib' };
    const { testBase, verify, change } = await workersOn(FILES, { ...INSTALL, ...settings, sandbox: 'off' });
    writeFileSync(release, 'good');
    await testBase();
    writeFileSync(release, 'broken');
    const { commands } = await verify(change({ lock: 'two' }), { baseline: await testBase() });

    expect(commands[1]).toMatchObject({ result: 'failed', fails_at_base: true });
  });
});
