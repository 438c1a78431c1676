// A wrong value that is returned or kept. It shows whether any test looks at a line that has no finer edit.
import {
  fieldOf,
  functionOf,
  isFunction,
  isScript,
  isString,
  namedChildren,
  type Language,
  type SyntaxNode,
} from '@slipway/syntax';
import { binaryOf, isReturn } from '../shapes';
import { type Edit, negated, type Rule } from './edit';

const MAX_LINES = 8;
const INTEGER = /^(u?int\d*|[iu](8|16|32|64|128|size)|long|float(32|64)?|double)$/;
const CONSTANT = /^(-?\d[\w.]*|true|false|null|nil|None|undefined|NotImplemented)$/i;
const EMPTY_IN_RUST: [RegExp, string][] = [
  [/^Option</, 'None'],
  [/^String$/, 'String::new()'],
  [/^Vec</, 'Vec::new()'],
  [/\bfmt::Result$/, 'Ok(())'],
];

/** Whether `node` is the expression with which a Rust function, or a branch at its end, ends. */
function isTail(node: SyntaxNode): boolean {
  const above = node.parent;
  if (above === null) return false;
  if (above.type === 'function_item') return node.field === 'body';
  if (above.type === 'block') return namedChildren(above).at(-1) === node && !node.text.endsWith(';') && isTail(above);
  const isBranch =
    /^(consequence|alternative)$/.test(node.field ?? '') || (above.type === 'match_arm' && node.field === 'value');
  const passesOn =
    /^(else_clause|match_block|unsafe_block|expression_statement)$/.test(above.type) || node.type === 'match_block';
  return (isBranch || passesOn) && isTail(above);
}

function wrongValue(node: SyntaxNode, type: string, language: Language): Pick<Edit, 'to' | 'code'> | null {
  const { text } = node;
  const operand = binaryOf(node) || /\?|\bas\b/.test(text) ? `(${text})` : text;
  if (/^bool(ean)?$/.test(type)) return binaryOf(node) ? null : { to: negated(text, language) };
  if (INTEGER.test(type)) return { to: `${operand} + 1` };
  if (language === 'python') return { to: 'None' };
  if (isScript(language)) return { to: 'undefined' };
  if (language === 'java') return /^([A-Z]|\w+\[)/.test(type) ? { to: 'null' } : null;
  if (language === 'go') {
    if (type === 'string') return { to: `${operand} + "X"` };
    // What only hands on another call's error is no logic of its own.
    const isNewError =
      type === 'error' && /^(fmt\.Errorf|errors\.New|&|[eE]rr[A-Z])/.test(text) && !/\berr\b/.test(text);
    return isNewError ? { to: 'nil', code: `func(error) error { return nil }(${text})` } : null;
  }
  return wrongInRust(node, type, operand);
}

function wrongInRust(node: SyntaxNode, type: string, operand: string): Pick<Edit, 'to' | 'code'> | null {
  const { text } = node;
  if (type === '') return node.type === 'call_expression' ? { to: '()', code: `if false { ${text} }` } : null;
  if (/^f(32|64)$/.test(type)) return { to: `${operand} + 1.0` };
  const to = EMPTY_IN_RUST.find(([pattern]) => pattern.test(type))?.[1] ?? text;
  return to === text ? null : { to, code: `if false { ${text} } else { ${to} }` };
}

function resultTypesOf(scope: SyntaxNode | undefined): string[] {
  const result = fieldOf(scope, 'result') ?? fieldOf(scope, 'return_type') ?? fieldOf(scope, 'type');
  if (result?.type !== 'parameter_list') return [result?.text.replace(/^:\s*/, '') ?? ''];
  return namedChildren(result).flatMap((one) => {
    const names = one.children.filter(({ field }) => field === 'name');
    return Array<string>(Math.max(1, names.length)).fill(fieldOf(one, 'type')?.text ?? '');
  });
}

/** The expression that is all of an arrow function with a name. A callback's is part of its caller's line. */
function isArrowResult({ field, type, parent }: SyntaxNode): boolean {
  const isNamed = parent?.type === 'arrow_function' && /^(value|right)$/.test(parent.field ?? '');
  return isNamed && field === 'body' && type !== 'statement_block';
}

function returnedBy(node: SyntaxNode, language: Language): SyntaxNode[] {
  if (language === 'rust' && functionOf(node)?.type !== 'function_item') return [];
  if (isArrowResult(node)) return [node];
  if (isReturn(node)) return namedChildren(node).flatMap((one) => (language === 'go' ? namedChildren(one) : [one]));
  const isValue = /^(call|binary|field|unary|type_cast|index)_expression$|^identifier$/.test(node.type);
  return language === 'rust' && isValue && isTail(node) ? [node] : [];
}

export const resultEdits: Rule = (node, language) => {
  const values = returnedBy(node, language);
  const types = resultTypesOf(functionOf(node));
  if (values.length !== types.length || node.endLine - node.line >= MAX_LINES) return [];
  // Callers do not look at what comes with an error.
  const fails = types.at(-1) === 'error' && values.at(-1)?.text !== 'nil';
  return values.flatMap((value, index): Edit[] => {
    if (CONSTANT.test(value.text) || isString(value) || (fails && index < values.length - 1)) return [];
    const wrong = wrongValue(value, types[index] ?? '', language);
    // A call whose result nobody needs is often returned only to leave the function.
    const isCallWithoutResult = /^(void|None|Promise<void>)$/.test(types[index] ?? '');
    return wrong && !isCallWithoutResult ? [{ kind: 'result', node: value, ...wrong }] : [];
  });
};

/** A JavaScript or Java variable that does not get its value. */
export const declarationEdits: Rule = (node, language) => {
  const value = node.type === 'variable_declarator' ? fieldOf(node, 'value') : undefined;
  if (!value || isFunction(value) || CONSTANT.test(value.text) || value.endLine - value.line >= MAX_LINES) return [];
  const wrong = wrongValue(value, fieldOf(node.parent, 'type')?.text ?? '', language);
  return wrong ? [{ kind: 'value', node: value, ...wrong }] : [];
};
