import { posix } from 'node:path';
import { anyOf, sequence } from '@slipway/contracts';
import { readManifest } from './manifests';
import { indentedEnd, languageOf, readSource, unformatted } from './source';

/** A part of a file that decides how tests run. */
export interface Definition {
  file: string;
  /** The subject of a sentence about it. */
  what: string;
  /** The part itself, to compare between versions. The text is null where there is no such file. */
  extract(text: string | null): unknown;
}

type Extract = (text: string, file: string) => unknown;

export function wholeFile(file: string, text: string | null): string {
  const language = languageOf(file);
  if (language === 'javascript' || file.endsWith('.json'))
    return unformatted(readSource(text ?? '', 'javascript').plain);
  // Elsewhere line breaks and quotes have a meaning.
  return (text ?? '')
    .replace(/^[ \t]*#(?!!).*/gm, '')
    .replace(/[ \t]*\n\s*/g, '\n')
    .trim();
}

const all = (pattern: RegExp, text: string): string[] => (text.match(pattern) ?? []).map(unformatted);
const uncommented = (text: string): string => text.replace(/^[ \t]*[#;].*/gm, '');
const lines =
  (pattern: RegExp): Extract =>
  (text) =>
    all(pattern, uncommented(text));

function sections(header: RegExp): Extract {
  return (text) =>
    uncommented(text)
      .split(/^(?=\[)/m)
      .filter((section) => header.test(section))
      .map(unformatted);
}

/** The braced blocks that follow `opening`, in JavaScript, Groovy or Kotlin. */
function bracedBlocks(text: string, opening: RegExp): string[] {
  const source = readSource(text, 'javascript');
  return [...source.code.matchAll(opening)].map(({ 0: found, index }) =>
    source.plain.slice(index, source.matchingBracket(index + found.length - 1)),
  );
}

const PYTEST_HOOK = anyOf([
  /collect\w*|ignore_collect|pycollect\w*|runtest\w*|pyfunc_call/,
  /sessionfinish|cmdline_main|deselected|report_teststatus/,
]);
const COLLECTION_HOOK = anyOf([sequence([/^def pytest_/, PYTEST_HOOK, /\b/]), /^[ \t]*collect_ignore/], 'gm');
const MAVEN_TEST_PROPERTY = anyOf([
  /skipTests|skipITs|maven\.test\.[\w.]+|surefire\.(?!version)[\w.]+/,
  /test|groups|excludedGroups|testSourceDirectory/,
]);
const RUNNER_CONFIG_FILE = anyOf([
  /^(jest|vitest|ava|playwright|cypress|karma|node)\.(\w+\.)?(config|conf|workspace)\.\w+$/,
  /^(\.mocharc(\.\w+)?|mocha\.opts|\.taprc|jasmine\.json)$/,
  /^(\.?pytest\.(ini|toml)|nextest\.toml|junit-platform\.properties|testng\.xml)$/,
]);
const CARGO_TEST_SETTING = anyOf(
  [
    /^[ \t]*((test|doctest|autotests)\s*=\s*false|default-members\s*=[^\]]*)/,
    /^\[(\[test\]|lib)\][^[]*?\bharness\s*=\s*false/,
  ],
  'gm',
);

const collectionHooks: Extract = (text) => {
  const { code, plain } = readSource(text, 'python');
  return [...code.matchAll(COLLECTION_HOOK)].map(({ index }) =>
    unformatted(plain.slice(index, indentedEnd(code, index, 0))),
  );
};

const surefire: Extract = (xml) => {
  const text = xml.replace(/<!--[^]*?-->/g, '');
  const plugins = (text.match(/<plugin>[^]*?<\/plugin>/g) ?? []).filter((plugin) => /surefire|failsafe/.test(plugin));
  return [
    ...all(sequence([/</, MAVEN_TEST_PROPERTY, />[^<]*/], 'g'), text),
    ...plugins.flatMap((plugin) => all(/<(skip\w*|testFailureIgnore|excludes|includes|phase)>[^]*?<\/\1>/g, plugin)),
  ];
};

const gradle: Extract = (text) => [
  ...bracedBlocks(text, /\b[tT]est\b[^{}\n]*\{|\(\s*" {4}"[^{}\n]*\{/g).flatMap((block) =>
    all(/\b(enabled|isEnabled|onlyIf|ignoreFailures|exclude\w*|include\w*|use(JUnit|TestNG)\w*)\b.*/g, block),
  ),
  ...all(
    /\btest\.(enabled|onlyIf|ignoreFailures|exclude).*|\bexcludedTaskNames.*/g,
    readSource(text, 'javascript').plain,
  ),
];

const manifestSettings: Extract = (text) => {
  const manifest = readManifest(text);
  return ['jest', 'mocha', 'ava', 'tap'].map((runner) => manifest[runner]);
};

const CONFIGURATIONS: [RegExp, Extract][] = [
  [RUNNER_CONFIG_FILE, (text, file) => wholeFile(file, text)],
  [/^package\.json$/, manifestSettings],
  [/^vite\.config\./, (text) => bracedBlocks(text, /\btest\s*:\s*\{/g).map(unformatted)],
  [
    /^(\.npmrc|\.yarnrc(\.yml)?|pnpm-workspace\.yaml)$/,
    lines(/^[ \t]*(script-?shell|node-?options|ignore-?scripts|if-present|yarn-?path)\b.*/gim),
  ],
  [/^(pyproject\.toml|setup\.cfg|tox\.ini)$/, sections(/^\[(tool[.:])?(pytest|testenv)\b/)],
  [/^conftest\.py$/, collectionHooks],
  [/^pom\.xml$/, surefire],
  [/^(maven|jvm)\.config$/, lines(/-D(skip|maven\.test|test|surefire)\S*|--fail-never|-fn\b/g)],
  [/^(build|settings)\.gradle(\.kts)?$/, gradle],
  [/^Cargo\.toml$/, lines(CARGO_TEST_SETTING)],
];

/** The settings of a test runner that a file of this name can hold. */
export function runnerConfiguration(file: string): Definition[] {
  const isCargoConfig = /(^|\/)\.cargo\/config(\.toml)?$/.test(file);
  const extract = isCargoConfig
    ? lines(/^.*\brunner\s*=.*/gm)
    : CONFIGURATIONS.find(([name]) => name.test(posix.basename(file)))?.[1];
  return extract ? [{ file, what: "A test runner's configuration", extract: (text) => extract(text ?? '', file) }] : [];
}
