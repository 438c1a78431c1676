import { chainOf, descendants, isAssertion, isCall, type Language, type SyntaxNode, tokensOf } from '@slipway/syntax';

/** The tokens of an assertion about constants, such as `expect(true).toBe(true)` or `assert True`. */
const TRUISM = /^(?:[\w.! ]+\( (true|\d)(?: , \1)? \)(?: \. \w+ \( (?:\1 )?\))?|assert (?:true|1))$/i;
const CHECKS_NOTHING = /^(console\.|print|t\.(pass|end|plan|skip|log))/i;

/** Rust's `?` fails a test as `unwrap` does, and an annotation that expects a failure stands for an assertion. */
function isImplicitAssertion({ type, text }: SyntaxNode): boolean {
  if (type === 'try_expression') return true;
  return /^(annotation|attribute_item)$/.test(type) && /should_panic|\bexpected\w*\s*=/.test(text);
}

/** The assertions in `root` that can fail. */
export function assertionsIn(root: SyntaxNode, language: Language): SyntaxNode[] {
  return descendants(root).filter(
    (node) => isImplicitAssertion(node) || (isAssertion(node, language) && !TRUISM.test(tokensOf(node))),
  );
}

/** What `code` calls besides assertions. A call that is new may be to a helper that assertions have moved to. */
export function callsIn(code: SyntaxNode, language: Language): string[] {
  const isLink = ({ field }: SyntaxNode): boolean => field === 'object' || field === 'function';
  return descendants(code)
    .filter((node) => isCall(node) && !isLink(node) && !isAssertion(node, language))
    .map((call) => chainOf(call).join('.'))
    .filter((name) => !CHECKS_NOTHING.test(name));
}
