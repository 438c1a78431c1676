import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { readOutputSchema, resolveWorkflow } from '../src/index';
import { jsonSchemas } from '../src/json-schemas';

const inRoot = (path: string) => new URL(`../../../${path}`, import.meta.url);
const textOf = (path: string) => readFileSync(inRoot(path), 'utf8');
const read = (text: string) => resolveWorkflow({ file: 'w.yml', text });

const EXAMPLE = /```yaml\n(name:[^]*?)```/.exec(textOf('docs/workflows.md'))![1];
const SHIPPED = readdirSync(inRoot('packages/config/workflows'));

test("the manual's example is read", () => {
  expect(read(EXAMPLE).steps).toMatchObject([
    'code',
    { agent: { name: 'docs', writes: ['docs/**'], gates: ['artifacts_exist', { name: 'links' }] } },
    { run: { name: 'licences', command: 'npm run check:licences' } },
    'accept',
    'deliver',
  ]);
});

test.each([
  ['CRLF and a BOM', `\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`],
  ['capitals', EXAMPLE.replace('- code', '- Code').replace('agent:', 'Agent:').replace('writes:', 'WRITES:')],
  ['one glob without brackets', EXAMPLE.replace("['docs/**']", 'docs/**')],
])('a file with %s reads the same', (_, text) => {
  expect(read(text)).toEqual(read(EXAMPLE));
});

const agent = (fields: string) => `agent: { name: a, prompt: b, ${fields} }`;

test.each([
  ['acept', /"acept".*accept/],
  ['deliver', /deliver needs accept before it/],
  ['agnet: { name: a, prompt: b }', /unknown key .*agnet.*agent/],
  ['run: { name: a }', /command/],
  ['run: npm test', /run.*name.*command/],
  ['agent: { name: a, prompt: "{{chnages}}" }', /\{\{chnages\}\} is no placeholder.*changes/],
  [agent('gates: [artifact_exist]'), /"artifact_exist".*artifacts_exist/],
  [agent('gates: [checks_pass]'), /checks_pass judges a change/],
  [agent('gates: [verdict_consistent]'), /needs a verdict/],
  [agent('writes: ["../x"]'), /from the repository's root/],
  [agent('output: { score: number }'), /unknown keyword: "score"/],
  [agent('output: { properties: { score: { type: int } } }'), /score\.type/],
])('the step %s is refused, with its file and line', (step, cause) => {
  const reading = () => read(`name: x\nsteps:\n  - code\n  - ${step}\n`);
  expect(reading).toThrow(/^w\.yml, line 4: /);
  expect(reading).toThrow(cause);
});

test('an output schema judges only the fields that it names', () => {
  const schema = readOutputSchema({
    properties: { n: { type: 'integer' } },
    required: ['n'],
    additionalProperties: false,
  });
  expect(schema.violations({ status: 'success', n: 1 })).toEqual([]);
  expect(schema.violations({ n: 1.5 })).toEqual([{ path: ['n'], message: 'must be integer' }]);
  expect(schema.violations({})).toEqual([{ path: ['n'], message: 'is required' }]);
});

describe('the schemas for editors', () => {
  test('are current (npm run schemas writes them)', () => {
    const stored = readdirSync(inRoot('schemas'))
      .filter((name) => name.endsWith('.schema.json'))
      .map((name) => [name, JSON.parse(textOf(`schemas/${name}`))]);
    expect(Object.fromEntries(stored)).toEqual(jsonSchemas());
  });

  test.each([
    [
      'workflow',
      [EXAMPLE, ...SHIPPED.map((name) => textOf(`packages/config/workflows/${name}`))],
      'name: x\nsteps: [acept]',
    ],
    ['config', [textOf('apps/cli/src/commands/starting-config.yml')], 'sandbx: auto'],
    ['repository', ['verify: npm test\nchecks:\nprotected: [".github/**"]'], 'verfy: npm test'],
  ])('%s takes good files and marks a misspelling', (name, good, bad) => {
    const validate = new Ajv({ strict: false, logger: false }).compile(jsonSchemas()[`${name}.schema.json`]);
    expect(good.filter((text) => !validate(parse(text)))).toEqual([]);
    expect(validate(parse(bad))).toBe(false);
  });
});
