// What has become of each test that passed at the base.
import { type Ledger, type TestResult, WHOLE_SUITE } from '@slipway/ledger';
import { languageOf } from '@slipway/syntax';
import { idsOf, testsThat } from '../test-results';
import { caseOf, isGoSubtest, parentOf, shapeOf, stemOf } from './test-ids';
import type { Sources } from './written-tests';

/** `gone`, `skipped` and `renamed` are as the base has them. */
export interface Matching {
  gone: TestResult[];
  skipped: TestResult[];
  renamed: TestResult[];
  /** They pass on the change, and the base has them under no id. */
  added: TestResult[];
}

/** One way in which a test can live on. Only two tests that have a key in common are looked at. */
interface Rule {
  keys: (test: TestResult, side: keyof Sources) => string[];
  holds: (old: TestResult, now: TestResult) => boolean;
}

/** A move may bring other names for what a test imports. */
const MIN_SHARE_OF_WORDS = 0.7;
const LITERAL = /"(?:\\.|[^"\\])*"|(?<![\w{])\d[\w.]*|\b(?:true|false)\b/gi;

export function matchTests(before: Ledger, now: Ledger, sources: Sources): Matching {
  const results = new Map(now.tests.map((test) => [test.id, test.outcome]));
  const passedBefore = testsThat('passed', before);
  const files = new Set(now.tests.map(({ file }) => file));
  // node:test reports a file as one test only while the file has no tests of its own.
  const hasGainedTests = ({ name, file }: TestResult): boolean => name === WHOLE_SUITE && !!file && files.has(file);
  const missing = passedBefore.filter((test) => !results.has(test.id) && !hasGainedTests(test));
  const skipped = passedBefore.filter(({ id }) => results.get(id) === 'skipped');

  const oldIds = idsOf(passedBefore);
  const unpaired = new Set(testsThat('passed', now).filter(({ id }) => !oldIds.has(id)));
  const renamed = new Set<TestResult>();
  const rules = rulesFor(sources);
  for (const rule of rules) {
    const lost = rule === rules[0] ? [...missing, ...shiftedSkips(skipped, before, now)] : missing;
    const left = lost.filter((test) => !renamed.has(test));
    for (const test of takePairs(left, unpaired, rule)) renamed.add(test);
  }

  const known = idsOf(before.tests);
  return {
    gone: missing.filter((test) => !renamed.has(test)),
    skipped: skipped.filter((test) => !renamed.has(test)),
    renamed: passedBefore.filter((test) => renamed.has(test)),
    added: [...unpaired].filter(({ id }) => !known.has(id)),
  };
}

/** Those of the `lost` tests that have a partner. Each partner leaves `unpaired`, so it stands for only one. */
function takePairs(lost: readonly TestResult[], unpaired: Set<TestResult>, rule: Rule): TestResult[] {
  const byKey = new Map<string, Set<TestResult>>();
  for (const test of unpaired)
    for (const key of rule.keys(test, 'after')) byKey.set(key, (byKey.get(key) ?? new Set()).add(test));
  // The cases of one test share its text, so the candidates that did not suit one of them suit none.
  const fruitless = new Set<string>();
  const takePartner = (old: TestResult, key: string): boolean => {
    const candidates = byKey.get(key);
    const search = `${parentOf(old)}${stemOf(old)}\0${key}`;
    if (!candidates || fruitless.has(search)) return false;
    for (const now of candidates)
      if (unpaired.has(now) && rule.holds(old, now)) return unpaired.delete(now) && candidates.delete(now);
    fruitless.add(search);
    return false;
  };
  return lost.filter((old) => rule.keys(old, 'before').some((key) => takePartner(old, key)));
}

/** A row that is put in before a skipped one gives that one the index of a row that passed. */
function shiftedSkips(skipped: readonly TestResult[], before: Ledger, now: Ledger): TestResult[] {
  const growth = new Map<string, number>();
  const add = (test: TestResult, step: number): unknown =>
    growth.set(shapeOf(test), (growth.get(shapeOf(test)) ?? 0) + step);
  for (const test of testsThat('skipped', now)) add(test, 1);
  for (const test of testsThat('skipped', before)) add(test, -1);
  return skipped.filter((test) => (growth.get(shapeOf(test)) ?? 0) <= 0);
}

/** The surest first. */
function rulesFor(sources: Sources): Rule[] {
  const holds: Rule['holds'] = (old, now) => isSameTest(old, now, sources);
  return [
    { keys: (test) => [shapeOf(test)], holds },
    { keys: (test) => [parentOf(test) + stemOf(test)], holds },
    { keys: (test) => [caseOf(test)], holds },
    { keys: (test) => [stemOf(test)], holds },
    { keys: (test, side) => sources[side].changed(test).map(({ body }) => body), holds: () => true },
    { keys: (test, side) => (isRowOfTable(test, sources, side) ? tablesOf(test) : []), holds: () => true },
  ];
}

/** For two tests whose names are the same, or differ only in parameters and numbers. */
function isSameTest(old: TestResult, now: TestResult, { before, after }: Sources): boolean {
  const hasSameName = stemOf(old) === stemOf(now);
  if (hasSameName && parentOf(old) === parentOf(now)) return true;
  if (!hasSameName) return before.find(old).length === 0 && after.find(now).length === 0;
  if (old.name === WHOLE_SUITE) return lastPartOf(old) === lastPartOf(now);

  const [left, arrived] = [before.changed(old), after.changed(now)];
  // The old test's text is where it was, so a test that is newly written in another file is not that test.
  if (left.length === 0) return arrived.length === 0 || (old.file !== undefined && old.file === now.file);
  const candidates = arrived.length > 0 ? arrived : after.find(now);
  return left.some((one) => candidates.some((other) => checksTheSame(one.body, other.body)));
}

/** The name of the file or target that an entry for a whole suite stands for. */
function lastPartOf(suite: TestResult): string | undefined {
  return parentOf(suite).split('/').at(-1);
}

/** Whether the new body has every value of the old one, and most of its words. */
function checksTheSame(old: string, now: string): boolean {
  const literals = new Set(now.match(LITERAL));
  const [oldWords, newWords] = [[...new Set(old.match(/\w+/g))], new Set(now.match(/\w+/g))];
  const kept = oldWords.filter((word) => newWords.has(word));
  const hasValues = (old.match(LITERAL) ?? []).every((literal) => literals.has(literal));
  return hasValues && kept.length >= oldWords.length * MIN_SHARE_OF_WORDS;
}

/** In a language with no parser, a name that is written cannot be told from one that is computed. */
function isRowOfTable(test: TestResult, sources: Sources, side: keyof Sources): boolean {
  const isParsed = test.file === undefined ? isGoSubtest(test) : languageOf(test.file) !== null;
  return isParsed && test.name !== WHOLE_SUITE && sources[side].find(test).length === 0;
}

/** One suite may hold several tables, and the names that one of them makes begin or end alike. */
function tablesOf(row: TestResult): string[] {
  if (isGoSubtest(row)) return [parentOf(row)];
  const words = row.name.split(' ');
  return [`${parentOf(row)}${words[0]} …`, `${parentOf(row)}… ${words.at(-1)}`];
}
