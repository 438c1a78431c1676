import { Envelope, saysNothing } from '@slipway/contracts';
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { findEnvelope } from './find-envelope';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export type ParsedReport<Report> =
  | { type: 'report'; report: Report }
  | { type: 'gave_up'; summary: string }
  | { type: 'malformed'; violations: string[] };

/** The JSON Schema of what an agent may write: the input of parsing, in which fields with defaults are optional. */
export function outputSchema(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, { io: 'input' });
}

export function readReport<Report extends Envelope>(answer: string, schema: z.ZodType<Report>): ParsedReport<Report> {
  const found = findEnvelope(answer, outputSchema(schema).required ?? []);
  if (found.type === 'none') return { type: 'malformed', violations: ['Your answer holds no JSON report.'] };
  if (found.type === 'broken')
    return { type: 'malformed', violations: [`Your report is not valid JSON: ${found.reason}.`] };

  // An agent that gives up does not have to fill in its role's fields.
  const common = Envelope.pick({ status: true, summary: true }).safeParse(found.value);
  if (common.data?.status === 'fail') return { type: 'gave_up', summary: common.data.summary };

  const parsed = schema.safeParse(found.value);
  if (parsed.success) return { type: 'report', report: parsed.data };
  return {
    type: 'malformed',
    violations: parsed.error.issues.map((issue) => `${toDotPath(issue.path)}: ${issue.message}`),
  };
}

const Asked = z
  .object({
    question: z
      .string()
      .trim()
      .refine((text) => !saysNothing(text)),
    summary: Envelope.shape.summary.catch(''),
    status: Envelope.shape.status.catch('fail'),
  })
  // A finished job may say in that field, in any words, that it has nothing to ask.
  .refine(({ status, question }) => status === 'fail' || /[?？]/.test(question));

/** Null unless the answer's report holds a question. It needs no other field. */
export function readQuestion(answer: string): z.infer<typeof Asked> | null {
  const found = findEnvelope(answer, ['status', 'question']);
  return found.type === 'found' ? (Asked.safeParse(found.value).data ?? null) : null;
}

/** The fields as a Markdown list. Shown a schema or an example, some models send it back in place of a report. */
export function describeFields(schema: JsonSchema, indent = ''): string[] {
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    if (typeof field === 'boolean') return [];
    const variants = variantsOf(field);
    const kind = `${schema.required?.includes(name) ? 'required, ' : ''}${variants.map(kindOf).join(' or ')}`;
    const line = `${indent}- \`${name}\` (${kind})${field.description ? `: ${field.description}` : ''}`;
    return [line, ...variants.flatMap((variant) => describeFields(itemOf(variant) ?? variant, `${indent}  `))];
  });
}

function variantsOf(field: JsonSchema): JsonSchema[] {
  if (field.anyOf) return field.anyOf.flatMap(variantsOf);
  return [field.type].flat().flatMap((type) => (type === 'null' ? [] : [{ ...field, type }]));
}

function itemOf({ items }: JsonSchema): JsonSchema | null {
  return typeof items === 'object' && !Array.isArray(items) ? items : null;
}

function kindOf(variant: JsonSchema): string {
  if (variant.enum) return `one of ${variant.enum.map((value) => JSON.stringify(value)).join(', ')}`;
  const item = itemOf(variant);
  return item ? `array of ${kindOf(item)}s` : String(variant.type ?? 'value');
}
