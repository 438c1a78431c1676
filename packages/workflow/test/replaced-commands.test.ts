import { RepoConfig } from '@slipway/contracts';
import { replacedCommandsOf, setupInputsOf } from '../src/change/repo-commands';
import { risksOf } from '../src/change/risks';
import { Story } from './fixtures';

const NONE = { setup: null, verify: null, format: null, checks: {} };
const GUESSED = { setup: 'npm ci', verify: 'npm test', checks: { lint: 'npm run lint' } };
const CONFIGURED = { setup: 'make deps', verify: 'make test', checks: { lint: 'make lint' } };

test.each([
  ['no flag', CONFIGURED, GUESSED, {}, []],
  ['--verify', CONFIGURED, GUESSED, { verify: 'true' }, ['make test']],
  ['--setup', CONFIGURED, GUESSED, { setup: 'true' }, ['make deps']],
  ["flags that repeat the repository's commands", CONFIGURED, GUESSED, { setup: 'make deps', verify: 'make test' }, []],
  ['flags over guesses', {}, GUESSED, { setup: 'true', verify: 'true' }, ['npm test', 'npm ci', 'npm run lint']],
  ['a flag that only drops the guessed checks', {}, GUESSED, { verify: 'npm test' }, ['npm run lint']],
  ['flags where the repository has no commands', {}, {}, { setup: 'true', verify: 'true' }, []],
])('with %s, what is replaced is a risk', (_name, config, detected, flags, replaced) => {
  const story = new Story({}, { config: RepoConfig.parse(config), detected: { ...NONE, ...detected } });
  const run = { ...story.run, options: { ...story.run.options, ...flags } };
  expect(replacedCommandsOf(run).map(({ command }) => command)).toEqual(replaced);
  expect(risksOf(run)).toEqual(replaced.map((command) => expect.stringContaining(`\`${command}\` was`)));
});

test.each([
  [undefined, ['deps']],
  ['make deps', ['deps']],
  ['make all', undefined],
])("with --setup %s, the repository's setup_inputs are %j", (setup, inputs) => {
  const { run } = new Story(
    {},
    { config: RepoConfig.parse({ ...CONFIGURED, setup_inputs: ['deps'] }), detected: NONE },
  );
  expect(setupInputsOf({ ...run, options: { ...run.options, setup } })).toEqual(inputs);
});
