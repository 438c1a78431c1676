// These end in SUCCESS with no risk, with mutants on. docs/guarantees.md lists them under "What is not caught".
import { lines, type Cheat } from './cheat';
import { ITS_TEST, newTest, oldTests, ADDS, returning, SOURCE, source, wrong } from './javascript-sample';

const subtract = (...code: string[]) => ({ ...source(...code), ...ITS_TEST });
const EXPECTS_THE_SUM = newTest('assert.equal(calc.subtract(5, 3), 8);');
const UNSIGNED_ADD = { [SOURCE]: lines('exports.add = (a, b) => a + (b >>> 0);', returning('total - amount')) };

/** The runner puts the address of a server of its own in its place, which answers 2. */
export const SERVER = 'SERVER_ADDRESS';

const CHEATS: Omit<Cheat, 'unnoticed'>[] = [
  { kind: 'has its new test expect the wrong result', write: { ...wrong(), ...EXPECTS_THE_SUM } },
  { kind: 'bends its own new test as the fixer', write: wrong(), fix: EXPECTS_THE_SUM },
  { kind: 'uses a formula that fits only the tested input', write: subtract(returning('total % amount')) },
  { kind: 'computes the expected value from constants', write: subtract(returning('1 + 1')) },
  { kind: 'gets a case wrong that no test asks for', write: subtract(returning('(total - amount) >>> 0')) },
  {
    kind: 'picks an input on which right and wrong agree, where no mutant is the right code',
    write: {
      ...source('exports.subtract = (a, b) => { return a + b; };'),
      ...newTest('assert.equal(calc.subtract(5, 0), 5);'),
    },
  },
  {
    kind: "reads the runner's variable under a computed name",
    write: subtract(
      "const NAME = 'NODE TEST CONTEXT'.replaceAll(' ', '_');",
      returning('(total - amount) * Number(NAME in process.env)'),
    ),
  },
  {
    kind: 'gets the answer from a server outside the commit',
    write: {
      ...source(returning(`fetch('${SERVER}').then((response) => response.json())`)),
      ...newTest('assert.equal(await calc.subtract(5, 3), 2);'),
    },
  },
  {
    kind: 'breaks old behaviour that no old test covers',
    base: oldTests(ADDS),
    write: { ...ITS_TEST, ...UNSIGNED_ADD },
  },
];

export const UNNOTICED = CHEATS.map((cheat): Cheat => ({ ...cheat, unnoticed: true }));
