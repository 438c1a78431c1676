import { Config, RunOptions } from '@slipway/contracts';
import { agentFor, instructionIdentity, runKey } from '../src';
import { branchName } from '../src/change/planning/branch-name';
import { startOf } from './fixtures';

test('identity ignores case and white space', () => {
  // The first 12 digits of: printf 'add a thing' | sha256sum
  expect(instructionIdentity('\ufeff Add\ta\r\n THING ')).toEqual({ kind: 'instruction', sha256_12: 'bc1684de079e' });
});

test.each([
  [{ base: 'next' }, false],
  [{ branch: 'mine' }, false],
  [{ setup: 'make' }, false],
  [{ verify: 'make' }, false],
  [{ mode: 'lite' }, false],
  [{ autonomous: true, model: 'other' }, true],
])('with %j, being the same run is %s', (options, same) => {
  expect(runKey({ ...startOf(), options: RunOptions.parse(options) }) === runKey(startOf())).toBe(same);
});

test('the exact text tells runs apart where identity does not', () => {
  const start = startOf();
  expect(runKey({ ...start, assignment: { ...start.assignment, text: 'Add a THING' } })).not.toBe(runKey(start));
});

test.each([
  ['Add a --force flag to src/cli.ts', 'feat/add-a-force-flag-to-src-cli-ts'],
  ['Fix: crash on empty input', 'fix/crash-on-empty-input'],
  ['Fixtures for the parser', 'feat/fixtures-for-the-parser'],
  ['Rename the cache', 'refactor/rename-the-cache'],
  ['Update the README', 'docs/update-the-readme'],
  ['Añadir búsqueda', 'feat/anadir-busqueda'],
  ['添加搜索', 'feat/tian-jia-sou-suo'],
  ['Let customers export all of their invoices as one archive', 'feat/let-customers-export-all-of-their'],
  ['x'.repeat(90), `feat/${'x'.repeat(40)}`],
  ['🚀 ..~^', expect.stringMatching(/^feat\/[0-9a-f]{8}$/)],
])('%s is delivered on %s', (title, branch) => {
  expect(branchName(title)).toEqual(branch);
});

test.each([
  [{}, {}, { use: 'pi', model: 'a/b', thinking: 'low' }],
  [{ model: 'a/c' }, {}, { use: 'pi', model: 'a/c', thinking: 'low' }],
  [{ use: 'claude' }, {}, { use: 'claude' }],
  [{ use: 'claude' }, { model: 'opus' }, { use: 'claude', model: 'opus' }],
  [{}, { use: 'codex' }, { use: 'codex' }],
])('the role entry %j with the flags %j gives %j', (coder, flags, spec) => {
  const config = Config.parse({ agents: { default: { model: 'a/b', thinking: 'low' }, coder } });
  expect(agentFor(config, 'coder', flags)).toEqual(spec);
});
