import { Problem, RunSummary } from '@slipway/contracts';
import { z } from 'zod';
import { type Operation, operations } from './operations';

type Direction = 'input' | 'output';

/** Named schemas, of which requests are described as they are sent and answers as they are given. */
class Components {
  private readonly registries = { input: z.registry<{ id: string }>(), output: z.registry<{ id: string }>() };

  refer(schema: z.ZodType, name: string, direction: Direction): { schema: { $ref: string } } {
    const registry = this.registries[direction];
    if (!registry.has(schema)) registry.add(schema, { id: name });
    return { schema: { $ref: `#/components/schemas/${registry.get(schema)?.id}` } };
  }

  schemas(): Record<string, object> {
    const uri = (id: string): string => `#/components/schemas/${id}`;
    const named = (['input', 'output'] as const).flatMap((io) =>
      Object.entries(z.toJSONSchema(this.registries[io], { io, uri }).schemas),
    );
    return Object.fromEntries(named.map(([name, schema]) => [name, { ...schema, $id: undefined, $schema: undefined }]));
  }
}

function parameters({ route, query, streams }: Operation): object[] {
  const inPath = [...route.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ name, in: 'path', required: true }));
  const inHeader = streams ? [{ name: 'Last-Event-ID', in: 'header' }] : [];
  const inQuery = Object.entries(query ? (z.toJSONSchema(query).properties ?? {}) : {});
  return [
    ...[...inPath, ...inHeader].map((parameter) => ({ ...parameter, schema: { type: 'string' } })),
    ...inQuery.map(([name, schema]) => ({ name, in: 'query', schema })),
  ];
}

function describe(operation: Operation, components: Components): object {
  const { route, summary, body, answer } = operation;
  const operationId = route.replace(/[{}]/g, '').replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase());
  const content = {
    ...(typeof answer === 'string'
      ? { [answer]: {} }
      : { 'application/json': components.refer(answer, `${operationId}Answer`, 'output') }),
    ...(operation.streams && { 'text/event-stream': { schema: { type: 'string' } } }),
  };
  return {
    operationId,
    summary,
    parameters: parameters(operation),
    requestBody: body && { content: { 'application/json': components.refer(body, `${operationId}Request`, 'input') } },
    responses: {
      200: { description: 'OK', content },
      ...(operation.creates && { 201: { description: 'Created', content } }),
      default: {
        description: 'A problem',
        content: { 'application/problem+json': components.refer(Problem, 'Problem', 'output') },
      },
    },
  };
}

export function openApiDocument(): object {
  const components = new Components();
  // It refers to itself, so it needs a name.
  components.refer(RunSummary, 'RunSummary', 'output');
  const paths: Record<string, object> = {};
  for (const operation of operations()) {
    const [method = '', path = ''] = operation.route.split(' ');
    paths[path] = { ...paths[path], [method]: describe(operation, components) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Slipway', version: '1', description: "Wherever a run's id is asked for, the start of it will do." },
    servers: [{ url: '/api/v1' }],
    security: [{ token: [] }],
    paths,
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } }, schemas: components.schemas() },
  };
}
