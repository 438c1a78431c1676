// Slipway's own run of the repository's commands, in a checkout that no agent has touched.
import { clip, type Commands, type Verification, type VerifiedCommand } from '@slipway/contracts';
import { isLockFile, isTestPath, summarizeOutput } from '@slipway/gates';
import { succeeded, type Workbench } from '@slipway/workbench';
import { hollowPass } from './hollow-pass';

const MAX_OUTPUT_LENGTH = 12_000;
/** Such a test shares its file with the code, so it cannot be put on the base alone. */
const ADDS_RUST_TEST = /^\+\s*#\[(\w+::)*test\b/m;

type Planned = Pick<VerifiedCommand, 'command' | 'purpose'>;

export async function verify(bench: Workbench): Promise<Verification> {
  const { job, mirror, workspace } = bench;
  const commands: VerifiedCommand[] = [];
  const meddling = new Set<string>();
  for (const planned of inOrder(job.commands)) {
    const ready = !commands.some(({ purpose, result }) => purpose === 'setup' && result === 'failed');
    if (!ready) {
      commands.push({ ...planned, result: 'not-run', summary: '', output: '', fails_at_base: false });
      continue;
    }
    const ran = await run(bench, planned);
    const undone = await bench.neighbours.undoRewrites();
    if (undone.length > 0) meddling.add(planned.command);
    commands.push(undone.length > 0 ? meddled(ran, undone) : ran);
  }

  const after = await workspace.snapshot();
  const touched = await mirror.changedPaths(job.at.sha, after);
  const tracked = new Set(touched.length > 0 ? await mirror.list(job.at.sha) : []);
  const rewritten = touched.filter((path) => tracked.has(path) && !isLockFile(path));

  const failed = commands.filter(({ result }) => result === 'failed');
  // Nothing that happens at the base excuses a command that changed a neighbour.
  const again = failed
    .filter(({ purpose, command }) => purpose !== 'setup' && !meddling.has(command))
    .map(({ command }) => command);
  const atBase = failed.length > 0 ? await bench.failingAtBase(again) : new Set();
  const tested = commands.some(({ purpose, result }) => purpose === 'verify' && result === 'passed');
  return {
    commit: job.at.sha,
    commands: commands.map((command) => ({ ...command, fails_at_base: atBase.has(command.command) })),
    proof: tested && job.commands.verify ? await prove(bench, job.commands.verify) : 'not_run',
    rewritten,
  };
}

function inOrder({ setup, checks, verify }: Commands): Planned[] {
  const planned = (purpose: Planned['purpose'], commands: (string | null)[]): Planned[] =>
    commands.flatMap((command) => (command === null ? [] : [{ purpose, command }]));
  return [...planned('setup', [setup]), ...planned('check', Object.values(checks)), ...planned('verify', [verify])];
}

async function run(bench: Workbench, planned: Planned): Promise<VerifiedCommand> {
  const result = await bench.run(planned.command);
  const hollow = planned.purpose === 'verify' && succeeded(result) ? await hollowPass(bench, planned.command, result) : null;
  const passed = succeeded(result) && hollow === null;
  return {
    ...planned,
    result: passed ? 'passed' : 'failed',
    summary: hollow ? `${hollow} (${summarizeOutput(result)})` : summarizeOutput(result),
    output: passed ? '' : result.output.slice(-MAX_OUTPUT_LENGTH),
    fails_at_base: false,
  };
}

/** What ran was then not the neighbour's accepted commit. */
function meddled(ran: VerifiedCommand, paths: readonly string[]): VerifiedCommand {
  const summary = `It changed ${clip(paths.join(', '), 300)}, though other repositories are read-only (${ran.summary})`;
  return { ...ran, result: 'failed', summary };
}

/** Tests prove a change if they fail without it. */
async function prove(bench: Workbench, command: string): Promise<Verification['proof']> {
  const { job, mirror } = bench;
  const changed = await mirror.changedPaths(job.base, job.at.sha);
  const tests = changed.filter(isTestPath);
  if (tests.length === 0) {
    const rust = changed.filter((path) => path.endsWith('.rs'));
    return rust.length > 0 && ADDS_RUST_TEST.test(await mirror.patch(job.base, job.at.sha, rust))
      ? 'tests_inline'
      : 'no_tests_changed';
  }
  if (tests.length === changed.length) return 'only_tests_changed';

  const where = 'at the base, with only the changed tests';
  return bench.asideWith(await mirror.graft(job.base, job.at.sha, tests), async (base) => {
    if (!(await base.setUp(where))) return 'not_run';
    return succeeded(await base.run(command, where)) ? 'pass_at_base' : 'fail_at_base';
  });
}
