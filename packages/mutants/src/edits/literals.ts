// A wrong boolean, number, string or pattern.
import { ancestors, functionOf, isScript, isString, type SyntaxNode } from '@slipway/syntax';
import { binaryOf, callOf, isInLoopHead, isInteger, oneOf } from '../shapes';
import { type Edit, literal, type Rule } from './edit';

const isBoolean = oneOf('true false boolean_literal');
const isCase = oneOf('switch_case switch_label expression_case match_pattern case_pattern or_pattern');
const isList = oneOf('expression_list arguments argument_list');
const isConstant = oneOf('variable_declarator const_spec const_item assignment');

/** Their numbers are a base, of which few are valid, and sizes in bits. */
const CONVERSION = /^(parse|format|append)(u?int|float|long)$|^(int|toString|from_str_radix)$/i;
const MATCHING = /^(starts_?with|ends_?with|has(prefix|suffix)|equals\w*|contains|includes|split|join|index(of)?)$/i;

function ownerOf(node: SyntaxNode): SyntaxNode | null {
  return isList(node.parent) ? (node.parent?.parent ?? null) : node.parent;
}

export const booleanEdits: Rule = (node, language) => {
  if (!isBoolean(node) || isInLoopHead(node)) return [];
  const owner = ownerOf(node);
  // The values of a map that serves as a set are never read, and Rust wants both arms of a match.
  if (/^\w+\[.*\] = true$/.test(owner?.text ?? '') || /pattern/.test(owner?.type ?? '')) return [];
  return [{ kind: 'boolean', node, to: literal(node.text.toLowerCase() !== 'true', language) }];
};

export const numberEdits: Rule = (node) => {
  if (!isInteger(node) || !/^(0|[1-9]\d{0,8})$/.test(node.text)) return [];
  const owner = ownerOf(node);
  const operator = binaryOf(owner)?.operator.text ?? '';
  // Other rules edit these. A negative number is mostly a mark, for which any other would do.
  if (/^[<>]=?$/.test(operator) || (operator !== '' && Number(node.text) < 2) || /^unary/.test(owner?.type ?? ''))
    return [];
  if (/pattern|field_expression|array_expression/.test(owner?.type ?? '') || isCase(owner)) return [];
  const call = callOf(owner);
  if (call && CONVERSION.test(call.name.text)) {
    const isBase = call.args[1] === node && /^(parse(u?int|long)|int|from_str_radix)$/i.test(call.name.text);
    return isBase ? [{ kind: 'number', node, to: node.text === '10' ? '16' : '10' }] : [];
  }
  // What a comparator returns counts only by its sign.
  if (node.text === '1' && /^return/.test(owner?.type ?? '') && /return -1/.test(functionOf(node)?.text ?? ''))
    return [];
  if (!functionOf(node) && (!isConstant(owner) || ancestors(node).some(({ type }) => type === 'class_definition')))
    return [];
  // Downwards, so that it still fits its type.
  const value = Number(node.text);
  return [{ kind: 'number', node, to: String(value < 2 ? value + 1 : value - 1) }];
};

/** Only a word or a sign that the code looks for or gives back. The wording of a sentence is not behaviour. */
export const stringEdits: Rule = (node) => {
  if (!isString(node) || !/^(["'])[^\s"'{}$]*\1$/.test(node.text)) return [];
  const owner = ownerOf(node);
  const isCompared = /^(===?|!==?)$/.test(binaryOf(owner)?.operator.text ?? '');
  // TypeScript refuses a comparison with what `typeof` never gives.
  if (isCompared && owner?.text.includes('typeof ')) return [];
  const isUsed =
    isCompared || isCase(owner) || /^return/.test(owner?.type ?? '') || MATCHING.test(callOf(owner)?.name.text ?? '');
  if (!isUsed) return [];
  return [{ kind: isCase(owner) ? 'branch' : 'string', node, to: `${node.text.slice(0, -1)}X${node.text.slice(-1)}` }];
};

/** A regular expression without one of its anchors. */
export const patternEdits: Rule = (node, language) => {
  const call = callOf(ownerOf(node))?.callee ?? '';
  const isPattern = isScript(language)
    ? node.type === 'regex'
    : isString(node) && /^(re\.|regexp\.|Regex::new)/.test(call);
  if (!isPattern) return [];
  const edits = [node.text.replace(/(?<![\\*])\$(?=(\/\w*|["'`])$)/, '')];
  // Python's `match` is anchored at the start as it is.
  if (language !== 'python') edits.push(node.text.replace(/(?<=^r?[/"`])\^(?!\(?\.[*+]|[*/])/, ''));
  const isEdit = (to: string): boolean => to !== node.text && !to.startsWith('//') && !call.endsWith('fullmatch');
  return edits.filter(isEdit).map((to): Edit => ({ kind: 'pattern', node, to }));
};
