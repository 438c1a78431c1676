// How each language's test runners are told to skip, focus or forgive.

export type Effect = 'skips' | 'tolerates' | 'focuses' | 'exits' | 'disables' | 'returns' | 'restricts' | 'hides';

/** A type of node, and a pattern for its text. The pattern's first group, or else all that it matches, is the form. */
type Rule = [effect: Effect, type: RegExp, text: RegExp];

const CALL = /^(call|call_expression|method_invocation)$/;
export const MEMBER = /^(member_expression|subscript_expression|attribute)$/;
/** No grammar has these two: an option that is given to a test, and a modifier of a method or a class. */
const OPTION = /^test_option$/;
const MODIFIER = /^modifier$/;
const IF = /^if_(statement|expression)$/;

const modifier = (names: string): RegExp =>
  new RegExp(String.raw`^(?:it|test|specify|describe|suite|context|t\d?|tap|ctx|this|Deno)(?:\.\w+)*(\.(?:${names}))$`);

export const RULES: Record<'script' | 'python' | 'go' | 'rust' | 'java', Rule[]> = {
  script: [
    ['skips', MEMBER, modifier('skip|skipIf|runIf|todo|fixme')],
    ['skips', CALL, /^(x(?:it|test|describe|context|specify)(?=[.(])|(?:pending|skip)\(\))/],
    ['skips', OPTION, /^["']?(skip|todo|ignore)\b(?!["']?: false$)/],
    ['skips', /^(variable_declarator|assignment_expression)$/, /^(?:test|it|describe) = \([^()]*\) => \{ ?\}$/],
    ['tolerates', MEMBER, modifier('failing|fails')],
    ['tolerates', OPTION, /^["']?(fails|expectFailure)\b(?!["']?: false$)/],
    ['focuses', MEMBER, modifier('only|runOnly')],
    ['focuses', CALL, /^f(?:it|describe)(?=\( ?["'`]|\.each)/],
    ['focuses', OPTION, /^["']?(only)\b(?!["']?: false$)/],
    ['exits', /^(call|assignment)_expression$/, /^process\.(?:(?:reallyE|e)xit\(0?\)|exitCode ?= ?0)$/],
    ['disables', /^(if_statement|expression_statement)$/, /^(?:if ?\((?:false|0)\)|false &&)/],
  ],
  python: [
    ['skips', MEMBER, /^(?:(?:pytest\.)?mark|pytest|unittest|self)\.(?:skip(?:[iI]f|Unless|Test)?|importorskip)$/],
    ['skips', /^(decorator|raise_statement)$/, /^(?:@skip(?:If|Unless)?|raise (?:\w+\.)?SkipTest)\b/],
    ['skips', /^assignment$/, /^__test__ ?= ?False/],
    ['tolerates', /^(attribute|decorator)$/, /^(?:(?:pytest\.|mark\.)+xfail|(?:unittest\.|@)expectedFailure)$/],
    ['exits', CALL, /^(?:(?:sys\.|os\._)?exit\(0?\)|pytest\.exit\b)/],
    ['disables', IF, /^if (?:False|0):/],
  ],
  go: [
    ['skips', CALL, /^(?:t|tb|tt|f|\w+\.T\(\))\.Skip(?:f|Now)?\b/],
    ['exits', CALL, /^os\.Exit\(0\)/],
    ['exits', /^function_declaration$/, /^func (TestMain)\((\w+) (?!.*(?:\b\2\.Run\b|[(,] ?\2[,)]))/],
    ['disables', IF, /^if false(?= \{)/],
    ['restricts', /^comment$/, /^\/\/(?:go:build| \+build) .*/],
  ],
  rust: [
    ['skips', /^attribute_item$/, /^#\[ ?(ignore\b|cfg_attr\(.*, ?ignore\b[^\]]*)/],
    ['exits', CALL, /^(?:\w+::)*exit\(0\)/],
    ['disables', IF, /^if false(?= \{)/],
    ['restricts', /attribute_item$/, /^#!?\[cfg\((?!test\)).*/],
    ['hides', /^attribute_item$/, /^#\[ ?(should_panic)/],
  ],
  java: [
    ['skips', /annotation$/, /^@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|Enabled(?:If|On|For)\w*)\b/],
    ['skips', /^element_value_pair$/, /^enabled ?= ?false/],
    ['skips', CALL, /^(?:(?:\w+\.)*assume(?:True|False|That|NotNull)|Assumptions\.abort)(?=\()/],
    ['skips', /^object_creation_expression$/, /^new SkipException/],
    ['exits', CALL, /^(?:System\.exit|.*\.halt)\(0\)$/],
    ['disables', IF, /^if ?\(false\)/],
    ['hides', MODIFIER, /^(?:private|static)(?= method)|^abstract(?= class)/],
  ],
};
