import { clipAtWord, oneLine, type Caveat } from '@slipway/contracts';
import { tokensOf, type SyntaxNode } from '@slipway/syntax';

/** A caveat in one version of a file. It counts only if the other version has none that it could have come from. */
export interface Sighting extends Caveat {
  /** The same for a sighting that was edited, within its file. */
  form: string;
  /** With `form`, the same for a sighting that was moved to another place or file. */
  code: string;
}

export type Found = Omit<Sighting, 'path'>;

export function sighting(kind: Caveat['kind'], node: SyntaxNode, form: string, text: string): Found {
  return { kind, line: node.line, text, form, code: tokensOf(node) };
}

/** Code, as a sentence quotes it. */
export function quote(code: string): string {
  const line = oneLine(code).replaceAll('`', "'");
  return `\`${clipAtWord(line, 80)}\``;
}

/** Each sighting of `before` accounts for one of `after`: the same where it was, then moved, then edited. */
export function addedSightings<Item extends Sighting>(before: readonly Sighting[], after: readonly Item[]): Item[] {
  const keys: ((found: Sighting) => string[])[] = [
    ({ path, form, code }) => [path, form, code],
    ({ form, code }) => [form, code],
    ({ path, form }) => [path, form],
  ];
  let [unused, added] = [before, [...after]];
  for (const keyOf of keys) {
    const waiting = new Map<string, Sighting[]>();
    for (const old of unused) {
      const key = JSON.stringify(keyOf(old));
      waiting.set(key, waiting.get(key) ?? []);
      waiting.get(key)?.push(old);
    }
    added = added.filter((found) => waiting.get(JSON.stringify(keyOf(found)))?.pop() === undefined);
    unused = [...waiting.values()].flat();
  }
  return added;
}
