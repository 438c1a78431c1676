// The parts of a test's id.
import type { TestResult } from '@slipway/ledger';

const SEPARATOR = ' > ';
const REPEAT = / \(\d+\)$/;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/gi;
const DAY_OR_MONTH = /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b/g;
/** A number, or a word that is more likely drawn at random than written. */
const NUMBER = /\b(?=[a-z]*\d)[a-z\d]{6,}\b|\d+/gi;

export function segmentsOf({ id }: TestResult): string[] {
  return id.split(SEPARATOR);
}

/** The id of the file or suite that the test is in, with the separator after it. Empty if it is in none. */
export function parentOf({ id, name }: TestResult): string {
  const at = id.lastIndexOf(SEPARATOR + name);
  return at === -1 ? '' : id.slice(0, at + SEPARATOR.length);
}

/** The name with its parameters, and without the number that tells it from an earlier test of that name. */
export function caseOf(test: TestResult): string {
  return test.id.slice(parentOf(test).length).replace(REPEAT, '');
}

/** The name without its parameters, which JUnit reports have in it: `sums(int)[1]`. */
export function stemOf({ name }: TestResult): string {
  return /^(\w+)[[(].*[\])]$/.exec(name)?.[1] ?? name;
}

/** The same for two ids that differ only in indexes, times and random values. */
export function shapeOf({ id }: TestResult): string {
  return id.replace(REPEAT, '').replace(UUID, '#').replace(DAY_OR_MONTH, '#').replace(NUMBER, '#');
}

export function isGoSubtest(test: TestResult): boolean {
  const [, outer = '', ...inner] = segmentsOf(test);
  return test.file === undefined && /^(Test|Fuzz)\w*$/.test(outer) && inner.length > 0;
}

export function isInside(test: TestResult, outer: TestResult): boolean {
  return test.id.startsWith(outer.id + SEPARATOR);
}
