import { Config, RepoConfig, Statement, Workflow } from '@slipway/contracts';
import * as z from 'zod';

function forEditors(schema: z.ZodType, title: string): object {
  const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  // A section whose entries are all commented out is null in YAML, and Slipway reads it as left out.
  const properties = Object.entries(json.properties ?? {}).map(([key, field]): [string, unknown] =>
    typeof field === 'object' && !json.required?.includes(key) && (field.type === 'object' || field.type === 'array')
      ? [key, { ...field, type: [field.type, 'null'] }]
      : [key, field],
  );
  return { title, ...json, properties: Object.fromEntries(properties) };
}

/** What belongs in the folder schemas/, by file name. */
export function jsonSchemas(): Record<string, object> {
  return {
    'config.schema.json': forEditors(Config, "Slipway's config.yml"),
    'repository.schema.json': forEditors(RepoConfig, "A repository's .slipway.yml"),
    'statement.schema.json': {
      title: 'The statement that Slipway signs',
      ...z.toJSONSchema(Statement, { io: 'input', target: 'draft-7' }),
    },
    'workflow.schema.json': forEditors(Workflow, 'A Slipway workflow'),
  };
}
