// Every mutant of a change that is worth a run of the tests.
import type { Mutant } from '@slipway/contracts';
import {
  ancestors,
  contains,
  descendants,
  functionOf,
  isFunction,
  type Language,
  parse,
  type SourceFile,
  type SyntaxNode,
  testOnlyNodes,
} from '@slipway/syntax';
import { type FilePatch, newLinesOf } from './changed-lines';
import { describe } from './describe';
import { arithmeticEdits, compoundEdits, rangeEdits } from './edits/arithmetic';
import { argumentEdits, droppedCallEdits, fieldEdits, oppositeEdits } from './edits/calls';
import { boundaryEdits, chainEdits, comparisonEdits } from './edits/comparisons';
import { conditionEdits, filterEdits, operandEdits } from './edits/conditions';
import { type Edit, RANKS, type Rule } from './edits/edit';
import { booleanEdits, numberEdits, patternEdits, stringEdits } from './edits/literals';
import { declarationEdits, resultEdits } from './edits/results';
import { jumpEdits, statementEdits } from './edits/statements';
import { isMutableFile, isMutablePath } from './product-files';
import { isUnchecked } from './unchecked-code';

export interface Candidate extends Mutant {
  kind: Edit['kind'];
  /** The higher, the sooner it is tried. */
  rank: number;
  /** The same for all the candidates of one function. */
  scope: string;
  /** The first and the last line of a branch that the mutant never runs. */
  disables: [number, number] | null;
  /** The file's whole text, in which `code` takes the place of `start` to `end`. */
  source: string;
  language: Language;
  start: number;
  end: number;
  code: string;
}

const RULES: readonly Rule[] = [
  ...[conditionEdits, operandEdits, filterEdits, boundaryEdits, chainEdits, comparisonEdits],
  ...[arithmeticEdits, compoundEdits, rangeEdits, statementEdits, jumpEdits],
  ...[droppedCallEdits, oppositeEdits, argumentEdits, fieldEdits, resultEdits, declarationEdits],
  ...[booleanEdits, numberEdits, stringEdits, patternEdits],
];
/** The rest of what stands outside functions is wiring, tables and settings. */
const RULES_OUTSIDE_FUNCTIONS: readonly Rule[] = [numberEdits, patternEdits, operandEdits, boundaryEdits];

/** These edits leave every type as it is. The others can undo a narrowing, or leave a name unused. */
const KEEPS_TYPES = new Set<Edit['kind']>(['boundary', 'operator', 'off by one', 'pattern', 'opposite']);
const NO_TYPE_CHECK = '/* eslint-disable */\n// @ts-nocheck\n';

/**
 * The candidates of the changed files, best first. `read` gives a file's new text, or null if it is not to be mutated.
 * The same change always gives the same list.
 */
export async function findCandidates(
  files: readonly FilePatch[],
  read: (path: string) => Promise<string | null>,
): Promise<Candidate[]> {
  const candidates: Candidate[][] = [];
  for (const [path, lines] of newLinesOf(files)) {
    const source = lines.size > 0 && isMutablePath(path) ? await read(path) : null;
    const file = source === null ? null : await parse(path, source);
    if (source !== null && file && isMutableFile(file)) candidates.push(candidatesIn(file, source, lines));
  }
  return candidates.flat().sort((first, second) => second.rank - first.rank);
}

function candidatesIn(file: SourceFile, source: string, lines: ReadonlySet<number>): Candidate[] {
  const { path, language, root } = file;
  const firstNewLine = ({ line, endLine }: SyntaxNode): number | null => {
    for (let number = line; number <= endLine; number++) if (lines.has(number)) return number;
    return null;
  };
  const tests = testOnlyNodes(file);
  const mutable: SyntaxNode[] = [];
  descendants(root, (node) => {
    const enters = firstNewLine(node) !== null && !tests.some((test) => contains(test, node)) && !isUnchecked(node);
    if (enters) mutable.push(node);
    return enters;
  });

  const edits = mutable.flatMap((node) =>
    (functionOf(node) ? RULES : RULES_OUTSIDE_FUNCTIONS).flatMap((rule) => rule(node, language)),
  );
  return edits.flatMap((edit): Candidate[] => {
    const { kind, node, to, code = to, disables } = edit;
    const line = firstNewLine(edit.anchor ?? node);
    if (line === null) return [];
    const scope = `${path}:${ancestors(node).findLast(isFunction)?.line ?? 0}`;
    const place = { source, language, start: node.start, end: node.end, code };
    const branch: Candidate['disables'] = disables ? [disables.line, disables.endLine] : null;
    return [{ path, line, ...describe(source, edit), kind, rank: RANKS[kind], scope, disables: branch, ...place }];
  });
}

/** The text of the candidate's file, with its edit made. */
export function applyMutant({ source, language, kind, start, end, code }: Candidate): string {
  const mutated = source.slice(0, start) + code + source.slice(end);
  const needsNoCheck = (language === 'typescript' || language === 'tsx') && !KEEPS_TYPES.has(kind);
  return needsNoCheck ? mutated.replace(/^\uFEFF?(#!.*\r?\n)?/, `$&${NO_TYPE_CHECK}`) : mutated;
}
