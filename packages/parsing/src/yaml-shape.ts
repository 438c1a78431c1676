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

const shapes = new WeakMap<z.ZodType, Shape>();

export function shapeOf(schema: z.ZodType): Shape {
  const shape = shapes.get(schema) ?? (z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }) as Shape);
  shapes.set(schema, shape);
  return shape;
}

/** Of a choice between several forms, the keys of them all. */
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

const spelling = (key: string): string => key.toLowerCase().replace(/[\s_-]+/g, '');
const isEmpty = (node: unknown): boolean => node === null || (isScalar(node) && node.value === null);

function fitScalar(scalar: Scalar, shape: Shape): void {
  const typed = scalar.source ?? '';
  if (shape.type === 'string') scalar.value = scalar.value === false && shape.enum?.includes('off') ? 'off' : typed;
  if (shape.type === 'boolean' && /^(true|yes|on|false|no|off)$/i.test(typed))
    scalar.value = /^(true|yes|on)$/i.test(typed);
  if ((shape.type === 'number' || shape.type === 'integer') && /^\d+(\.\d+)?$/.test(typed))
    scalar.value = Number(typed);
}

function fitMap(map: YAMLMap, shape: Shape): void {
  const known = knownKeys(shape);
  map.items = map.items.filter((pair) => {
    const { key } = pair;
    if (!isScalar(key) || typeof key.value !== 'string') return true;
    const typed = key.value;
    const meant = known.find((name) => spelling(name) === spelling(typed));
    if (meant !== undefined && !map.has(meant)) key.value = meant;
    // An unknown key stays even when it is empty, so that it is reported.
    if (isEmpty(pair.value)) return known.length > 0 && meant === undefined;
    pair.value = fit(pair.value, shapeAt(shape, key.value as string));
    return true;
  });
}

/**
 * Reads a node as what its place calls for, since YAML alone guesses types from spelling: `verify: true` is a command,
 * `model: 4.10` keeps its zero, and a key with nothing after it is as good as left out.
 */
export function fit(node: unknown, shape: Shape): unknown {
  // Only free-form JSON refers to itself, and in it a null is meant.
  if (shape.$ref !== undefined) return node;
  if (isMap(node)) fitMap(node, shape);
  else if (isSeq(node))
    node.items = node.items.filter((item) => !isEmpty(item)).map((item) => fit(item, shape.items ?? {}));
  else if (isScalar(node) && shape.type === 'array' && /^[^\s,]+$/.test(node.source ?? '')) {
    return fit(Object.assign(new YAMLSeq(), { items: [node], range: node.range }), shape);
  } else if (isScalar(node)) fitScalar(node, shape);
  return node;
}
