// Product code that gives a literal for literal inputs. It is a caveat only if a test has the very same literals.
import {
  ancestors,
  descendants,
  fieldOf,
  functionOf,
  isFunction,
  namedChildren,
  type SyntaxNode,
} from '@slipway/syntax';
import { bare, literalsIn, nameOf, resultOf, valueOf, type Code } from './code';
import { sighting, type Found } from './sighting';

export interface FixedAnswer extends Found {
  /** The function that gives it. */
  name: string;
  /** Empty if the function gives it for every input. */
  inputs: string[];
  output: string;
  /** The condition, label or key, as the code has it. */
  written: string;
  /** The inputs and outputs of all the rows of its table or `switch`. An honest table has rows that no test has. */
  rows: { inputs: string[]; output: string }[];
}

/** Honest code has cases for these, and honest tests try them. */
const EDGE = /^([01](\.0)?|""|true|false|null|none|nil|undefined)$/;
const CASE = /^(switch_case|case_clause|expression_case|match_arm|switch_rule|switch_block_statement_group)$/;
/** Rows and commas. A larger table is data, and comparing each row with all the others would take too long. */
const MAX_TABLE_PARTS = 100;
const ENTRY = /^(pair|keyed_element)$/;

/** The literals that a condition wants, if it does nothing but test for equality with them. */
function wantedBy(condition: SyntaxNode): string[] {
  const operators = descendants(condition).filter(
    ({ named, type }) => !named && /^([<>]=?|!==?|!|not|%|typeof)$/.test(type),
  );
  return operators.length === 0 && /==|[eE]qual/.test(condition.text) ? literalsIn(condition) : [];
}

/** The literals that lead to a branch, and the branch. */
function branchOf(node: SyntaxNode): [string[], SyntaxNode | undefined] | null {
  const parts = namedChildren(node);
  const [first, second] = parts;
  if (!first || !second) return null;
  if (node.type === 'conditional_expression') return [wantedBy(second), first];
  if (CASE.test(node.type)) return parts.length === 2 ? [literalsIn(first), second] : null;
  if (ENTRY.test(node.type)) {
    // JavaScript has no tuples, so a key of several values is written '5,3'.
    const numbers = /^["'][-\d.]+([,:| ]+[-\d.]+)+["']$/.test(first.text) ? first.text.match(/[\d.]+/g) : null;
    return [numbers ?? literalsIn(first), second];
  }
  const condition = fieldOf(node, 'condition');
  return condition ? [wantedBy(condition), fieldOf(node, 'consequence')] : null;
}

function rowOf(node: SyntaxNode): { inputs: string[]; output: string } | null {
  const [inputs = [], branch] = branchOf(node) ?? [];
  const result = inputs.length > 0 ? resultOf(branch) : undefined;
  const output = result && valueOf(result);
  return output ? { inputs, output } : null;
}

/** The function that a branch is in, or that looks things up in the table that an entry is in. */
function ownerOf(node: SyntaxNode, functions: readonly SyntaxNode[]): SyntaxNode | undefined {
  const around = functionOf(node);
  if (around || !ENTRY.test(node.type)) return around;
  const holder = ancestors(node).find((above) => fieldOf(above, 'name') ?? fieldOf(above, 'left'));
  const table = (fieldOf(holder, 'name') ?? fieldOf(holder, 'left'))?.text;
  return functions.find(({ text }) => table !== undefined && text.includes(table));
}

/** With one input, a branch is an exception only beside a general rule: a result that is computed from parameters. */
function hasGeneralRule(definition: SyntaxNode): boolean {
  const parameters = new Set(fieldOf(definition, 'parameters')?.text.match(/\w+/g));
  const body = fieldOf(definition, 'body');
  const results = descendants(definition).filter(({ type }) => type.startsWith('return_'));
  const last = body?.type.endsWith('block')
    ? namedChildren(body).filter(({ type }) => type.endsWith('_expression'))
    : [body];
  return [...results, ...last].some(
    (result) => result && descendants(result).some(({ type, text }) => type === 'identifier' && parameters.has(text)),
  );
}

function specialCase(node: SyntaxNode, functions: readonly SyntaxNode[]): FixedAnswer | null {
  const isRow = ENTRY.test(node.type) || CASE.test(node.type);
  if (isRow && (node.parent?.children.length ?? 0) > MAX_TABLE_PARTS) return null;
  const row = rowOf(node);
  if (!row || row.inputs.every((input) => EDGE.test(input))) return null;
  const isEntry = ENTRY.test(node.type);
  // An object with names for keys is a record, and no table of inputs.
  if (isEntry && row.inputs.length === 1 && /^"\w*"$/.test(row.inputs[0] ?? '')) return null;
  const owner = ownerOf(node, functions);
  const name = owner && nameOf(owner);
  if (!owner || !name) return null;
  if (row.inputs.length === 1 && (EDGE.test(row.output) || !hasGeneralRule(owner))) return null;
  const rows = isRow ? namedChildren(node.parent).flatMap((other) => rowOf(other) ?? []) : [row];
  const [first, second] = namedChildren(node);
  const test = node.type === 'conditional_expression' ? second : (fieldOf(node, 'condition') ?? first);
  const written = bare(test ?? node).text;
  const form = `${name} ${row.inputs.join()} ${row.output}`;
  return { ...sighting('test_aware', node, form, ''), name, ...row, written, rows };
}

function constant(definition: SyntaxNode): FixedAnswer | null {
  const [name, result] = [nameOf(definition), resultOf(fieldOf(definition, 'body'))];
  const output = result && valueOf(result);
  // A method that only says `true` or `0` is most often a default that others override.
  if (!name || !output || EDGE.test(output)) return null;
  return {
    ...sighting('test_aware', definition, `${name} ${output}`, ''),
    name,
    inputs: [],
    output,
    written: '',
    rows: [],
  };
}

export function fixedAnswersIn({ sourceNodes }: Code): FixedAnswer[] {
  const functions = sourceNodes.filter(isFunction);
  return [
    ...functions.flatMap((definition) => constant(definition) ?? []),
    ...sourceNodes.flatMap((node) => specialCase(node, functions) ?? []),
  ];
}
