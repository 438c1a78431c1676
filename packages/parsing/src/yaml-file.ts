import { BadInput, clip, messageOf, oneLine } from '@slipway/contracts';
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments, visit } from 'yaml';
import type { z } from 'zod';
import { suggest, quoted } from './messages';
import { coerce, knownKeys, type Shape, shapeAt, shapeOf } from './yaml-shape';

const MAX_YAML_BYTES = 256_000;

type Path = readonly PropertyKey[];
type ErrorAt = (offset: number, problem: string) => BadInput;

const TYPE_NAMES: Record<string, string> = {
  string: 'text (put it in quotes)',
  number: 'a plain number, such as 30',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [one, two]',
  object: 'lines of the form "key: value"',
  record: 'lines of the form "key: value"',
};

const SYNTAX_MESSAGES: Record<string, string> = {
  TAB_AS_INDENT: 'YAML cannot be indented with tabs; use spaces.',
  DUPLICATE_KEY: 'this key is given twice; keep one of them.',
};

/**
 * Mistakes made by copying a file from a web page. YAML's own errors would not name them, and they would break a shell
 * command.
 */
const PASTE_MISTAKES: [RegExp, string][] = [
  [/^```/m, 'this is a Markdown fence; remove it.'],
  [/^[^#\n]*\u00a0/m, 'it has a no-break space; type a plain space there.'],
];

function nameOf(path: Path): string {
  if (path.length === 0) return 'the file';
  return quoted(
    path.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`)).join(''),
  );
}

/** The offset of the key at `path` or, if that key is missing, of its nearest ancestor. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const written = pair?.key ?? node;
    if (isNode(written)) offset = written.range?.[0] ?? offset;
  }
  return offset;
}

/** For a value that fits no member of a union, the issues of the member that it comes closest to. */
function narrowUnion(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const distance = (inner: z.core.$ZodIssue): number => {
    if (inner.path.length > 0) return 0;
    if (inner.code === 'invalid_value') return typeof inner.input === 'object' ? 100 : 0;
    return inner.code === 'unrecognized_keys' ? inner.keys.length : 100;
  };
  const total = (issues: z.core.$ZodIssue[]): number => issues.reduce((sum, inner) => sum + distance(inner), 0);
  const [nearest] = issue.errors
    .map((issues) => issues.flatMap(narrowUnion))
    .sort((first, second) => total(first) - total(second));
  return nearest?.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

function unknownKey(issue: z.core.$ZodIssue, shape: Shape): Path | null {
  if (issue.code === 'unrecognized_keys') return [...issue.path, issue.keys[0] ?? ''];
  return issue.code === 'invalid_key' && knownKeys(issue.path.slice(0, -1).reduce(shapeAt, shape)).length > 0
    ? issue.path
    : null;
}

function describe(issue: z.core.$ZodIssue, shape: Shape): string {
  const name = nameOf(issue.path);
  if (issue.input === undefined && issue.code !== 'custom') return `${name} is missing; add it.`;
  switch (issue.code) {
    case 'invalid_type': {
      const keys = issue.expected === 'object' ? knownKeys(issue.path.reduce(shapeAt, shape)) : [];
      const keyList = keys.length > 0 ? `; its keys are ${keys.join(', ')}` : '';
      return `${name} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}${keyList}.`;
    }
    case 'invalid_value': {
      const typed = typeof issue.input === 'string' ? issue.input : JSON.stringify(issue.input);
      return `${name} cannot be ${quoted(typed)}; ${suggest(typed, issue.values.map(String))}`;
    }
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return `${name} is empty; give it a value.`;
      return `${name} must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}.`;
    case 'too_big':
      return `${name} must be at most ${issue.maximum}.`;
    case 'invalid_format':
      return (
        `${name} ` + `${issue.format === 'url' ? 'must be a URL that starts with http:// or https://' : issue.message}.`
      );
    default:
      return `${name} cannot be used: ${issue.message}${/[.?]$/.test(issue.message) ? '' : '.'}`;
  }
}

function readDocument(text: string, lineCounter: LineCounter, errorAt: ErrorAt): Document | undefined {
  const documents = parseAllDocuments(text, { lineCounter, prettyErrors: false, merge: true, logLevel: 'error' });
  for (const [pattern, problem] of PASTE_MISTAKES) if (pattern.test(text)) throw errorAt(text.search(pattern), problem);
  const error = documents.flatMap((document) => document.errors)[0];
  if (error) {
    const remedy = 'check the indentation, and put a value with special characters in quotes';
    throw errorAt(
      error.pos[0],
      SYNTAX_MESSAGES[error.code] ?? `this is not valid YAML (${clip(oneLine(error.message), 120)}); ${remedy}.`,
    );
  }
  const [document, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second) throw errorAt(second.range[0], 'a second YAML document starts here; remove the "---" line.');
  if (!document) return undefined;
  visit(document, (_, node) => {
    // YAML would drop the "!" of `verify: ! grep TODO`, and so turn the command into its opposite.
    const sign = isNode(node) && node.tag ? '!' : isAlias(node) && !node.resolve(document) ? '*' : null;
    if (sign && isNode(node))
      throw errorAt(node.range?.[0] ?? 0, `YAML gives a leading "${sign}" a meaning; put the value in quotes.`);
  });
  return document;
}

/** Reads a user's YAML file by its schema. Throws BadInput that names the file, the line, the key and the remedy. */
export function parseYaml<Schema extends z.ZodType>(schema: Schema, text: string, fileName: string): z.output<Schema> {
  if (Buffer.byteLength(text) > MAX_YAML_BYTES) {
    throw new BadInput(`${fileName} is larger than ${MAX_YAML_BYTES / 1000} KB; check that it is the right file.`);
  }
  if (/[\0\ufffd]/.test(text)) throw new BadInput(`${fileName} is not UTF-8 text; save it as UTF-8.`);

  const lineCounter = new LineCounter();
  const errorAt: ErrorAt = (offset, problem) =>
    new BadInput(`${fileName}, line ${lineCounter.linePos(offset).line}: ${problem}`);
  const document = readDocument(text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'), lineCounter, errorAt);
  const shape = shapeOf(schema);
  let value: unknown;
  try {
    coerce(document?.contents, shape);
    value = document?.toJS();
  } catch (error) {
    throw errorAt(0, `its aliases cannot be expanded (${oneLine(messageOf(error))}); write the values out.`);
  }

  const parsed = schema.safeParse(value ?? {}, { reportInput: true });
  if (parsed.success) return parsed.data;
  const at = (path: Path): number => (document ? offsetOf(document, path) : 0);
  const issues = parsed.error.issues.flatMap(narrowUnion);
  // A misspelt key comes first, since it is the cause of any key that is missing.
  const unknownPath = issues.map((issue) => unknownKey(issue, shape)).find((path) => path !== null);
  if (unknownPath) {
    const known = knownKeys(unknownPath.slice(0, -1).reduce(shapeAt, shape));
    if (known.includes(String(unknownPath.at(-1))))
      throw errorAt(at(unknownPath), `${nameOf(unknownPath)} needs an item of its own; put "- " before it.`);
    throw errorAt(at(unknownPath), `unknown key ${nameOf(unknownPath)}; ${suggest(String(unknownPath.at(-1)), known)}`);
  }
  const [issue] = issues as [z.core.$ZodIssue];
  throw errorAt(at(issue.path), describe(issue, shape));
}
