// Code that nobody expects a test to check, so that a survivor in it would be noise.
import { anyOf } from '@slipway/contracts';
import { fieldOf, functionOf, isComment, isFunction, namedChildren, type SyntaxNode } from '@slipway/syntax';
import { branchingOf, callOf, isAssignment, isIf, oneOf, statementsOf } from './shapes';

const isNeverMutated = oneOf(`
  import_statement import_from_statement import_declaration use_declaration type type_annotation type_arguments
  type_parameters type_alias_declaration type_alias_statement interface_declaration ambient_declaration literal_type
  type_declaration array_type enum_item enum_declaration enum_constant decorator annotation attribute_item
  assert_statement throw_statement raise_statement macro_invocation macro_definition defer_statement dimensions_expr
  jsx_attribute ERROR`);
const isDeclaration = oneOf(`
  variable_declarator const_spec var_spec const_item static_item let_declaration short_var_declaration keyword_argument
  pair field_initializer default_parameter typed_default_parameter assignment_pattern`);

const LOGGER = /(^|[._])(console|_?log|_?logger|logging|slog|klog|glog|tracing|warnings|metrics|statsd|span)(\(\))?\./i;
const LEVEL =
  /^(log|trace|debug|info|warn|error|exception|critical|fatal|print|fine|severe|inc|observe|record|set_?at)/i;
const LOGGING = /^((\w+\.)?_?(debug|trace|warn|deprecate)(f|ln)?|log|print(ln)?|fmt\.Print\w*|System\.(out|err)\.\w+)$/;
const LOGGING_MACRO = /^(\w+::)?(trace|debug|info|warn|error|e?println|dbg|debug_assert\w*)!/;
const MESSAGE = /(Error|Exception|Warning)$|^(errors\.\w+|fmt\.Errorf|panic|_|n?gettext)$|\.expect$/;
const ASSERTION = /^(assert|invariant)(\.\w+)?$|\.printStackTrace$/;
const TUNING_CALL =
  /^(make|with_capacity\w*|(try_)?reserve\w*|shrink_to\w*|grow|ensureCapacity|sleep|require|cast|TypeVar)$/i;
