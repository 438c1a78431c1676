// Rust keeps most tests in the file of their code, in a module that is only compiled for tests.
import { anyOf, sequence } from '@slipway/contracts';

const OPENING = /^#\[cfg\((?:all\()?test\b.*\r?\n(?:#\[.*\r?\n)*(?:pub )?mod \w+ \{\r?$/;
const NEXT_ITEM_OR_END = anyOf([
  /(?=#\[|\/\/)/,
  /(?=(?:pub|fn|impl|mod|use|struct|enum|trait|const|static|type|macro_rules)\b)/,
  /(?![^])/,
]);
/** It ends at a brace in the first column before the next item. One in a test's raw string is followed by text. */
const TEST_MODULE = sequence([OPENING, /[^]*?^\}\s*/, NEXT_ITEM_OR_END], 'gm');

/** `source` with the test modules of `reference` in place of its own. Null if it has those already. */
export function withTestModulesOf(source: string, reference: string): string | null {
  const modulesOf = (text: string): string => (text.match(TEST_MODULE) ?? []).map((one) => one.trim()).join('\n\n');
  const wanted = modulesOf(reference);
  return modulesOf(source) === wanted ? null : `${source.replace(TEST_MODULE, '').trimEnd()}\n\n${wanted}\n`;
}
