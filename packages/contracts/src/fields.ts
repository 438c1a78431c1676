import * as z from 'zod';

export const Sha = z.string().regex(/^[0-9a-f]{7,64}$/);
export const Instant = z.iso.datetime();

function spelling(word: string): string {
  return word
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');
}

/** One of `words`, as people and models type it: in any letter case, with a space or a dash for an underscore. */
export function word<const Words extends readonly [string, ...string[]]>(words: Words): z.ZodType<Words[number]> {
  const canonical = (value: unknown): unknown =>
    typeof value === 'string' ? (words.find((known) => spelling(known) === spelling(value)) ?? value) : value;
  return z.preprocess(canonical, z.enum(words));
}

/** A field that may be left out or given as null. */
export function orElse<Schema extends z.ZodType>(
  schema: Schema,
  fallback: z.output<Schema>,
): z.ZodType<z.output<Schema>> {
  return schema.nullish().transform((value) => value ?? structuredClone(fallback));
}
