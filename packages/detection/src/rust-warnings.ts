// CI often denies Rust's warnings for a whole workflow. A newer compiler has new ones, which would keep every test from
// running. So each suite allows them, and a check that only builds the suite denies them.
import type { Commands } from '@slipway/contracts';

const CARGO_TEST = /\bcargo( \+\S+)? (test|nextest run)(?= |$)/;
/** An `export` is left as it is: it holds for further calls, and needs a variable. */
const RUSTFLAGS = /(?<!export .*)\bRUSTFLAGS=('[^']*'|"[^"]*"|\S*) /g;
const DENIES_WARNINGS = / ?(-D ?|--deny[ =])warnings\b/;
const NO_FLAGS = /^['" ]*$/;

function allowingWarnings(line: string): string {
  if (!CARGO_TEST.test(line) || line.includes(' --no-run')) return line;
  return line.replace(RUSTFLAGS, (assignment, flags: string) => {
    if (!DENIES_WARNINGS.test(flags)) return assignment;
    const others = flags.replace(DENIES_WARNINGS, '');
    return NO_FLAGS.test(others) ? '' : `RUSTFLAGS=${others} `;
  });
}

export function withWarningsApart(commands: Commands): Commands {
  const { verify, checks } = commands;
  const builds = [verify ?? '', ...Object.values(checks)]
    // Cargo cannot build the examples of the docs without running them.
    .filter((line) => allowingWarnings(line) !== line && !/ --doc\b/.test(line))
    .map((line, index): [string, string] => [
      index === 0 ? 'warnings' : `warnings-${index + 1}`,
      line.replace(CARGO_TEST, '$& --no-run'),
    ]);
  const lenient = Object.entries(checks).map(([name, line]): [string, string] => [name, allowingWarnings(line)]);
  return {
    ...commands,
    verify: verify && allowingWarnings(verify),
    checks: Object.fromEntries([...lenient, ...builds]),
  };
}
