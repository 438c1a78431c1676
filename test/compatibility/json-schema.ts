// Finds the changes of a JSON Schema that break a program written against the released one.
import { isDeepStrictEqual } from 'node:util';

export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  propertyNames?: Schema;
  items?: Schema;
  [keyword: string]: unknown;
}

/** Seen from the user's program. What it sends may only get more permissive, and what it receives only more exact. */
export type Direction = 'sent' | 'received';

export interface Versions<Value> {
  released: Value;
  today: Value;
}

const ANYTHING: Schema = {};
const NOTES = ['title', 'description', 'default', 'examples', 'deprecated', '$schema', '$id', 'definitions', '$defs'];
const STRUCTURE = ['type', 'const', 'properties', 'required', 'additionalProperties', 'propertyNames', 'items'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

export function resolve<Value>(document: object, ref: string): Value {
  const [, ...steps] = ref.split('/');
  const found = steps.reduce<unknown>((node, step) => (node as Record<string, unknown> | undefined)?.[step], document);
  if (ref.startsWith('#') && found !== undefined) return found as Value;
  throw new Error(`The reference ${ref} leads nowhere.`);
}

function merge(one: Schema, other: Schema): Schema {
  const merged = { ...one, ...other };
  if (one.properties && other.properties) {
    merged.properties = { ...one.properties };
    for (const [name, field] of Object.entries(other.properties)) {
      const known = one.properties[name];
      merged.properties[name] = known ? { allOf: [known, field] } : field;
    }
  }
  if (one.required && other.required) merged.required = [...one.required, ...other.required];
  return merged;
}

/** The schema as a flat list of alternatives, each with one type and at most one value. */
function alternativesOf(document: object, schema: Schema): Schema[] {
  const { $ref, allOf, anyOf, oneOf, enum: values, type, ...rest } = schema;
  const expand = (part: Schema): Schema[] => alternativesOf(document, part);
  const factors: (Schema[] | undefined)[] = [
    $ref === undefined ? undefined : expand(resolve(document, $ref)),
    ...(allOf ?? []).map(expand),
    (anyOf ?? oneOf)?.flatMap(expand),
    type === undefined ? undefined : [type].flat().map((name) => ({ type: name })),
    values?.map((value) => ({ const: value })),
  ];
  return factors
    .filter((factor) => factor !== undefined)
    .reduce((products, factor) => products.flatMap((product) => factor.map((part) => merge(part, product))), [rest]);
}

function takesType(reader: Schema, writer: Schema): boolean {
  if ('const' in reader) return 'const' in writer && isDeepStrictEqual(reader.const, writer.const);
  if (reader.type === 'number' && writer.type === 'integer') return true;
  return reader.type === undefined || reader.type === writer.type;
}

/** Whether the writer always keeps to one constraint of the reader's. A pattern that differs is taken to break. */
function keepsTo(writer: Schema, keyword: string, limit: unknown): boolean {
  const written = writer[keyword];
  if (LOWER_BOUNDS.includes(keyword)) return Number(written ?? -Infinity) >= Number(limit);
  if (UPPER_BOUNDS.includes(keyword)) return Number(written ?? Infinity) <= Number(limit);
  return isDeepStrictEqual(written, limit);
}

/** Whether two cases of a union differ in a field of one value, such as `type`. */
function differInTag(one: Schema, other: Schema): boolean {
  return Object.entries(one.properties ?? {}).some(([name, field]) => {
    const counterpart = other.properties?.[name] ?? {};
    return 'const' in field && 'const' in counterpart && field.const !== counterpart.const;
  });
}

function nameOf(alternative: Schema): string {
  if ('const' in alternative) return `the value ${JSON.stringify(alternative.const)}`;
  return `the type ${alternative.type ?? 'any'}`;
}

export class SchemaComparer {
  /** The pairs that are being compared further up, which ends the descent into a recursive schema. */
  private readonly underWay: Versions<Schema>[] = [];

  /** References are looked up in `documents`. */
  constructor(
    private readonly documents: Versions<object>,
    private readonly direction: Direction,
  ) {}

  /** One line for each breaking change, which starts with its place below `path`. */
  breaks(path: string, schemas: Versions<Schema>): string[] {
    if (this.underWay.some((pair) => pair.released === schemas.released && pair.today === schemas.today)) return [];
    this.underWay.push(schemas);
    const { writer, reader } = this.roles({
      released: alternativesOf(this.documents.released, schemas.released),
      today: alternativesOf(this.documents.today, schemas.today),
    });
    const found = writer.flatMap((alternative) => this.closestMatch(path, alternative, reader));
    this.underWay.pop();
    return [...new Set([...this.defaultBreaks(path, schemas), ...found])];
  }

  private roles<Value>({ released, today }: Versions<Value>): { writer: Value; reader: Value } {
    return this.direction === 'sent' ? { writer: released, reader: today } : { writer: today, reader: released };
  }

  private versions(writer: Schema, reader: Schema): Versions<Schema> {
    return this.direction === 'sent' ? { released: writer, today: reader } : { released: reader, today: writer };
  }

  private defaultBreaks(path: string, { released, today }: Versions<Schema>): string[] {
    if (this.direction === 'received' || !('default' in released) || isDeepStrictEqual(released.default, today.default))
      return [];
    return [`${path}: the default was ${JSON.stringify(released.default)}, and is ${JSON.stringify(today.default)}`];
  }

  /** Nothing if one of the reader's alternatives takes what is written, and else the breaks of the closest. */
  private closestMatch(path: string, written: Schema, readable: Schema[]): string[] {
    const ofType = readable.filter((reader) => takesType(reader, written));
    const ofTag = ofType.filter((reader) => !differInTag(reader, written));
    const [closest] = (ofTag.length > 0 ? ofTag : ofType)
      .map((reader) => this.alternativeBreaks(path, this.versions(written, reader)))
      .sort((one, other) => one.length - other.length);
    return closest ?? [`${path}: ${nameOf(written)} is ${this.direction === 'sent' ? 'no longer taken' : 'new'}`];
  }

  private alternativeBreaks(path: string, schemas: Versions<Schema>): string[] {
    const { writer, reader } = this.roles(schemas);
    const constraints = Object.entries(reader).filter(([keyword]) => ![...NOTES, ...STRUCTURE].includes(keyword));
    const broken = constraints.filter(([keyword, limit]) => !keepsTo(writer, keyword, limit));
    const items = { released: schemas.released.items ?? ANYTHING, today: schemas.today.items ?? ANYTHING };
    return [
      ...broken.map(([name]) => `${path}: ${name} was ${schemas.released[name]}, and is ${schemas.today[name]}`),
      ...(reader.type === 'array' ? this.breaks(`${path}[]`, items) : []),
      ...(reader.type === 'object' ? [...this.fieldBreaks(path, schemas), ...this.otherKeyBreaks(path, schemas)] : []),
    ];
  }

  private fieldBreaks(path: string, { released, today }: Versions<Schema>): string[] {
    const changed = Object.entries(released.properties ?? {}).flatMap(([name, field]) => {
      const current = today.properties?.[name];
      const place = `${path}.${name}`;
      return current ? this.breaks(place, { released: field, today: current }) : [`${place}: is gone`];
    });
    const { writer, reader } = this.roles({
      released: this.alwaysPresent(released),
      today: this.alwaysPresent(today),
    });
    const missed = reader.filter((name) => !writer.includes(name));
    const verdict = this.direction === 'sent' ? 'is now required' : 'may now be missing';
    return [...changed, ...missed.map((name) => `${path}.${name}: ${verdict}`)];
  }

  /** Slipway's answers are described by what their schemas accept, so a field with a default is in every answer. */
  private alwaysPresent({ required = [], properties = {} }: Schema): string[] {
    const defaulted = Object.keys(properties).filter((name) => 'default' in properties[name]!);
    return this.direction === 'received' ? [...required, ...defaulted] : required;
  }

  /** Of the keys that the released schema does not list. */
  private otherKeyBreaks(path: string, { released, today }: Versions<Schema>): string[] {
    const valuesOf = ({ additionalProperties: rest }: Schema): Schema => (typeof rest === 'object' ? rest : ANYTHING);
    if (released.additionalProperties === false) {
      const added = Object.keys(today.properties ?? {}).filter((name) => !released.properties?.[name]);
      return this.direction === 'received' ? added.map((name) => `${path}.${name}: is new in a closed object`) : [];
    }
    if (today.additionalProperties === false) {
      return this.direction === 'sent' ? [`${path}: other keys are no longer taken`] : [];
    }
    const keysOf = ({ propertyNames }: Schema): Schema => propertyNames ?? { type: 'string' };
    return [
      ...this.breaks(`${path} (keys)`, { released: keysOf(released), today: keysOf(today) }),
      ...this.breaks(`${path}.*`, { released: valuesOf(released), today: valuesOf(today) }),
    ];
  }
}

/** For schemas that are whole documents, such as that of a configuration file. */
export function schemaBreaks(direction: Direction, schemas: Versions<Schema>): string[] {
  return new SchemaComparer(schemas, direction).breaks('$', schemas);
}
