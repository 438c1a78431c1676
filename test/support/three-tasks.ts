// A planned change of three tasks that needs one round of fixes, and what a provider's cache could do for its prompts.
import type { AgentRequest, AgentScript } from '@slipway/testkit';
import { APPROVE, generalLens, inTurn, reject, sampleRepo } from './sample';
import type { Slipway } from './slipway';

const UNITS = {
  length: { inch: 0.0254, foot: 0.3048, yard: 0.9144, chain: 20.1168, furlong: 201.168, mile: 1609.344 },
  mass: { grain: 0.0000648, dram: 0.00177, ounce: 0.02835, pound: 0.45359, stone: 6.35029, ton: 1016.047 },
  volume: { gill: 0.14207, pint: 0.56826, quart: 1.13652, gallon: 4.54609, peck: 9.09218, bushel: 36.36872 },
};
type Quantity = keyof typeof UNITS;
const QUANTITIES = Object.keys(UNITS) as Quantity[];

const sourceOf = (quantity: Quantity, guard = "typeof amount !== 'number'") =>
  Object.entries(UNITS[quantity])
    .map(
      ([unit, factor], index) => `/** Converts a ${quantity} in the unit "${unit}" to its metric unit. */
exports.${unit} = (amount) => {
  if (${index === 0 ? guard : "typeof amount !== 'number'"}) throw new TypeError('A ${quantity} must be a number.');
  return amount * ${factor};
};
`,
    )
    .join('\n');

const testsOf = (quantity: Quantity) =>
  [
    `const test = require('node:test');
const assert = require('node:assert');
const ${quantity} = require('../src/${quantity}.js');
`,
    ...Object.entries(UNITS[quantity]).map(
      ([unit, factor]) => `test('${quantity}.${unit} converts numbers, and nothing else', () => {
  assert.equal(${quantity}.${unit}(1), ${factor});
  assert.throws(() => ${quantity}.${unit}('1'), TypeError);
});
`,
    ),
  ].join('\n');

const describeUnits = (quantity: Quantity) =>
  `Add src/${quantity}.js, with a function for each of ${Object.keys(UNITS[quantity]).join(', ')}. Each takes an ` +
  'amount, returns it in the metric unit, and throws a TypeError for anything that is no number.';

const REQUEST = ['Convert imperial units', ...QUANTITIES.map(describeUnits)].join('\n\n');

const RULES = Array.from(
  { length: 30 },
  (_, index) => `- Rule ${index + 1}: a function does one thing, has a comment that says what, and has its own test.`,
).join('\n');

const planner: AgentScript = () => ({
  envelope: {
    title: 'Convert imperial units',
    summary: 'One module for each quantity, each with its tests.',
    evaluation: 'The modules of src are CommonJS, and run-tests.js loads every file of test.',
    design: 'A module exports one function for each unit. It checks its argument, and multiplies it by a constant.',
    risks: ['The United States has other sizes for pints and gallons.'],
    criteria: QUANTITIES.map((quantity, index) => ({
      id: `vc-${index + 1}`,
      description: `Each unit of ${quantity} is converted, and an amount that is no number is refused.`,
    })),
    tasks: QUANTITIES.map((quantity, index) => ({
      id: `${index + 1}`,
      title: `Convert units of ${quantity}`,
      description: `${describeUnits(quantity)} Test each function with 1 and with a string.`,
      depends_on: [],
      files: [`src/${quantity}.js`, `test/${quantity}.test.js`],
      criteria: [`vc-${index + 1}`],
    })),
  },
});

const coder: AgentScript = ({ task }) => {
  const quantity = QUANTITIES[Number(task!.id) - 1]!;
  return {
    write: { [`src/${quantity}.js`]: sourceOf(quantity), [`test/${quantity}.test.js`]: testsOf(quantity) },
    envelope: { summary: `Added the six units of ${quantity}, each with a test.` },
  };
};

/** Runs the change, and gives every request that an agent got, in order. */
export async function runThreeTasks(slipway: Slipway): Promise<AgentRequest[]> {
  const finding = { title: 'inch(NaN) is not refused', file: 'src/length.js', line: 3, detail: 'NaN is a number.' };
  const project = slipway.project({
    repo: sampleRepo({ 'CONTRIBUTING.md': `# Contributing\n\n${RULES}\n` }),
    scripts: {
      planner,
      coder,
      reviewer: generalLens(inTurn(reject(finding), APPROVE)),
      fixer: () => ({ write: { 'src/length.js': sourceOf('length', '!Number.isFinite(amount)') } }),
    },
  });
  const run = await project.runInput(REQUEST, '--workflow', 'feature');
  if (run.status !== 'SUCCESS') throw new Error(`The run did not succeed:\n${run.stderr}`);
  return project.calls;
}

/** A request as a model gets it. */
export const textOf = ({ system, prompt }: AgentRequest): string => `${system}\n\n${prompt}`;

export function sharedPrefix(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** A cache can serve the start of a request as far as an earlier request began alike, and no more. */
export function uncachedLength(requests: readonly AgentRequest[]): number {
  const texts = requests.map(textOf);
  const cached = (text: string, index: number) =>
    Math.max(0, ...texts.slice(0, index).map((earlier) => sharedPrefix(text, earlier)));
  return texts.reduce((sum, text, index) => sum + text.length - cached(text, index), 0);
}

/** The least share of a lens's request that all the lenses of its round begin with. */
export function leastSharedByLenses(requests: readonly AgentRequest[]): number {
  const reviews = requests.filter(({ role }) => role === 'reviewer');
  const lenses = new Set(reviews.map(({ lens }) => lens)).size;
  const shares = reviews.flatMap((review, index) => {
    const start = index - (index % lenses);
    return reviews
      .slice(start, start + lenses)
      .map((other) => sharedPrefix(textOf(review), textOf(other)) / textOf(review).length);
  });
  return Math.min(...shares);
}
