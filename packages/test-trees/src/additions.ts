// Whether an edit to test code only adds tests, with what those need, so that the old tests do what they did.
import { anyOf } from '@slipway/contracts';
import {
  chainOf,
  descendants,
  fieldOf,
  isCall,
  isComment,
  namedChildren,
  type SourceFile,
  type SyntaxNode,
  testsIn,
  tokensOf,
} from '@slipway/syntax';
import { bare, declaredBy, importedBy, patches, unitsOf } from './statements';

/** What a runner calls or reads by its name, for all the tests round it. */
const HOOK_NAME = anyOf(
  [
    /^(init|TestMain|(Setup|TearDown|Before|After)(Test|Suite|SubTest))$/,
    /^((async)?(set_?up|tear_?down)_?(class|module|method|function|testdata)?|run|load_tests|pytest_\w+|pytestmark)$/,
    /^(__(test|init|call|getattr|getattribute)__|collect_ignore\w*)$/,
  ],
  'i',
);
const HOOK_CALL = /^(before|after)(Each|All)?$|^(setup|teardown|suiteSetup|suiteTeardown)$/;
const HOOK_MARK = /\bautouse\b|^@(\w+\.)*(Before|After|(Class)?Rule|RegisterExtension)|^#\[(\w+::)*ctor/;

const IMPORT = /^(import_(from_)?statement|import_declaration|use_declaration|future_import_statement)$/;
const DECLARATION = /^(\w+_(declaration|definition|item)|export_statement)$/;

/** `sharesHooks`: the runner calls a hook at the top of one file for the tests of all. */
export function actsOnOtherFiles({ language, root }: SourceFile, sharesHooks: boolean): boolean {
  return namedChildren(root)
    .map(bare)
    .some((node) => {
      if (language === 'go') return declaredBy(node).some((name) => /^(init|TestMain)$/.test(name));
      if (language === 'python') return patches(node);
      return sharesHooks && (patches(node) || (isCall(node) && HOOK_CALL.test(chainOf(node)[0] ?? '')));
    });
}

export class Additions {
  private readonly oldNames: Set<string>;
  /** Where the new version's tests and suites end, which tells their nodes from others. */
  private readonly tests: Set<number>;
  private readonly suites: Set<number>;

  constructor(before: SourceFile, after: SourceFile) {
    const names = descendants(before.root).filter(({ type }) => type.includes('identifier'));
    this.oldNames = new Set(names.map(({ text }) => text));
    const tests = testsIn(after);
    this.tests = new Set(tests.map(({ node }) => node.end));
    this.suites = new Set(tests.flatMap(({ suiteNodes }) => suiteNodes.map(({ end }) => end)));
  }

  /** Whether `now` has all of `old`, in their order, and nothing else that could act on them. */
  keepsAll(old: readonly SyntaxNode[], now: readonly SyntaxNode[]): boolean {
    const wanted = unitsOf(old).reverse();
    for (const unit of unitsOf(now)) {
      const next = wanted.at(-1);
      if (next && this.keeps(next, unit)) wanted.pop();
      else if (!this.isInert(unit)) return false;
    }
    return wanted.length === 0;
  }

  private keeps(old: SyntaxNode, now: SyntaxNode): boolean {
    if (old.type !== now.type) return false;
    if (old.text === now.text || tokensOf(old) === tokensOf(now)) return true;
    if (IMPORT.test(old.type) || old.type === 'object_pattern') {
      const [had, has] =
        old.type === 'object_pattern'
          ? [old, now].map((one) => namedChildren(one).map((part) => tokensOf(part)))
          : [old, now].map(importedBy);
      const added = has?.filter((one) => !had?.includes(one)) ?? [];
      return (had ?? []).every((one) => has?.includes(one)) && this.bindsOnlyNewNames(added);
    }
    if (this.isSuiteBody(now)) return this.keepsAll(namedChildren(old), namedChildren(now));
    const [parts, others] = [old, now].map(({ children }) =>
      children.filter((one) => !isComment(one) && one.type !== ';'),
    );
    return (
      !!parts?.length &&
      parts.length === others?.length &&
      parts.every((part, index) => others[index] !== undefined && this.keeps(part, others[index]))
    );
  }

  private isSuiteBody({ field, parent }: SyntaxNode): boolean {
    if (field !== 'body' || parent === null) return false;
    if (/^(class_(definition|declaration)|mod_item)$/.test(parent.type)) return true;
    const call = parent.parent?.parent;
    return call?.type === 'call_expression' && this.suites.has(call.end);
  }

  private bindsOnlyNewNames(imported: readonly string[]): boolean {
    // `*` may bring in any name, and Go imports under `_` only for an effect.
    return imported.every(
      (one) =>
        !/^[*_] |^\*$|:: \*$/.test(one.replace(/^\* as /, '')) && !this.oldNames.has(/\w+$/.exec(one)?.[0] ?? ''),
    );
  }

  private isInert(unit: SyntaxNode): boolean {
    const node = bare(unit);
    if (IMPORT.test(node.type)) {
      const imported = importedBy(node);
      const isForEffect = fieldOf(node, 'source') !== undefined && imported.length === 1;
      // What comes before the names is their module, which old imports may well share.
      const names = fieldOf(node, 'module_name') ? imported.slice(1) : imported;
      return !isForEffect && this.bindsOnlyNewNames(names);
    }
    if (isCall(node)) {
      const isFocused = descendants(node).some(
        (inner) => isCall(inner) && /^(\w+\.only|fit|fdescribe)\b/.test(inner.text),
      );
      return (this.tests.has(node.end) || this.suites.has(node.end)) && !isFocused;
    }
    // An entry of a snapshot file.
    if (node.type === 'assignment_expression') return node.text.startsWith('exports[');
    if (!DECLARATION.test(node.type) && node.type !== 'assignment') return false;
    const marks = descendants(unit, ({ field }) => field !== 'body').filter(({ type }) =>
      /decorator|annotation|^attribute_item/.test(type),
    );
    // A method of Go can have any name, if its type is new.
    const receiver = fieldOf(node, 'receiver');
    const names = receiver
      ? descendants(receiver).flatMap(({ type, text }) => (type === 'type_identifier' ? [text] : []))
      : declaredBy(node);
    return (
      names.length > 0 &&
      names.every((name) => !HOOK_NAME.test(name) && !this.oldNames.has(name)) &&
      !marks.some(({ text }) => HOOK_MARK.test(text)) &&
      !patches(unit)
    );
  }
}
