import { Config, RunOptions } from '@slipway/contracts';
import { agentFor, instructionIdentity, runKey } from '../src';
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
  [{}, {}, { use: 'pi', model: 'a/b', thinking: 'low' }],
  [{ model: 'a/c' }, {}, { use: 'pi', model: 'a/c', thinking: 'low' }],
  [{ use: 'claude' }, {}, { use: 'claude' }],
  [{ use: 'claude' }, { model: 'opus' }, { use: 'claude', model: 'opus' }],
  [{}, { use: 'codex' }, { use: 'codex' }],
])('the role entry %j with the flags %j gives %j', (coder, flags, spec) => {
  const config = Config.parse({ agents: { default: { model: 'a/b', thinking: 'low' }, coder } });
  expect(agentFor(config, 'coder', flags)).toEqual(spec);
});

describe('an agent with "use: acp"', () => {
  const gemini = { use: 'acp', command: ['gemini', '--acp'], model: 'pro', pass_env: ['GEMINI_API_KEY'] };
  const coderOf = (agents, flags = {}) => agentFor(Config.parse({ agents }), 'coder', flags);

  test('lends its model and variables only to a role with the same command', () => {
    const command = ['opencode', 'acp'];
    expect(coderOf({ default: gemini, coder: { model: 'flash' } })).toEqual({ ...gemini, model: 'flash' });
    expect(coderOf({ default: gemini, coder: { use: 'claude' } }, { use: 'acp' })).toEqual(gemini);
    expect(coderOf({ default: gemini, coder: { command } })).toEqual({ use: 'acp', command });
  });

  test('needs a command, and takes no base_url', () => {
    expect(() => coderOf({ default: { use: 'claude' } }, { use: 'acp' })).toThrow('"use: acp" but no program');
    expect(() => coderOf({ default: { ...gemini, base_url: 'http://localhost' } })).toThrow('takes no "base_url"');
  });
});

test("the size of a model's context is refused where Pi would not use it", () => {
  const config = Config.parse({ agents: { default: { use: 'pi', model: 'a/b', context_window: 8192 } } });
  expect(() => agentFor(config, 'coder', {})).toThrow('for a model behind "base_url"');
});
