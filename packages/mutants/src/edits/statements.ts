// A statement that is left out, and a loop that ends too soon.
import {
  ancestors,
  descendants,
  fieldOf,
  functionOf,
  isFunction,
  namedChildren,
  type Language,
  type SyntaxNode,
} from '@slipway/syntax';
import { callOf, headOf, isAssignment, isBlock, isLoop, mentions, oneOf } from '../shapes';
import { concernsSpeed } from '../unchecked-code';
import type { Edit, Rule } from './edit';

const MAX_LINES = 8;

const isStatement = oneOf('expression_statement assignment_statement inc_statement dec_statement delete_statement');
const isWrapper = oneOf('expression_statement await_expression try_expression');
const isStep = oneOf('update_expression inc_statement dec_statement');
const isDeclarator = oneOf('variable_declarator let_declaration');

/** A test in one process sees nothing of these. */
const HOUSEKEEPING = /^(close|flush|sync|dispose|free|drop|forget|release|r?(un)?lock|unref|gc|super|__init__)$/i;
const EMPTY_VALUE = /^(null|nil|None|undefined|false|False|0|""|'')$/;

function effectOf(node: SyntaxNode): SyntaxNode {
  const [inner] = isWrapper(node) ? namedChildren(node) : [];
  return inner ? effectOf(inner) : node;
}

/** Whether the end of a loop may depend on this step. An endless loop shows nothing, and takes long to show it. */
export function drivesLoop(effect: SyntaxNode): boolean {
  const call = callOf(effect);
  const target = (call ? call.receiver : namedChildren(effect)[0])?.text;
  const dependsOnIt = (loop: SyntaxNode): boolean => {
    const head = headOf(loop);
    if (loop.type === 'loop_expression' || /^(for|while \(?true\)?( :)?)$/i.test(head)) return call === null;
    return target !== undefined && !/^for .*\b(in|range)\b/.test(head) && mentions(head, target);
  };
  return ancestors(effect).some((above) => (isLoop(above) || above.type === 'loop_expression') && dependsOnIt(above));
}

/** Java and Rust refuse a variable, and Java a final field, that may not have been given a value. */
function givesFirstValue(assignment: SyntaxNode, language: Language): boolean {
  if (language !== 'java' && language !== 'rust') return false;
  const name = fieldOf(assignment, 'left')?.text.replace(/^this\./, '');
  const lacksValue = (node: SyntaxNode): boolean =>
    isDeclarator(node) && !fieldOf(node, 'value') && (fieldOf(node, 'name') ?? fieldOf(node, 'pattern'))?.text === name;
  const scope = functionOf(assignment);
  const fields = scope?.parent?.children.filter(
    ({ type, text }) => type === 'field_declaration' && /\bfinal\b/.test(text),
  );
  return [...(scope ? [scope] : []), ...(fields ?? [])].some((root) => descendants(root).some(lacksValue));
}

function kindOf(effect: SyntaxNode, language: Language): Edit['kind'] | null {
  const call = callOf(effect);
  if (call) return HOUSEKEEPING.test(call.name.text) || call.callee === 'panic' ? null : 'statement';
  if (isStep(effect) || /^(del|delete|yield|write(ln)?!)\W/.test(effect.text)) return 'statement';
  const [left, right] = [fieldOf(effect, 'left'), fieldOf(effect, 'right')];
  if (!isAssignment(effect) || !left || !right || /^[_, ]+$/.test(left.text)) return null;
  if (givesFirstValue(effect, language)) return null;
  const scope = functionOf(effect);
  const isConstructor = scope?.type === 'constructor_declaration' || fieldOf(scope, 'name')?.text === 'constructor';
  if (isConstructor && EMPTY_VALUE.test(right.text)) return null;
  // Python has no declarations, and fails at once without a variable's first assignment.
  const before = scope?.text.slice(0, effect.start - scope.start) ?? '';
  return effect.type === 'assignment' && /^[\w, ]+$/.test(left.text) && !mentions(before, left.text)
    ? 'value'
    : 'statement';
}

function nothingFor(node: SyntaxNode, language: Language): string {
  if (language === 'python') return 'pass';
  if (language === 'go' || language === 'rust') return `if false { ${node.text} }`;
  // Without semicolons, the lines above and below could become one statement.
  return isBlock(node.parent) && node.text.endsWith(';') ? '' : '{}';
}

export const statementEdits: Rule = (node, language) => {
  // The parts of a Go loop's or condition's head are statements too, and so are the arms of a Java switch expression.
  const isPart =
    (node.field !== null && !/^(body|consequence|alternative)$/.test(node.field)) ||
    node.parent?.type === 'switch_rule';
  if (!isStatement(node) || isPart || node.endLine - node.line >= MAX_LINES) return [];
  const effect = effectOf(node);
  const kind = kindOf(effect, language);
  if (kind === null || drivesLoop(effect) || concernsSpeed(node.text.split(/[=(]/)[0] ?? '')) return [];
  if (descendants(node).some((inner) => isFunction(inner) && inner.endLine > inner.line)) return [];
  return [{ kind, node, to: '', code: nothingFor(node, language) }];
};

/** The other way round, a search that goes on after its hit often gives the same result. */
export const jumpEdits: Rule = (node) => {
  const [keyword, label] = node.children;
  if (!/^continue_(statement|expression)$/.test(node.type) || !keyword || label?.named) return [];
  // There, `break` would leave only the switch.
  const nearest = ancestors(node).find(({ type }) => /switch|select|for_|while_|do_/.test(type));
  return /switch|select/.test(nearest?.type ?? '') ? [] : [{ kind: 'jump', node: keyword, to: 'break' }];
};
