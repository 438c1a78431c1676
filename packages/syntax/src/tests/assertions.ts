import { isScript, type Language } from '../languages';
import { fieldOf, type SyntaxNode } from '../node';
import { chainOf, isCall } from './calls';
import { isExpectedOutput } from './tokens';

const ASSERTS = /^(_?(debug_|prop_)?assert|expect|verify)|^(should|fail)$/i;
/** What the `t` of tape, ava and node:test does besides asserting. */
const NO_CHECK =
  /^(plan|end|pass|log|comment|diagnostic|test|skip|todo|runOnly|timeout|teardown|mock|context|before|after)/;

function asserts(chain: readonly string[], language: Language): boolean {
  if (chain.some((name) => ASSERTS.test(name))) return true;
  const [first = '', second = ''] = chain;
  const last = chain.at(-1) ?? '';
  if (isScript(language)) return /^(s?t\d?|tap)$/.test(first) && second !== '' && !NO_CHECK.test(second);
  if (language === 'python') return /^(raises|warns|deprecated_call)$/.test(last);
  if (language === 'rust') return /^(panic|unreachable|unwrap|unwrap_err)$/.test(last);
  if (language !== 'go') return false;
  // `err.Error()` and `fmt.Errorf(…)` report nothing.
  const reports = /^(t\w?|[bcfs]|suite)$/.test(first) && /^((Error|Fatal)f?|Fail(Now)?)$/.test(last);
  return reports || /^(require|panic)$/i.test(first) || second === 'Require';
}

/**
 * Whether `node` is there to fail a test: `expect(a).toBe(b)`, `t.Errorf(…)`, an `assert`, a `throw` and the like.
 * It goes by names, and of a chain only the whole is one.
 */
export function isAssertion(node: SyntaxNode, language: Language): boolean {
  if (/^(assert|throw|raise)_statement$/.test(node.type)) return true;
  if (language === 'go' && isExpectedOutput(node)) return true;
  const isLink = /^(function|object|operand)$/.test(node.field ?? '') || node.parent?.type === 'field_expression';
  if (isCall(node)) return !isLink && asserts(chainOf(node), language) && !isMatcher(node);
  // Chai's `expect(a).to.be.true` and `a.should.be.ok` end without a call.
  const isStatement = node.type === 'member_expression' && node.parent?.type === 'expression_statement';
  return isStatement && chainOf(node).some((name) => /^(expect|should)$/.test(name));
}

/** `expect.any(Number)` describes a value, and checks nothing by itself. */
function isMatcher(call: SyntaxNode): boolean {
  return /^expect\.(any|not\.|\w+(Containing|Matching)|closeTo|extend)/.test(fieldOf(call, 'function')?.text ?? '');
}
