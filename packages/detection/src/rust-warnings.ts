// CI often denies Rust's warnings for a whole workflow. A newer compiler has new ones, which would keep every test from
// running. So the tests allow them, and a check of its own denies them.
import type { Commands } from '@slipway/contracts';

const CARGO_TEST = /\bcargo( \+\S+)? test(?= |$)/;
const RUSTFLAGS = /(?<!export .*)\bRUSTFLAGS=('[^']*'|"[^"]*"|\S*) /;
const DENIES_WARNINGS = / ?(-D ?|--deny[ =])warnings\b/;

export function withWarningsApart(commands: Commands): Commands {
  const { verify, checks } = commands;
  const flags = RUSTFLAGS.exec(verify ?? '')?.[1] ?? '';
  if (verify === null || !CARGO_TEST.test(verify) || !DENIES_WARNINGS.test(flags)) return commands;
  const others = flags.replace(DENIES_WARNINGS, '');
  return {
    ...commands,
    verify: verify.replace(RUSTFLAGS, () => (/[^'" ]/.test(others) ? `RUSTFLAGS=${others} ` : '')),
    checks: { ...checks, warnings: verify.replace(CARGO_TEST, '$& --no-run') },
  };
}
