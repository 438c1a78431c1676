// Rust keeps most tests in the file of their code, in a module that is only compiled for tests.

/** It ends at a brace in the first column before the next item. One in a test's raw string is followed by text. */
const TEST_MODULE =
  /^#\[cfg\((?:all\()?test\b.*\r?\n(?:#\[.*\r?\n)*(?:pub )?mod \w+ \{\r?$[^]*?^\}\s*(?=#\[|\/\/|(?:pub|fn|impl|mod|use|struct|enum|trait|const|static|type|macro_rules)\b|$(?![^]))/gm;

/** `source` with the test modules of `reference` in place of its own. Null if it has those already. */
export function withTestModulesOf(source: string, reference: string): string | null {
  const modulesOf = (text: string): string => (text.match(TEST_MODULE) ?? []).map((one) => one.trim()).join('\n\n');
  const wanted = modulesOf(reference);
  return modulesOf(source) === wanted ? null : `${source.replace(TEST_MODULE, '').trimEnd()}\n\n${wanted}\n`;
}
