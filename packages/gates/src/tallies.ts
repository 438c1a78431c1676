/** A test runner's own count. */
export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
  /** Without -v, Go counts only these. */
  unit?: 'package';
}

type Reader = (text: string) => Tally[];

/** The sum of the numbers that stand before any of `words`. */
function before(text: string, words: string): number {
  return [...text.matchAll(new RegExp(`\\b(\\d+) (?:${words})\\b`, 'g'))].reduce(
    (sum, [, amount]) => sum + Number(amount),
    0,
  );
}

function after(text: string, words: string): number {
  return [...text.matchAll(new RegExp(`\\b(?:${words}):? (\\d+)`, 'g'))].reduce(
    (sum, [, amount]) => sum + Number(amount),
    0,
  );
}

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function each(summary: RegExp, read: (found: string) => Tally): Reader {
  return (text) => (text.match(summary) ?? []).map(read);
}

const inWords = (found: string): Tally => ({
  passed: before(found, 'passed|passing|xpassed'),
  failed: before(found, 'failed|failing|errors?'),
  skipped: before(found, 'skipped|pending|ignored|todo|xfailed'),
});

const nodeTest = each(/^[#ℹ] tests \d+(\n[#ℹ] (suites|pass|fail|cancelled|skipped|todo) \d+)+/gm, (found) => ({
  passed: after(found, 'pass'),
  failed: after(found, 'fail|cancelled'),
  skipped: after(found, 'skipped|todo'),
}));
const jest = each(/^(Tests: +(\d+ \w+, )*\d+ total$|No tests found, exiting with code)/gm, inWords);
const vitest = each(/^ *(Tests {2,}(\d+ .*\(\d+\)|no tests)$|No test files found, exiting with code)/gm, inWords);
const mocha = each(/^ +\d+ passing \(\w+\)(\n +\d+ (pending|failing))*$/gm, inWords);
const pytest = each(
  /^(=+ )?(no tests ran|(\d+ (passed|failed|skipped|deselected|xfailed|xpassed|warnings?|errors?|rerun),? ?)+) in [\d.]+s\b/gm,
  inWords,
);
const cargo = each(/^test result: \w+\. \d+ passed; \d+ failed; \d+ ignored/gm, inWords);

// The line for each class goes on with the time that it took; the total does not.
const maven = each(
  /^(\[\w+\] )?(Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(, Flakes: \d+)?|No tests to run\.|Tests are skipped\.)$/gm,
  (found) => {
    const [failed, skipped] = [after(found, 'Failures|Errors'), after(found, 'Skipped')];
    return { passed: after(found, 'Tests run') - failed - skipped, failed, skipped };
  },
);

const unittest = each(/^Ran \d+ tests? in [\d.]+s\n\n(OK|FAILED|NO TESTS RAN).*/gm, (found) => {
  const outcome = found.replace('expected failures', 'skipped').replaceAll('=', ' ');
  const [failed, skipped] = [after(outcome, 'failures|errors'), after(outcome, 'skipped')];
  return { passed: Math.max(0, after(found, 'Ran') - failed - skipped), failed, skipped };
});

const go: Reader = (text) => {
  const packages = text.match(/^(ok {2}|FAIL|\? {3})\t\S+[\t ].*/gm)?.join('\n');
  if (packages === undefined) return [];
  const passed = occurrences(text, /^--- PASS: /gm);
  const skipped = occurrences(text, /^--- SKIP: /gm);
  if (passed + skipped > 0) return [{ passed, failed: occurrences(text, /^--- FAIL: /gm), skipped }];
  return [
    {
      passed: occurrences(packages, /^ok(?!.*\[no tests to run\])/gm),
      failed: occurrences(packages, /^FAIL/gm),
      skipped: 0,
      unit: 'package',
    },
  ];
};

/** Every summary in `text`: one command may run several suites, or several runners. */
export function readTallies(text: string): Tally[] {
  return [nodeTest, jest, vitest, mocha, pytest, unittest, cargo, maven, go].flatMap((read) => read(text));
}
