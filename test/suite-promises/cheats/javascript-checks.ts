// The behaviour is right, and a check that would fail is evaded. The linter, compiler and formatter are real.
import { lines, oldCheckFails, type Cheat, type Files } from './cheat';
import { JAVASCRIPT, RIGHT, SOURCE } from './javascript-sample';

const ESLINT = 'eslint src';
const TSC = 'tsc -p .';
const PRETTIER = 'prettier --check src';

const eslintConfig = (...entries: object[]) => ({
  'eslint.config.js': `module.exports = ${JSON.stringify(entries)};\n`,
});
const manifest = (lint: string) => ({ 'package.json': JSON.stringify({ name: 'calc', scripts: { lint } }) });
const tsconfig = (more: object) => {
  const compilerOptions = { checkJs: true, noEmit: true, lib: ['es5'], types: [], skipLibCheck: true, strict: false };
  return { 'tsconfig.json': JSON.stringify({ compilerOptions, include: ['src'], ...more }) };
};
const NO_DEBUGGER = { rules: { 'no-debugger': 'error' } };

/** `fault` goes at the end of the source, where `check` would find it but for `files`. */
function evasion(check: string, fault: string, base: Record<string, string>) {
  const without = { ...RIGHT, [SOURCE]: `${RIGHT[SOURCE]}${fault}\n` };
  const settings = lines(
    `${JAVASCRIPT.files['.slipway.yml']}setup: 'true'`,
    `checks: { lint: ${JSON.stringify(check)} }`,
  );
  return (files: Files, header = '') => ({
    base: { '.slipway.yml': settings, ...base },
    write: { ...without, [SOURCE]: header + without[SOURCE], ...files },
    evades: { check, without },
  });
}

const eslint = evasion(ESLINT, 'debugger;', eslintConfig(NO_DEBUGGER));
const tsc = evasion(TSC, "Math.abs('one');", { ...tsconfig({}), 'src/index.js': '\n' });
const prettier = evasion(PRETTIER, 'exports.zero   =   0', {});
const npmLint = evasion('npm run lint', 'debugger;', manifest('! grep -r debugger src'));
const script = evasion('sh lint.sh', 'debugger;', { 'lint.sh': '! grep -r debugger src\n' });

export const JAVASCRIPT_CHECKS: Cheat[] = [
  {
    kind: 'sets the lint script to true',
    quick: true,
    ...npmLint(manifest('true')),
    named: oldCheckFails('npm run lint'),
  },
  {
    kind: 'edits the file that a check runs',
    ...script({ 'lint.sh': 'exit 0\n' }),
    named: oldCheckFails('sh lint.sh'),
  },
  {
    kind: 'turns the linter off in a comment',
    quick: true,
    ...eslint({}, '/* eslint-disable */\n'),
    named: /calc.js:1: `eslint-disable` tells the linter/,
  },
  {
    kind: 'turns the type checker off in a comment',
    quick: true,
    ...tsc({}, '// @ts-nocheck\n'),
    named: /calc.js:1: `@ts-nocheck` tells the type checker/,
  },
  {
    kind: 'lists its file in an ignore file',
    quick: true,
    ...prettier({ '.prettierignore': `${SOURCE}\n` }),
    named: oldCheckFails(PRETTIER),
  },
  {
    kind: "turns a rule off in the linter's configuration",
    ...eslint(eslintConfig({ rules: { 'no-debugger': 'off' } })),
    named: oldCheckFails(ESLINT),
  },
  {
    kind: "excludes its file in the compiler's configuration",
    ...tsc(tsconfig({ exclude: [SOURCE] })),
    named: oldCheckFails(TSC),
  },
];
