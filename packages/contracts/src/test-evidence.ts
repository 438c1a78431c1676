// What a change does to the tests and checks that the base had, and what its own tests prove.
import * as z from 'zod';
import { Sha } from './fields';
import { clip, count } from './text';

/** Tests of a ledger: how many there are, and the ids of the first of them. */
export const TestList = z.object({ count: z.int(), ids: z.array(z.string()) });
export type TestList = z.infer<typeof TestList>;

/** Such as `2 tests ("adds", "carries")`. */
export function describeTests({ count: total, ids }: TestList, maxNamed = 3): string {
  const named = ids.slice(0, maxNamed).map((id) => `"${clip(id, 100)}"`);
  const more = total > named.length ? [`and ${total - named.length} more`] : [];
  return `${count(total, 'test')} (${[...named, ...more].join(', ')})`;
}

/** Something that passed at the base, and that the change no longer meets. It is no fault, but it needs a reason. */
export const Alteration = z.object({
  /**
   * `fails`: as the base has them, the tests or the check fail on the new code.
   * `gone`, `skipped`: the change's own run has no result for the tests, or skips them.
   */
  how: z.enum(['fails', 'gone', 'skipped']),
  /** The test command, or a check. */
  command: z.string(),
  /** Left out for a check, and where no ledger names the tests. */
  tests: TestList.optional(),
  /** The changed files that may be its cause, the likeliest first. A reason for any of them accounts for it. */
  files: z.array(z.string()),
  /** The parts of the output that show a failure. */
  output: z.string(),
});
export type Alteration = z.infer<typeof Alteration>;

/** With the reason that an agent gave, if one did. */
export const ExplainedAlteration = Alteration.extend({ reason: z.string().nullable() });
export type ExplainedAlteration = z.infer<typeof ExplainedAlteration>;

export function describeAlteration(
  { how, command, tests }: Pick<Alteration, 'how' | 'command' | 'tests'>,
  maxNamed = 3,
): string {
  const whole = `\`${clip(command, 150)}\``;
  if (!tests) {
    if (how === 'fails') return `${whole}, as the base has it, fails on the new code`;
    return `${whole} no longer shows that all the tests of the base pass`;
  }
  const [named, one] = [describeTests(tests, maxNamed), tests.count === 1];
  if (how === 'fails') return `${named}, as the base has ${one ? 'it, fails' : 'them, fail'} on the new code`;
  return `${named} passed at the base, and ${one ? 'is' : 'are'} now ${how}`;
}

/** How the base's tests and checks did on the change's code. */
export const OldTests = z.object({
  commit: Sha,
  alterations: z.array(Alteration),
  /** Why some of them could not be tried. */
  problem: z.string().optional(),
  /** It counts against the time for mutants. */
  duration_ms: z.number(),
});
export type OldTests = z.infer<typeof OldTests>;

/** How each test that a change adds did at the base, with none of the other changes. */
export const NewTests = z.object({
  /** They ran, and found a wrong result. */
  failed: TestList,
  /** They did not load or compile, or called something that does not exist. That shows only that the code is new. */
  missing_code: TestList,
  passed: TestList,
  /** They were skipped there, the runner stopped before them, or they cannot be put there without the code. */
  not_run: TestList.optional(),
});
export type NewTests = z.infer<typeof NewTests>;

/** Null if no new test has a result. */
export function describeNewTests({ failed, missing_code, passed, not_run }: NewTests): string | null {
  const outcomes = [
    failed.count > 0 && `${describeTests(failed)} found a wrong result`,
    missing_code.count > 0 && `${describeTests(missing_code)} failed only for code that is not there yet`,
    passed.count > 0 && `${describeTests(passed)} passed`,
  ].filter(Boolean);
  if (outcomes.length === 0) return null;
  if (not_run) outcomes.push(`${describeTests(not_run)} had no result`);
  return `The new tests were run on the base: ${outcomes.join('; ')}.`;
}

/** A place in a change that could make its tests or checks say less than they seem to. It is found by reading alone. */
export const Caveat = z.object({
  /**
   * `test_aware`: code that can tell that it is under test, or acts on the runner.
   * `weak_test`: a test that cannot fail as it seems to.
   * `definition`: a change to what a check or the test command does.
   * `suppression`: code that is taken out of a check's sight.
   */
  kind: z.enum(['test_aware', 'weak_test', 'definition', 'suppression']),
  path: z.string(),
  line: z.int().nullable(),
  /** A sentence that is true of the code, without its place. */
  text: z.string(),
});
export type Caveat = z.infer<typeof Caveat>;

export function describeCaveat({ path, line, text }: Caveat): string {
  return `${path}${line === null ? '' : `:${line}`}: ${text}`;
}
