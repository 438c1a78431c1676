// The comparers find the breaks that are planted here, and pass the harmless changes.
import * as z from 'zod';
import { createProgram } from '../../apps/cli/src/program';
import { Release } from '../released/releases';
import { type AsyncApi, asyncApiBreaks, type OpenApi, openApiBreaks } from './api-documents';
import { commandBreaks, describeCommands } from './commands';
import { type Schema, schemaBreaks } from './json-schema';

const [text, count] = [z.string(), z.int()];
const tagged = (type: string, shape: z.ZodRawShape = {}) => z.object({ type: z.literal(type), ...shape });
const tree = (leaf: z.ZodType): z.ZodType => {
  const node: z.ZodType = z.object({ leaf, children: z.array(z.lazy(() => node)) });
  return node;
};
const FINE = null;

// What changes, the released schema, today's, the break in what is sent, and the break in what is received.
test.each<[string, z.ZodType, z.ZodType, string | null, string | null]>([
  ['a description', text, text.describe('A name.'), FINE, FINE],
  ['an optional field comes', z.object({}), z.object({ a: text.optional() }), FINE, FINE],
  ['a required field comes', z.object({}), z.object({ a: text }), '$.a: is now required', FINE],
  ['a field goes', z.object({ a: text.optional() }), z.object({}), '$.a: is gone', '$.a: is gone'],
  [
    'a field becomes optional',
    z.object({ a: text }),
    z.object({ a: text.optional() }),
    FINE,
    '$.a: may now be missing',
  ],
  ['a field gets a default', z.object({ a: text }), z.object({ a: text.default('') }), FINE, FINE],
  [
    'a field loses its default',
    z.object({ a: text.default('') }),
    z.object({ a: text.optional() }),
    'default',
    'missing',
  ],
  ['a default changes', count.default(3), count.default(4), 'the default was 3, and is 4', FINE],
  [
    'a type changes',
    z.array(text),
    z.array(count),
    '$[]: the type string is no longer',
    '$[]: the type integer is new',
  ],
  ['null is allowed', text, text.nullable(), FINE, 'the type null is new'],
  ['a number becomes whole', z.number(), count, 'the type number is no longer taken', FINE],
  ['anything becomes text', z.unknown(), text, 'the type any is no longer taken', FINE],
  ['an enum gains a value', z.enum(['a']), z.enum(['a', 'b']), FINE, 'the value "b" is new'],
  ['an enum loses a value', z.enum(['a', 'b']), z.enum(['a']), 'the value "b" is no longer taken', FINE],
  ['an enum becomes text', z.enum(['a']), text, FINE, 'the type string is new'],
  ['an enum is written as a union', z.enum(['a', 'b']), z.union([z.literal('b'), z.literal('a')]), FINE, FINE],
  [
    'a closed object gains a key',
    z.strictObject({}),
    z.strictObject({ a: text.optional() }),
    FINE,
    'new in a closed object',
  ],
  ['an object is closed', z.object({}), z.strictObject({}), 'other keys are no longer taken', FINE],
  [
    'a record gains a key',
    z.partialRecord(z.enum(['a']), text),
    z.partialRecord(z.enum(['a', 'b']), text),
    FINE,
    '(keys)',
  ],
  ["a record's values change", z.record(text, text), z.record(text, count), '$.*: the type', '$.*: the type'],
  ['a maximum falls', text.max(9), text.max(5), 'maxLength was 9, and is 5', FINE],
  ['a minimum goes', text.min(1), text, FINE, 'minLength was 1'],
  ['a pattern comes', text, text.regex(/^a/), 'pattern was undefined', FINE],
  ['a union gains a case', tagged('a'), z.union([tagged('a'), tagged('b')]), FINE, '$.type: the value "b" is new'],
  [
    'one case of a union loses a field',
    z.discriminatedUnion('type', [tagged('a'), tagged('b', { n: count.optional() })]),
    z.discriminatedUnion('type', [tagged('b'), tagged('a')]),
    '$.n: is gone',
    '$.n: is gone',
  ],
  ['nothing, in a recursive schema', tree(text), tree(text), FINE, FINE],
  ['a recursive schema changes', tree(text), tree(text.nullable()), FINE, '$.leaf: the type null is new'],
])('a schema: %s', (_, released, today, sent, received) => {
  const jsonOf = (schema: z.ZodType) => z.toJSONSchema(schema, { io: 'input' }) as Schema;
  const schemas = { released: jsonOf(released), today: jsonOf(today) };
  const outcome = (fault: string | null) => (fault ? expect.arrayContaining([expect.stringContaining(fault)]) : []);
  expect(schemaBreaks('sent', schemas)).toEqual(outcome(sent));
  expect(schemaBreaks('received', schemas)).toEqual(outcome(received));
});

type Planted<Subject> = [change: string, plant: (subject: Subject) => unknown, fault: string | null];

function expectOnly(breaks: string[], fault: string | null): void {
  expect(breaks.length > 0).toBe(fault !== FINE);
  for (const found of breaks) expect(found).toContain(fault);
}

const documentOf = <Document>(name: string): Document => new Release('v1').json(`interface/schemas/${name}.json`);
const listRuns = ({ paths }: OpenApi) => paths['/runs']!.get!;
const fieldsOf = ({ components }: OpenApi | AsyncApi, name: string) => components.schemas[name]!.properties!;
const tag = { name: 'tag', in: 'query', schema: { type: 'string' } };

