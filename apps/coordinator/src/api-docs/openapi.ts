import { Problem, RunSummary } from '@slipway/contracts';
import * as z from 'zod';
import { API_PREFIX, type ApiRoute } from './routes';

/** Schemas by name, so that each is described once. A schema that routes share is named after the first of them. */
class Components {
  private readonly registry = z.registry<{ id: string }>();

  refer(schema: z.ZodType, name: string): { schema: { $ref: string } } {
    if (!this.registry.has(schema)) this.registry.add(schema, { id: name });
    return { schema: { $ref: `#/components/schemas/${this.registry.get(schema)?.id}` } };
  }

  schemas(): Record<string, object> {
    // Answers too are described by what their schemas accept, since JSON Schema cannot say what a transform gives.
    const { schemas } = z.toJSONSchema(this.registry, { io: 'input', uri: (id) => `#/components/schemas/${id}` });
    return Object.fromEntries(
      Object.entries(schemas).map(([name, schema]) => [name, { ...schema, $id: undefined, $schema: undefined }]),
    );
  }
}

function parameters({ path, query, streams }: ApiRoute): object[] {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({ name, in: 'path', required: true }));
  const inHeader = streams === 'feed' ? [{ name: 'Last-Event-ID', in: 'header' }] : [];
  const inQuery = Object.entries(query ? (z.toJSONSchema(query).properties ?? {}) : {});
  return [
    ...[...inPath, ...inHeader].map((parameter) => ({ ...parameter, schema: { type: 'string' } })),
    ...inQuery.map(([name, schema]) => ({ name, in: 'query', schema })),
  ];
}

function describe(operation: ApiRoute, components: Components): object {
  const { method, path, scopes, summary, body, answer } = operation;
  const words = `${method} ${path}`.replace(/[{}]/g, '');
  const operationId = words.replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase());
  const content = {
    ...(typeof answer === 'string'
      ? { [answer]: {} }
      : { 'application/json': components.refer(answer, `${operationId}Answer`) }),
    ...(operation.streams && { 'text/event-stream': { schema: { type: 'string' } } }),
  };
  const problem = { 'application/problem+json': components.refer(Problem, 'Problem') };
  return {
    operationId,
    summary,
    security: scopes.map((scope) => ({ token: [scope] })),
    parameters: parameters(operation),
    requestBody: body && { content: { 'application/json': components.refer(body, `${operationId}Request`) } },
    responses: {
      ...(operation.accepts ? { 202: { description: 'Accepted', content } } : { 200: { description: 'OK', content } }),
      ...(operation.creates && { 201: { description: 'Created', content } }),
      429: {
        description: 'The client is over a limit, and nothing was done',
        headers: { 'Retry-After': { description: 'Seconds to wait', schema: { type: 'integer' } } },
        content: problem,
      },
      default: {
        description: 'A problem',
        content: problem,
      },
    },
  };
}

export function openApiDocument(routes: readonly ApiRoute[]): object {
  const components = new Components();
  // It refers to itself, so it needs a name.
  components.refer(RunSummary, 'RunSummary');
  const paths: Record<string, object> = {};
  for (const route of routes) paths[route.path] = { ...paths[route.path], [route.method]: describe(route, components) };
  return {
    openapi: '3.1.0',
    info: { title: 'Slipway', version: '1', description: "Wherever a run's id is asked for, the start of it will do." },
    servers: [{ url: API_PREFIX }],
    security: [{ token: [] }],
    paths,
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } }, schemas: components.schemas() },
  };
}
