// A subscriber keeps its copy of the schemas for long, so that copy must read what a later Slipway sends.
import * as z from 'zod';

const opened = new WeakMap<z.core.$ZodType, z.core.$ZodType>();

/** The same schema and type, except that an object keeps keys that it does not know, and an enum takes any string. */
export function openSchema<Schema extends z.core.$ZodType>(schema: Schema): Schema {
  const open = opened.get(schema) ?? build(schema);
  opened.set(schema, open);
  return open as Schema;
}

function build(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodEnum) return z.string();
  if (schema instanceof z.ZodObject)
    return schema.clone({ ...schema.def, shape: openShape(schema.shape), catchall: z.unknown() });
  if (schema instanceof z.ZodArray) return schema.clone({ ...schema.def, element: openSchema(schema.element) });
  if (schema instanceof z.ZodRecord) return z.record(z.string(), openSchema(schema.valueType));
  if (schema instanceof z.ZodDiscriminatedUnion) return openTaggedUnion(schema);
  if (schema instanceof z.ZodUnion) return schema.clone({ ...schema.def, options: schema.options.map(openSchema) });
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault) {
    return z.core.clone(schema, { ...schema.def, innerType: openSchema(schema.def.innerType) });
  }
  // What tidies a value before it is checked has done its work by the time that the value is published.
  if (schema instanceof z.ZodPipe && schema.in instanceof z.ZodTransform) return openSchema(schema.out);
  if (schema instanceof z.ZodPipe) return schema.clone({ ...schema.def, in: openSchema(schema.in) });
  return schema;
}

/** Takes any object with a tag that it does not know. An object with a known tag still has to fit its schema. */
function openTaggedUnion(schema: z.ZodDiscriminatedUnion): z.core.$ZodType {
  const { discriminator } = schema.def;
  const knownTags = schema._zod.propValues[discriminator];
  const laterTag = z.string().refine((tag) => !knownTags?.has(tag));
  const known = schema.clone({ ...schema.def, options: schema.options.map(openSchema) });
  return z.union([known, z.looseObject({ [discriminator]: laterTag })]);
}

/** With getters, since a summary holds summaries. */
function openShape(shape: z.core.$ZodShape): z.core.$ZodShape {
  const getters = Object.entries(shape).map(
    ([key, field]) => [key, { enumerable: true, get: () => openSchema(field) }] as const,
  );
  return Object.defineProperties({}, Object.fromEntries(getters));
}