test.each<Planted<OpenApi>>([
  ['a route comes', (api) => (api.paths['/tags'] = { get: listRuns(api) }), FINE],
  ['a route goes', (api) => delete api.paths['/workers'], '/workers: is gone'],
  ['a method goes', (api) => delete api.paths['/runs']!.get, '/runs get: is gone'],
  ['the prefix changes', (api) => (api.servers = [{ url: '/api/v2' }]), 'servers: was'],
  ['an operation is renamed', (api) => (listRuns(api).operationId = 'list'), '/runs get operationId: was'],
  ['an optional parameter comes', (api) => listRuns(api).parameters.push(tag), FINE],
  [
    'a required one comes',
    (api) => listRuns(api).parameters.push({ ...tag, required: true }),
    'query tag: is now required',
  ],
  ['a parameter goes', (api) => listRuns(api).parameters.shift(), '/runs get query limit: is gone'],
  [
    'a parameter takes less',
    (api) => (listRuns(api).parameters[0]!.schema.maximum = 10),
    'maximum was 1000, and is 10',
  ],
  ['another scope will do too', (api) => listRuns(api).security.push({ token: ['run'] }), FINE],
  ['a higher scope is needed', (api) => (listRuns(api).security = [{ token: ['admin'] }]), 'needs another scope'],
  ['a status goes', (api) => delete api.paths['/runs']!.post!.responses[201], '/runs post 201: is gone'],
  [
    'a stream goes',
    (api) => delete listRuns(api).responses[200]!.content['text/event-stream'],
    'event-stream: is gone',
  ],
  ['a request loses a field', (api) => delete fieldsOf(api, 'postRunsRequest').fresh, '$.fresh: is gone'],
  ['an answer gains a field', (api) => (fieldsOf(api, 'RunSummary').tag = tag.schema), FINE],
  ['an answer gains a state', (api) => fieldsOf(api, 'RunSummary').state!.enum!.push('dozing'), '"dozing" is new'],
])('the HTTP API: %s', (_, plant, fault) => {
  const today = documentOf<OpenApi>('openapi');
  plant(today);
  expectOnly(openApiBreaks({ released: documentOf('openapi'), today }), fault);
});

test.each<Planted<AsyncApi>>([
  ['a type comes', ({ channels }) => (channels['run.tagged'] = channels['run.failed']!), FINE],
  ['a type goes', ({ channels }) => delete channels['run.failed'], 'run.failed: is gone'],
  ['a subject changes', ({ channels }) => (channels['run.failed']!.address = 'failed'), 'run.failed address: was'],
  ['a field comes', (api) => (fieldsOf(api, 'job.queued').tag = tag.schema), FINE],
  [
    'a kind of job comes',
    (api) => fieldsOf(api, 'job.queued').kind!.enum!.push('tag'),
    '$.data.kind: the value "tag" is new',
  ],
  ['an attribute goes', (api) => delete fieldsOf(api, 'Attributes').actor, '$.actor: is gone'],
])('the events: %s', (_, plant, fault) => {
  const today = documentOf<AsyncApi>('asyncapi');
  plant(today);
  expectOnly(asyncApiBreaks({ released: documentOf('asyncapi'), today }), fault);
});

type Command = ReturnType<typeof createProgram>;
const commandOf = (program: Command, name: string) => program.commands.find((command) => command.name() === name)!;
const flagOf = (run: Command, flag: string) => run.options.find(({ long }) => long === flag)!;

test.each<Planted<Command>>([
  ['it is renamed', (run) => run.name('start'), 'slipway run: is gone'],
  ['it is renamed, and keeps its name as an alias', (run) => run.name('start').alias('run'), FINE],
  ['a flag comes', (run) => run.option('--planted <name>'), FINE],
  ['a required flag comes', (run) => run.requiredOption('--planted <name>'), 'run --planted: is now required'],
  ['a flag is renamed', (run) => (flagOf(run, '--push').long = '--send'), 'run --push: is gone'],
  ['a short form goes', (run) => (flagOf(run, '--yes').short = undefined), 'run -y: is gone'],
  ['a switch needs a value', (run) => (flagOf(run, '--push').required = true), 'its value was none, and is required'],
  ['a flag cannot be repeated', (run) => flagOf(run, '--repo').argParser(String), 'no longer takes several values'],
  ['a choice comes', (run) => flagOf(run, '--mode').choices(['full', 'lite', 'dry']), FINE],
  ['a choice goes', (run) => flagOf(run, '--mode').choices(['full']), '--mode: no longer takes lite'],
  ['free text becomes a choice', (run) => flagOf(run, '--agent').choices(['pi']), 'no longer takes every value'],
  ['a default comes', (run) => flagOf(run, '--mode').default('lite'), 'the default was undefined, and is lite'],
  ['an optional argument comes', (run) => run.argument('[more]'), FINE],
  ['a required argument comes', (run) => run.argument('<more>'), 'run argument 2: is now required'],
])('the command run: %s', (_, plant, fault) => {
  const [released, today] = [createProgram('0.0.0'), createProgram('0.0.0')];
  plant(commandOf(today, 'run'));
  expectOnly(commandBreaks({ released: describeCommands(released), today: describeCommands(today) }), fault);
});
