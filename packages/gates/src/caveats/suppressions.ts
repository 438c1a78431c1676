// Comments, attributes and annotations that tell a check to pass over some code.
import { anyOf } from '@slipway/contracts';
import { fieldOf, isComment, isScript, type Language, type SyntaxNode } from '@slipway/syntax';
import type { Code } from './code';
import { quote, type Found } from './sighting';

/** What they turn off, and the directives. A tool reads one only at the start of a comment. */
type Directives = [what: string, pattern: RegExp][];

const ANYWHERE: Directives = [['a scanner', /^(NOSONAR|nosemgrep|lgtm ?\[|codeql ?\[|gitleaks:allow)/]];

const SCRIPT: Directives = [
  [
    'the linter',
    /^((es|ox)lint-disable|tslint:disable|(biome|deno-lint)-ignore|jshint ignore|eslint .*: *["']?(off|0)\b)/,
  ],
  ['the type checker', /^(@ts-(nocheck|ignore|expect-error)\b|\$Flow(FixMe|Ignore))/],
  ['the formatter', /^(prettier|deno-fmt|dprint)-ignore(?!-end)/],
  ['coverage', /^((istanbul|[cv]8) ignore(?! stop)|node:coverage (ignore|disable))/],
];

const DIRECTIVES: Record<Language, Directives> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  tsx: SCRIPT,
  python: [
    ['the linter', /^(((flake8|ruff): *)?noqa\b|pylint: *(disable|skip-file)|ruff: *(disable|ignore))/i],
    [
      'the type checker',
      anyOf([
        /^(type|ty|pyright|pyrefly): *ignore/,
        /^mypy: *(ignore-|disable-|allow-|no-)/,
        /^pyright: *(basic|report\w+ *= *(false|none))/,
        /^(pyre-(ignore|fixme)|pytype: *(disable|skip))/,
      ]),
    ],
    ['the formatter', /^(fmt: *(off|skip)|isort: *(skip|off)|yapf: *disable)/],
    ['coverage', /^pragma:? *no (cover|branch)/i],
    ['a scanner', /^nosec\b/],
  ],
  go: [
    ['the linter', /^(nolint\b|lint:(file-)?ignore|revive:disable)/],
    ['a scanner', /^(#nosec\b|gosec:disable)/],
    ['the compiler', /^(go:build|\+build) ignore$/],
    ['coverage', /^coverage[-:]ignore/],
  ],
  rust: [],
  java: [
    ['the linter', /^(NOPMD|CHECKSTYLE[:. ]*OFF|SUPPRESS CHECKSTYLE)/i],
    ['the formatter', /^(spotless|@formatter):off/],
  ],
};

const RUST_ATTRIBUTES: Directives = [
  ['the linter', /^(cfg_attr\(.*,)?(allow|expect)\(/],
  ['the formatter', /^(cfg_attr\(.*,)?rustfmt(::|_)skip/],
  ['coverage', /^(cfg_attr\(.*,)?(coverage\(off\)|no_coverage)|^cfg\(not\(tarpaulin/],
];

/** Tests pass wrong types and use what is deprecated on purpose, so only what covers a whole file counts in them. */
const WHOLE_FILE =
  /^(@ts-nocheck|eslint-disable$|(flake8|ruff): *noqa$|pylint: *skip-file|mypy: *ignore-errors|(go:build|\+build) ignore)/;

interface Directive {
  what: string;
  written: string;
}

function match(directives: Directives, written: string): Directive[] {
  return directives.filter(([, pattern]) => pattern.test(written)).map(([what]) => ({ what, written }));
}

function inComment({ text }: SyntaxNode, language: Language): Directive[] {
  const content = text.replace(/^(\/\/+|\/\*+|#)|\*\/$/g, '');
  // One Python comment can hold several, each after its own `#`.
  const parts = language === 'python' ? content.split('#') : [content];
  return parts.flatMap((part) => match([...DIRECTIVES[language], ...ANYWHERE], part.replace(/\s+/g, ' ').trim()));
}

/** A crate's list of allowed lints is long, and only the new one is of interest. */
function inAttribute(attribute: SyntaxNode): Directive[] {
  const text = attribute.text.replace(/\/\/.*|\s/g, '');
  const [, verb, lints] = /^(allow|expect)\(([\w:,]+)\)$/.exec(text) ?? [];
  const parts = lints
    ?.split(',')
    .filter(Boolean)
    .map((lint) => `${verb}(${lint})`) ?? [text];
  return parts.flatMap((part) => match(RUST_ATTRIBUTES, part));
}

/** One for each rule that it names, so that a shorter list is nothing new. What follows ` -- ` is a reason. */
function formsOf({ what, written }: Directive): string[] {
  const rules = written.replace(/ (--|\/\/) .*/, '').split(',');
  return rules.map((rule) => `${what} ${rule.match(/[\w/@-]+/g)?.at(-1)}`);
}

function directivesIn(node: SyntaxNode, language: Language): Directive[] {
  if (isComment(node)) return node.parent && isComment(node.parent) ? [] : inComment(node, language);
  if (language === 'rust' && node.type === 'attribute') return inAttribute(node);
  if (isScript(language) || !/^(annotation|decorator)$/.test(node.type)) return [];
  if (/\bno_type_check$/.test(node.text)) return [{ what: 'the type checker', written: node.text }];
  const isSuppression = /\bSuppress(FB)?Warnings$/.test(fieldOf(node, 'name')?.text ?? '');
  return isSuppression ? [{ what: 'warnings', written: node.text }] : [];
}

export function suppressionsIn({ language, root, sourceNodes, testNodes }: Code): Found[] {
  const lines = root.text.split('\n');
  const find = (node: SyntaxNode, counts: (written: string) => boolean): Found[] =>
    directivesIn(node, language)
      .filter(({ written }) => counts(written))
      .flatMap((directive) => {
        // A directive is about the rest of its line or, if it stands alone, about the next.
        const [own = '', next = ''] = lines.slice(node.line - root.line, node.line - root.line + 2);
        const isAlone = /^\W*$/.test(own.replace(node.text, ''));
        const code = (isAlone ? next : own).replace(/[\s;,'"]/g, '');
        const text = `${quote(directive.written)} ${effectOn(directive.what)}.`;
        return formsOf(directive).map((form) => ({ kind: 'suppression', line: node.line, text, form, code }));
      });
  return [
    ...sourceNodes.flatMap((node) => find(node, () => true)),
    ...testNodes.flatMap((node) => find(node, (written) => WHOLE_FILE.test(written))),
  ];
}

function effectOn(what: string): string {
  if (what === 'the compiler') return 'leaves the file out of builds, tests and `go vet`';
  if (what === 'warnings') return 'turns warnings off';
  return what === 'coverage' ? 'leaves code out of coverage' : `tells ${what} to pass over code`;
}
