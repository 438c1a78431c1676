// A call that is left out, is made to its opposite, or loses an argument.
import { fieldOf, functionOf, namedChildren } from '@slipway/syntax';
import { callOf, mentions } from '../shapes';
import { opposites, type Rule } from './edit';

/** Each gives a value of the type that it is given. */
const TIDYING_METHOD =
  /^(trim(Start|End|_start|_end)?|[lr]?strip|lower|upper|casefold|to(Lower|Upper)Case|abs|filter|toSorted|toReversed)$/;
const TIDYING_FUNCTION = /^(abs|sorted|reversed|Math\.(abs|round|trunc)|(strings|bytes)\.(To(Low|Upp)er|Trim\w*))$/;
const OPPOSITES = opposites(`
  min:max Min:Max any:all some:every anyMatch:allMatch floor:ceil Floor:Ceil startsWith:endsWith startswith:endswith
  starts_with:ends_with HasPrefix:HasSuffix indexOf:lastIndexOf Index:LastIndex is_some:is_none is_ok:is_err
  checked_add:checked_sub saturating_add:saturating_sub wrapping_add:wrapping_sub strip_prefix:strip_suffix`);
const GLOBAL_IN_PYTHON = /^(min|max|any|all)$/;

export const droppedCallEdits: Rule = (node, language) => {
  const call = callOf(node);
  if (call === null || node.parent?.type === 'expression_statement') return [];
  const { callee, name, receiver, args } = call;
  const [first] = args;
  if (first && TIDYING_FUNCTION.test(callee) && /^[\w.]+([([].*[)\]])?$/.test(first.text)) {
    // Go refuses an import that has lost its last use.
    const type = callee.startsWith('bytes') ? '[]byte' : 'string';
    const code = language === 'go' ? `func(v ${type}) ${type} { _ = ${callee}; return v }(${first.text})` : first.text;
    return [{ kind: 'dropped call', node, to: first.text, code, anchor: name }];
  }
  if (!receiver || !TIDYING_METHOD.test(name.text) || /^([A-Z]\w*|np|math)$/.test(receiver.text)) return [];
  if (language === 'go' || (language === 'rust' && name.text === 'filter')) return [];
  return [{ kind: 'dropped call', node, to: receiver.text, anchor: name }];
};

export const oppositeEdits: Rule = (node, language) => {
  const call = callOf(node);
  const to = OPPOSITES.get(call?.name.text ?? '');
  if (call === null || to === undefined || /^(Promise|this|self)$/.test(call.receiver?.text ?? '')) return [];
  // A function of the repository's own may have no opposite.
  const isKnown =
    language === 'go'
      ? /^(strings|bytes|math)\./.test(call.callee)
      : call.receiver !== undefined ||
        call.callee.includes('cmp::') ||
        (language === 'python' && GLOBAL_IN_PYTHON.test(to));
  return isKnown ? [{ kind: 'opposite', node: call.name, to }] : [];
};

/** A Python option that is not passed on. A constant is left alone, since it may be the default. */
export const argumentEdits: Rule = (node) => {
  const value = node.type === 'keyword_argument' ? fieldOf(node, 'value') : undefined;
  if (!value || !/^(identifier|attribute)$/.test(value.type) || namedChildren(node.parent).length < 2) return [];
  return [{ kind: 'argument', node: value, to: 'None' }];
};

/** A field of a JavaScript object or a Go struct that is not filled in. */
export const fieldEdits: Rule = (node, language) => {
  const value = namedChildren(node)[1];
  if (!value || !/^[a-z]\w*(\.\w+)*$/.test(value.text) || /^(nil|null|undefined|true|false)$/.test(value.text))
    return [];
  if (node.type === 'pair' && language !== 'python') return [{ kind: 'argument', node: value, to: 'undefined' }];
  const comma = node.parent?.children.find(({ start }) => start === node.end);
  if (node.type !== 'keyed_element' || comma?.type !== ',') return [];
  // Go lets a parameter go unused, but no variable or import.
  const signature = functionOf(node)?.children.filter(({ field }) => field === 'parameters' || field === 'receiver');
  if (!signature?.some(({ text }) => mentions(text, value.text.split('.')[0] ?? ''))) return [];
  return [{ kind: 'argument', node: { ...node, end: comma.end }, to: '' }];
};
