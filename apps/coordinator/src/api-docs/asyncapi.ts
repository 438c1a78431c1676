import * as contracts from '@slipway/contracts';
import { CloudEvent, dataschemaOf, type EventName, EVENTS_V1, SHAPES_V1, STREAMS, SUBJECTS } from '@slipway/contracts';
import * as z from 'zod';

const SCHEMAS = '#/components/schemas/';

const DESCRIPTION =
  `CloudEvents 1.0 in structured JSON, on the JetStream stream ${STREAMS.events}, ` +
  'as server-sent events and as webhooks.\n' +
  'Delivery is at least once, and in order within a run. ' +
  'Later versions add types and fields, so ignore those that you do not know.';

const Attributes = CloudEvent.extend({
  id: CloudEvent.shape.id.describe('The same each time that the event is delivered.'),
  subject: CloudEvent.shape.subject.describe("The run's id."),
  sequence: CloudEvent.shape.sequence.describe('Counts from 1 within a run, with no gaps. It is padded with zeros.'),
  actor: CloudEvent.shape.actor.describe(
    "What set it off: a token's name, `worker:<queue>`, or `slipway` for a timer.",
  ),
  position: z.string().optional().describe('Orders the events of all runs, with gaps.'),
  data: z.unknown().optional(),
  dataref: z.string().optional().describe('In place of `data` that is too large for NATS: its path on the API.'),
});

/** The schemas of `roots`, and those of the contracts' named schemas that they lead to. */
function schemasFor(roots: Record<string, z.ZodType>): Record<string, object> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries({ ...contracts, ...SHAPES_V1 }).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    if (schema instanceof z.ZodObject && !registry.has(schema)) registry.add(schema, { id });
  // Two events may share a schema, and each needs a name.
  for (const [id, schema] of Object.entries(roots)) registry.add(schema.clone(), { id });
  const generated = z.toJSONSchema(registry, {
    target: 'draft-7',
    io: 'input',
    uri: (id) => SCHEMAS + id,
    // A subscriber that validates with today's document must accept tomorrow's fields.
    override: ({ jsonSchema }) =>
      void (jsonSchema.additionalProperties === false && delete jsonSchema.additionalProperties),
  });
  // zod gathers recursive schemas that have no name under one entry, with references that only it can follow.
  const { __shared, ...named } = generated.schemas;
  const text = JSON.stringify({ ...named, ...(__shared?.definitions as object) }).replaceAll(
    '__shared#/definitions/',
    '',
  );
  const schemas = JSON.parse(text) as Record<string, object>;
  const used = new Set(Object.keys(roots));
  for (const id of used)
    for (const [, other = ''] of JSON.stringify(schemas[id]).matchAll(/"#\/components\/schemas\/([^"/]+)/g))
      used.add(other);
  return Object.fromEntries([...used].map((id) => [id, { ...schemas[id], $id: undefined, $schema: undefined }]));
}

function messageFor(name: EventName): object {
  const own = {
    type: { const: `slipway.${name}` },
    dataschema: { const: dataschemaOf(name) },
    data: { $ref: SCHEMAS + name },
  };
  return {
    name: `slipway.${name}`,
    payload: { allOf: [{ $ref: `${SCHEMAS}Attributes` }, { type: 'object', properties: own }] },
  };
}

export function asyncApiDocument(): object {
  const names = Object.keys(EVENTS_V1) as EventName[];
  const each = (describe: (name: EventName) => object): object =>
    Object.fromEntries(names.map((name) => [name, describe(name)]));
  return {
    asyncapi: '3.0.0',
    info: { title: 'Slipway events', version: '1', description: DESCRIPTION },
    defaultContentType: 'application/cloudevents+json',
    servers: { nats: { host: '{host}', protocol: 'nats', variables: { host: { default: 'localhost:4222' } } } },
    channels: each((name) => ({
      address: `${SUBJECTS.events}.${name}.{run}`,
      parameters: { run: { description: "The run's id." } },
      messages: { event: { $ref: `#/components/messages/${name}` } },
    })),
    operations: each((name) => ({ action: 'send', channel: { $ref: `#/channels/${name}` } })),
    components: { messages: each(messageFor), schemas: schemasFor({ Attributes, ...EVENTS_V1 }) },
  };
}
