import { isMap, isScalar, isSeq, type Scalar, type YAMLMap, YAMLSeq } from 'yaml';
import * as z from 'zod';

/** The part of JSON Schema that says what kind of value belongs where. */
export interface Shape {
  type?: string;
  enum?: unknown[];
  properties?: Record<string, Shape>;
  propertyNames?: Shape;
  additionalProperties?: Shape | boolean;
  items?: Shape;
  anyOf?: Shape[];
  $ref?: string;
}

// A memo of a pure function. Converting a schema takes longer than parsing a file, and it is needed for each run.
const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? (z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Shape);
  shapes.set(schema, shape);
  return shape;
}

/** For a union, the properties of all its members. */
function propertiesOf({ properties = {}, anyOf = [] }: Shape): Record<string, Shape> {
  return anyOf.reduce((all, form) => ({ ...all, ...propertiesOf(form) }), properties);
}

export function knownKeys(shape: Shape): string[] {
  return shape.propertyNames?.enum?.map(String) ?? Object.keys(propertiesOf(shape));
}

export function shapeAt(shape: Shape, key: PropertyKey): Shape {
  const rest = typeof shape.additionalProperties === 'object' ? shape.additionalProperties : {};
  return shape.items ?? propertiesOf(shape)[String(key)] ?? rest;
}

const normalizeKey = (key: string): string => key.toLowerCase().replace(/[\s_-]+/g, '');
const isEmpty = (node: unknown): boolean => node === null || (isScalar(node) && node.value === null);

/** The choice that `typed` spells, or else `typed` itself. */
function choiceOf(typed: string, { enum: choices = [] }: Shape): unknown {
  const word = typed.trim().toLowerCase();
  if (choices.includes('off') && (word === 'false' || word === 'no')) return 'off';
  return choices.includes(word) ? word : typed;
}

function coerceScalar(scalar: Scalar, shape: Shape): void {
  const typed = scalar.source ?? '';
  if (shape.type === 'string') scalar.value = choiceOf(typed, shape);
  if (shape.type === 'boolean' && /^(true|yes|on|false|no|off)$/i.test(typed))
    scalar.value = /^(true|yes|on)$/i.test(typed);
  if ((shape.type === 'number' || shape.type === 'integer') && /^\d+(\.\d+)?$/.test(typed))
    scalar.value = Number(typed);
}

function coerceMap(map: YAMLMap, shape: Shape): void {
  const known = knownKeys(shape);
  map.items = map.items.filter((pair) => {
    const { key } = pair;
    if (!isScalar(key) || typeof key.value !== 'string') return true;
    const typed = key.value;
    const meant = known.find((name) => normalizeKey(name) === normalizeKey(typed));
    if (meant !== undefined && !map.has(meant)) key.value = meant;
    // An unknown key stays even when it is empty, so that it is reported.
    if (isEmpty(pair.value)) return known.length > 0 && meant === undefined;
    pair.value = coerce(pair.value, shapeAt(shape, key.value as string));
    return true;
  });
}

/**
 * Converts a node to the type that the schema expects there, because YAML alone guesses types from spelling. So
 * `verify: true` is a command, `model: 4.10` keeps its zero, and a key with no value counts as left out.
 */
export function coerce(node: unknown, shape: Shape): unknown {
  // Only the schema for free-form JSON has a `$ref`. Such a value stays as written, nulls included.
  if (shape.$ref !== undefined) return node;
  if (isMap(node)) coerceMap(node, shape);
  else if (isSeq(node))
    node.items = node.items.filter((item) => !isEmpty(item)).map((item) => coerce(item, shape.items ?? {}));
  else if (isScalar(node) && shape.type === 'array' && /^[^\s,]+$/.test(node.source ?? '')) {
    return coerce(Object.assign(new YAMLSeq(), { items: [node], range: node.range }), shape);
  } else if (isScalar(node)) coerceScalar(node, shape);
  return node;
}
