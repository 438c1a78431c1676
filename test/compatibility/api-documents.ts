// Finds the changes of the OpenAPI and AsyncAPI documents that break a client or a subscriber.
import { isDeepStrictEqual } from 'node:util';
import { type Direction, resolve, type Schema, SchemaComparer, type Versions } from './json-schema';

type Content = Record<string, { schema?: Schema }>;

interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  schema: Schema;
}

interface Operation {
  operationId: string;
  /** Any one of these lets a caller in. With none, anybody may call. */
  security: object[];
  parameters: Parameter[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content: Content; headers?: Content }>;
}

export interface OpenApi {
  servers: { url: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

export interface AsyncApi {
  channels: Record<string, { address: string; messages: { event: { $ref: string } } }>;
  components: { schemas: Record<string, Schema> };
}

type Compare<Entry> = (place: string, entries: Versions<Entry>) => string[];

/** Every released entry has to be there still, and to pass `compare`. New entries are fine. */
export function entryBreaks<Entry>(
  path: string,
  all: Versions<Record<string, Entry> | undefined>,
  compare: Compare<Entry>,
): string[] {
  return Object.entries(all.released ?? {}).flatMap(([name, released]) => {
    const place = `${path} ${name}`.trim();
    const today = all.today?.[name];
    return today === undefined ? [`${place}: is gone`] : compare(place, { released, today });
  });
}

/** The same part of both versions. */
export function both<Whole, Part>(wholes: Versions<Whole>, partOf: (whole: Whole) => Part): Versions<Part> {
  return { released: partOf(wholes.released), today: partOf(wholes.today) };
}

function changeOf(place: string, { released, today }: Versions<unknown>): string[] {
  if (isDeepStrictEqual(released, today)) return [];
  return [`${place}: was ${JSON.stringify(released)}, and is ${JSON.stringify(today)}`];
}

function accessBreaks(route: string, { released, today }: Versions<Operation>): string[] {
  const stillLetIn = (way: object): boolean => today.security.some((other) => isDeepStrictEqual(way, other));
  const kept = today.security.length === 0 || (released.security.length > 0 && released.security.every(stillLetIn));
  return kept ? [] : [`${route}: needs another scope`];
}

const parametersOf = ({ parameters }: Operation): Record<string, Parameter> =>
  Object.fromEntries(parameters.map((parameter) => [`${parameter.in} ${parameter.name}`, parameter]));

function newDemands(route: string, operations: Versions<Operation>): string[] {
  const { released, today } = both(operations, (operation) => ({
    ...parametersOf(operation),
    body: operation.requestBody,
  }));
  const required = Object.entries(released).flatMap(([name, part]) => (part?.required ? [name] : []));
  const demanded = Object.entries(today).filter(([name, part]) => part?.required && !required.includes(name));
  return demanded.map(([name]) => `${route} ${name}: is now required`);
}

export function openApiBreaks(documents: Versions<OpenApi>): string[] {
  const schemasOf =
    (direction: Direction): Compare<{ schema?: Schema }> =>
    (place, holders) =>
      new SchemaComparer(documents, direction).breaks(
        `${place} $`,
        both(holders, ({ schema }) => schema ?? {}),
      );

  const responseBreaks: Compare<Operation['responses'][string]> = (place, responses) => [
    ...entryBreaks(
      place,
      both(responses, ({ content }) => content),
      schemasOf('received'),
    ),
    ...entryBreaks(
      place,
      both(responses, ({ headers }) => headers),
      schemasOf('received'),
    ),
  ];
  const operationBreaks: Compare<Operation> = (route, operations) => {
    const bodies = both(operations, ({ requestBody }) => requestBody?.content);
    const responses = both(operations, (operation) => operation.responses);
    const ids = both(operations, ({ operationId }) => operationId);
    return [
      ...changeOf(`${route} operationId`, ids),
      ...accessBreaks(route, operations),
      ...newDemands(route, operations),
      ...entryBreaks(route, both(operations, parametersOf), schemasOf('sent')),
      ...entryBreaks(`${route} body`, bodies, schemasOf('sent')),
      ...entryBreaks(route, responses, responseBreaks),
    ];
  };
  const servers = both(documents, (document) => document.servers);
  const paths = both(documents, (document) => document.paths);
  return [
    ...changeOf('servers', servers),
    ...entryBreaks('', paths, (path, methods) => entryBreaks(path, methods, operationBreaks)),
  ];
}

export function asyncApiBreaks(documents: Versions<AsyncApi>): string[] {
  const channels = both(documents, (document) => document.channels);
  return entryBreaks('', channels, (name, channel) => {
    const addresses = both(channel, ({ address }) => address);
    const payloads = both(documents, (document) => {
      const { $ref } = document.channels[name]!.messages.event;
      return resolve<{ payload: Schema }>(document, $ref).payload;
    });
    return [
      ...changeOf(`${name} address`, addresses),
      ...new SchemaComparer(documents, 'received').breaks(`${name} $`, payloads),
    ];
  });
}