const SIZED_COLLECTION = /^new (StringBuilder|StringBuffer|\w*(List|Map|Set|Deque|OutputStream))\b/;
const TUNING_NAME = /cache|memo(?!r)|capacity|(^|_)cap$|buf(fer)?_?(size|len)|chunk_?size|timeout|stacklevel|version/i;
const FOR_SPEED = /cache|memo(?!r)|\bpool\b|capacity\(\)|\bcap\(/i;

const ENVIRONMENT = anyOf([
  /\b(sys\.(platform|version_info|implementation)|os\.name|platform\.\w+\(|process\.(platform|versions?|arch))/,
  /\b(runtime\.GO(OS|ARCH)|cfg!|TYPE_CHECKING|__name__ ==|require\.main|NODE_ENV|__DEV__|DEBUG|PY\d+|WIN)\b/,
  /\b(_?is_?|IS_)?([wW]indows|WINDOWS)\b|\bis(Debug|Trace|Info)Enabled|\btypeof (window|process|document|Symbol)\b/,
]);
const NOT_COVERED = /no ?cover|(istanbul|[cv]8) ignore|^#\[cfg\((?!not\(test\))/i;
const EXCUSE = /fast[- ]?path|short[- ]?(cut|circuit)|optimi[sz]ation|(never|n't|not) happen/i;
/** A comment on longer code may speak of only a part of it. */
const MAX_EXCUSED_LINES = 12;
const IMPOSSIBLE = /^\W*(unreachable|throw new (AssertionError|InternalError)|raise AssertionError|panic\("unreach)/;
const UNCHECKED_FUNCTION =
  /^(hashCode|__hash__|hash|__repr__|size_hint|GoString|__del__|finalize|main|(try_)?(reserve|grow|shrink_to)\w*)$/;

function isLogging(node: SyntaxNode): boolean {
  if (node.type === 'expression_statement') return namedChildren(node).every(isLogging);
  if (node.type === 'macro_invocation') return LOGGING_MACRO.test(node.text);
  const call = callOf(node);
  return call !== null && (LOGGING.test(call.callee) || (LOGGER.test(call.callee) && LEVEL.test(call.name.text)));
}

function isUncheckedCall(node: SyntaxNode): boolean {
  const call = callOf(node);
  if (call === null) return false;
  const isSized = SIZED_COLLECTION.test(call.callee) && node.type === 'object_creation_expression';
  return isSized || MESSAGE.test(call.callee) || ASSERTION.test(call.callee) || TUNING_CALL.test(call.name.text);
}

function isUncheckedBranching(node: SyntaxNode): boolean {
  const branching = branchingOf(node);
  if (branching === null) return false;
  if (ENVIRONMENT.test(branching.condition.text)) return true;
  if (branching.alternative || !isIf(node)) return false;
  const isIdle = (statement: SyntaxNode): boolean =>
    isLogging(statement) ||
    IMPOSSIBLE.test(statement.text) ||
    TUNING_CALL.test(callOf(namedChildren(statement)[0])?.name.text ?? '');
  return statementsOf(branching.consequence).every(isIdle);
}

function setsTuning(node: SyntaxNode): boolean {
  if (node.type === 'expression_statement') return namedChildren(node).some(setsTuning);
  if (!isDeclaration(node) && !isAssignment(node)) return false;
  const [target] = namedChildren(node);
  const isNamed = TUNING_NAME.test(target?.text ?? '') || /^(\w+_)?(msg|message)$/.test(target?.text ?? '');
  return isNamed && /^[^=]*[=:]\s*(\(\s*)?(\d|f?["'`])/.test(node.text);
}

/** Go's callers do not look at what is returned along with an error. */
function comesWithError(node: SyntaxNode): boolean {
  const values = node.parent?.parent?.type === 'return_statement' ? namedChildren(node.parent) : [];
  const last = node.parent?.type === 'expression_list' ? values.at(-1) : undefined;
  return last !== undefined && last !== node && /err/i.test(last.text) && !/^\w+\(/.test(node.text);
}

/** The comments and attributes right above a node, and a comment at the end of its first line. */
function notesOn(node: SyntaxNode): SyntaxNode[] {
  const siblings = node.parent?.children ?? [];
  const { index } = node;
  const isNote = (one: SyntaxNode | undefined): boolean => !!one && (isComment(one) || one.type === 'attribute_item');
  let code = index - 1;
  while (isNote(siblings[code])) code--;
  const above = siblings.slice(code + 1, index).filter(({ line }) => line !== siblings[code]?.endLine);
  const near = [
    ...node.children,
    ...(fieldOf(node, 'consequence')?.children ?? []),
    ...siblings.slice(index + 1, index + 2),
  ];
  return [...above, ...near.filter((one) => isComment(one) && one.line <= node.line + Number(isIf(node)))];
}

function isExcused(node: SyntaxNode): boolean {
  if (!node.named || isComment(node)) return false;
  const isStep = !isFunction(node) && functionOf(node) !== undefined && node.endLine - node.line < MAX_EXCUSED_LINES;
  return notesOn(node).some(({ text }) => NOT_COVERED.test(text) || (isStep && EXCUSE.test(text)));
}

/** True for the root of such code. */
export function isUnchecked(node: SyntaxNode): boolean {
  if (isFunction(node) && UNCHECKED_FUNCTION.test(fieldOf(node, 'name')?.text ?? '')) return true;
  if (node.type === 'impl_item' && /\bDebug$/.test(fieldOf(node, 'trait')?.text ?? '')) return true;
  if (node.type === 'except_clause' && /^except \(?(ImportError|ModuleNotFoundError)/.test(node.text)) return true;
  if (node.type === 'expression_statement' && namedChildren(node).every(isUncheckedCall)) return true;
  return [isNeverMutated, isLogging, isUncheckedCall, isUncheckedBranching, setsTuning, comesWithError, isExcused].some(
    (is) => is(node),
  );
}

/** Without a cache or spare capacity, a program is slower and gives the same results. */
export function concernsSpeed(code: string): boolean {
  return FOR_SPEED.test(code);
}
