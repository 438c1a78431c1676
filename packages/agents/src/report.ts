import { Envelope } from '@slipway/contracts';
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { findEnvelope } from './find-envelope';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export type Reading<Report> =
  | { type: 'report'; report: Report }
  | { type: 'gave_up'; summary: string }
  | { type: 'malformed'; violations: string[] };

/** What an agent may write, which is looser than what parsing makes of it. */
export function outputSchema(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, { io: 'input' });
}

export function readReport<Report extends Envelope>(answer: string, schema: z.ZodType<Report>): Reading<Report> {
  const found = findEnvelope(answer, outputSchema(schema).required ?? []);
  if (found.type === 'none') return { type: 'malformed', violations: ['Your answer holds no JSON report.'] };
  if (found.type === 'broken')
    return { type: 'malformed', violations: [`Your report is not valid JSON: ${found.reason}.`] };

  // An agent that gives up owes none of its role's fields.
  const common = Envelope.pick({ status: true, summary: true }).safeParse(found.value);
  if (common.data?.status === 'fail') return { type: 'gave_up', summary: common.data.summary };

  const parsed = schema.safeParse(found.value);
  if (parsed.success) return { type: 'report', report: parsed.data };
  return {
    type: 'malformed',
    violations: parsed.error.issues.map((issue) => `${toDotPath(issue.path)}: ${issue.message}`),
  };
}

/** The fields as a Markdown list. Shown a schema or an example, some models send it back in place of a report. */
export function describeFields(schema: JsonSchema, indent = ''): string[] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    if (typeof field === 'boolean') return [];
    const forms = formsOf(field);
    const kind = `${schema.required?.includes(name) ? 'required, ' : ''}${forms.map(kindOf).join(' or ')}`;
    const line = `${indent}- \`${name}\` (${kind})${field.description ? `: ${field.description}` : ''}`;
    return [line, ...forms.flatMap((form) => describeFields(itemOf(form) ?? form, `${indent}  `))];
  });
}

function formsOf(field: JsonSchema): JsonSchema[] {
  if (field.anyOf) return field.anyOf.flatMap(formsOf);
  return [field.type].flat().flatMap((type) => (type === 'null' ? [] : [{ ...field, type }]));
}

function itemOf({ items }: JsonSchema): JsonSchema | null {
  return typeof items === 'object' && !Array.isArray(items) ? items : null;
}

function kindOf(form: JsonSchema): string {
  if (form.enum) return `one of ${form.enum.map((value) => JSON.stringify(value)).join(', ')}`;
  const item = itemOf(form);
  return item ? `array of ${kindOf(item)}s` : String(form.type ?? 'value');
}
