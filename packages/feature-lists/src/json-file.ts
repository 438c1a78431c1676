// Reads a JSON file that a person wrote, keeping each value's line and column for error messages.
import { type MemberNode, parse, type ValueNode } from '@humanwhocodes/momoa';
import { BadInput, clip, messageOf, oneLine } from '@slipway/contracts';
import { quoted } from '@slipway/parsing';
import { distance } from 'fastest-levenshtein';

/** `acceptanceCriteria`, `acceptance_criteria` and `Acceptance Criteria` are one word. */
export const normalizeWord = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

const keyOf = ({ name }: MemberNode): string => (name.type === 'String' ? name.value : name.name);

/** A value in the file. Each method that reads it throws BadInput, with its position, if it has another type. */
export class JsonValue {
  constructor(
    private readonly node: ValueNode,
    private readonly file: string,
    /** What a message calls it. */
    readonly name: string,
  ) {}

  get type(): ValueNode['type'] {
    return this.node.type;
  }

  error(problem: string): BadInput {
    const { line, column } = this.node.loc.start;
    return new BadInput(`${this.file}, line ${line}, column ${column}: ${problem}`);
  }

  entries(): [string, JsonValue][] {
    if (this.node.type !== 'Object') throw this.error(`${this.name} must be an object, in { }.`);
    return this.node.members.map((member) => [
      keyOf(member),
      new JsonValue(member.value, this.file, quoted(keyOf(member))),
    ]);
  }

  /** The value of the first of these keys that is given. Null and empty text count as not given. */
  get(...keys: string[]): JsonValue | undefined {
    const entries = this.entries();
    for (const key of keys) {
      const [found, twice] = entries.flatMap(([written, value]) =>
        normalizeWord(written) === normalizeWord(key) ? [value] : [],
      );
      if (twice) throw twice.error(`${twice.name} is given twice; keep one of them.`);
      if (found && !found.isBlank()) return found;
    }
    return undefined;
  }

  /** Unknown keys are ignored, so without this check a misspelling of one of `keys` would silently lose its value. */
  rejectMisspelledKeys(keys: readonly string[]): void {
    for (const [written, value] of this.entries()) {
      const meant = keys.find((key) => distance(normalizeWord(written).slice(0, 100), normalizeWord(key)) <= 2);
      if (meant && !this.get(meant) && normalizeWord(meant) !== normalizeWord(written))
        throw value.error(`unknown key ${value.name}; did you mean "${meant}"?`);
    }
  }

  /** A lone value is a list of one. */
  items(): JsonValue[] {
    if (this.node.type !== 'Array') return [this];
    return this.node.elements
      .map(({ value }) => new JsonValue(value, this.file, `an item of ${this.name}`))
      .filter((item) => !item.isBlank());
  }

  text(): string {
    if (this.node.type !== 'String' && this.node.type !== 'Number')
      throw this.error(`${this.name} must be text, in quotes.`);
    const text = String(this.node.value).replace(/\r\n?/g, '\n').normalize().trim();
    if (/[\0\p{Surrogate}]/u.test(text))
      throw this.error(`${this.name} has an escape that is no character; remove it.`);
    return text;
  }

  /** Undefined if it is no number, in quotes or out of them. */
  number(): number | undefined {
    if (this.node.type === 'Number') return this.node.value;
    return this.node.type === 'String' && /^-?\d+(\.\d+)?$/.test(this.text()) ? Number(this.text()) : undefined;
  }

  wholeNumber(min: number): number {
    const value = this.number();
    if (value !== undefined && Number.isSafeInteger(value) && value >= min) return value;
    throw this.error(`${this.name} must be a whole number, ${min} or more.`);
  }

  boolean(): boolean {
    const word =
      this.node.type === 'Boolean' || this.node.type === 'String' ? normalizeWord(String(this.node.value)) : '';
    if (word !== 'true' && word !== 'false') throw this.error(`${this.name} must be true or false.`);
    return word === 'true';
  }

  private isBlank(): boolean {
    return this.node.type === 'Null' || (this.node.type === 'String' && this.node.value.trim() === '');
  }
}

/** Takes comments and trailing commas, as editors do. */
export function readJson(text: string, file: string): JsonValue {
  const source = text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (source.trim() === '') throw new BadInput(`${file} is empty; write its JSON first.`);
  try {
    return new JsonValue(parse(source, { mode: 'jsonc', allowTrailingCommas: true }).body, file, 'the file');
  } catch (error) {
    if (error instanceof RangeError)
      throw new BadInput(`${file} is nested too deeply; check that it is the right file.`);
    const { line = 1, column = 1 } = error as { line?: number; column?: number };
    const reason = clip(oneLine(messageOf(error).replace(/\.? \(\d+:\d+\)$/, '')), 120);
    const remedy = /^\s*```/m.test(source)
      ? 'remove the Markdown fence'
      : 'check the commas, quotes and brackets there';
    throw new BadInput(`${file}, line ${line}, column ${column}: this is not valid JSON (${reason}); ${remedy}.`);
  }
}
