// The ordinary output of `cargo test`, with both of its streams in one.
import { type Entry, MAX_FAILURE_LENGTH, type Outcome, Unreadable, WHOLE_SUITE } from '../ledger';

const RUNNING = /^ +Running (?:unittests )?(\S.*?) \(.*?([^/]+?)(?:-[0-9a-f]{16})?(?:\.exe)?\)$/;
const DOC_TESTS = /^ +Doc-tests (\S+)$/;
const TEST = /^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/;
const VERDICT = /^(ok|FAILED|ignored)\b/;
/** A test that ends its program leaves its line open, and Cargo goes on there. */
const OPEN_LINE = /^test \S+(?: - should panic)? \.\.\. (?= +Running | +Doc-tests |error: test failed)/;
const SUMMARY = /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/;
const NOT_BUILT = /^error: (?:could not compile `(\S+)`(?: \((.+?)\))?|failed to run custom build command for `(\S+))/;
const LINE_NUMBER = / ?\(line \d+\)$/;

/** One test binary, or the documentation of one crate. */
class Target {
  private readonly tests = new Map<string, { outcome: Outcome; log: string }>();
  private current: { log: string } | null = null;
  private readonly counted = { passed: 0, failed: 0, skipped: 0 };
  private state: 'no harness' | 'running' | 'listing failures' | 'ended' = 'no harness';
  private log = '';
  /** With one thread, a test's name is printed before it runs. */
  private unfinished: string | null = null;
  failed = false;

  constructor(readonly suites: string[]) {}

  add(line: string): void {
    const [, name, rest = ''] = (this.state === 'running' && TEST.exec(line)) || [];
    const summary = SUMMARY.exec(line);
    const listed = this.state === 'listing failures' && this.tests.get(line.slice(4));
    const section = /^---- (.+) stdout ----$/.exec(line)?.[1];
    this.log = `${this.log}${line}\n`.slice(-MAX_FAILURE_LENGTH + 1);
    if (/^running \d+ tests?$/.test(line) && this.state !== 'listing failures') this.state = 'running';
    // What a test prints may stand where its verdict should. The list of failures at the end is clean.
    else if (name !== undefined)
      this.tests.set(name, { outcome: rest.startsWith('ignored') ? 'skipped' : 'passed', log: '' });
    else if (summary) {
      this.counted.passed += Number(summary[1]);
      this.counted.failed += Number(summary[2]);
      this.counted.skipped += Number(summary[3]);
      [this.state, this.current] = ['ended', null];
    } else if (line === 'failures:') [this.state, this.current] = ['listing failures', null];
    else if (section !== undefined) this.current = this.tests.get(section) ?? null;
    else if (listed) listed.outcome = 'failed';
    else if (this.current && this.current.log.length <= MAX_FAILURE_LENGTH) this.current.log += `${line}\n`;
    const test = name !== undefined && this.tests.get(name);
    if (test && rest.startsWith('FAILED')) test.outcome = 'failed';
    if (name !== undefined) this.unfinished = VERDICT.test(rest) ? null : name;
  }

  entries(): Entry[] {
    if (this.state === 'running' && this.unfinished !== null) this.tests.delete(this.unfinished);
    const entries = [...this.tests].map(([path, { outcome, log }]) => this.entry(path, outcome, log));
    const lineOf = ({ variant }: Entry): number => Number(variant ?? 0);
    // Tests end in any order, and only that of their lines tells the examples of one item apart.
    const sorted = entries.sort((one, other) => lineOf(one) - lineOf(other)).map(({ variant, ...entry }) => entry);
    const agrees = Object.entries(this.counted).every(
      ([outcome, count]) => entries.filter((entry) => entry.outcome === outcome).length === count,
    );
    if (this.state === 'ended' && !agrees)
      throw new Unreadable('Cargo did not print a line for each test. Run it without -q and --nocapture.');
    const explained = this.state === 'ended' && (!this.failed || this.counted.failed > 0);
    if (explained) return sorted;
    const outcome = this.failed ? 'failed' : 'passed';
    const failure = this.log.length < MAX_FAILURE_LENGTH - 1 ? this.log : this.log.replace(/^\S*/, '');
    const stops = this.failed && this.state !== 'no harness';
    return [...sorted, { suites: this.suites, name: WHOLE_SUITE, outcome, failure, stops }];
  }

  private entry(path: string, outcome: Outcome, failure: string): Entry {
    const parts = path
      .replace(LINE_NUMBER, '')
      .replace(/ -$/, '')
      .split(/::| - /);
    const variant = /\(line (\d+)\)$/.exec(path)?.[1];
    return { suites: [...this.suites, ...parts.slice(0, -1)], name: parts.at(-1) ?? '', variant, outcome, failure };
  }
}

export class CargoReader {
  private readonly targets: Target[] = [];
  private readonly notBuilt: Entry[] = [];
  private errors = '';
  private stopped = false;

  add(printed: string): void {
    const line = printed.replace(OPEN_LINE, '');
    const running = RUNNING.exec(line);
    const documented = DOC_TESTS.exec(line)?.[1];
    const [, crate, kind = '', built = crate] = NOT_BUILT.exec(line) ?? [];
    const target = this.targets.at(-1);
    if (running || documented !== undefined) {
      this.targets.push(new Target(running ? [running[2] ?? '', running[1] ?? ''] : [documented ?? '', 'doc']));
      this.stopped = false;
    } else if (built !== undefined) {
      const failure = this.errors;
      this.notBuilt.push({ suites: [built, kind], name: WHOLE_SUITE, outcome: 'failed', failure, stops: true });
    } else if (target && /^error: (doc)?test failed, to rerun/.test(line)) {
      target.failed = true;
      this.stopped = !line.includes('doctest');
    } else if (/^error: \d+ targets? failed/.test(line)) this.stopped = false;
    else if (target) target.add(line);
    // With -q, Cargo does not name its targets.
    else if (SUMMARY.test(line)) this.targets.push(unnamed(line));
    else if ((this.errors !== '' || line.startsWith('error')) && this.errors.length <= MAX_FAILURE_LENGTH)
      this.errors += `${line}\n`;
  }

  end(): Entry[] {
    const entries = [...this.targets.flatMap((target) => target.entries()), ...this.notBuilt];
    return this.stopped ? entries.map((entry) => ({ ...entry, stops: true })) : entries;
  }
}

function unnamed(summary: string): Target {
  const target = new Target([]);
  target.add(summary);
  return target;
}
