// Slipway's own run of the repository's commands, in a checkout that no agent has touched.
import { clip, JobFailed, type Commands, type Verification, type VerifiedCommand } from '@slipway/contracts';
import { blameFor, isTestPath, summarizeOutput } from '@slipway/gates';
import { succeeded, type Workbench } from '@slipway/agent-jobs';
import type { ProcessResult } from '@slipway/sandbox';
import { hollowPass } from './hollow-pass';
import { outdatedFiles, rewriteIn } from './rewrites';

const MAX_OUTPUT_LENGTH = 12_000;
/** Such a test shares its file with the code, so it cannot be put on the base alone. */
const ADDS_RUST_TEST = /^\+\s*#\[(\w+::)*test\b/m;

type Planned = Pick<VerifiedCommand, 'command' | 'purpose'>;

export async function verify(bench: Workbench): Promise<Verification> {
  const { job } = bench;
  const commands: VerifiedCommand[] = [];
  /** The failures that the base may explain. Nothing there excuses a command that changed a neighbour. */
  const failures = new Map<string, ProcessResult>();
  for (const planned of inOrder(job.commands)) {
    const ready = !commands.some(({ purpose, result }) => purpose === 'setup' && result === 'failed');
    if (!ready) {
      commands.push({ ...planned, result: 'not-run', summary: '', output: '', fails_at_base: false });
      continue;
    }
    const result = await bench.run(planned.command);
    const ran = await judged(bench, planned, result);
    const undone = await bench.neighbours.undoRewrites();
    if (ran.result === 'failed' && planned.purpose !== 'setup' && undone.length === 0)
      failures.set(planned.command, result);
    commands.push(undone.length > 0 ? meddled(ran, undone) : ran);
  }

  const rewrite = await rewriteIn(bench);
  const failed = commands.some(({ result }) => result === 'failed');
  const atBase = failed ? await bench.failingAtBase([...failures.keys()]) : new Map<string, ProcessResult>();
  const compared = commands.map((ran): VerifiedCommand => {
    const [failure, before] = [failures.get(ran.command), atBase.get(ran.command)];
    if (!failure || ran.purpose !== 'check') return { ...ran, fails_at_base: before !== undefined };
    const blame = blameFor(failure, before);
    if (blame !== 'missing_program') return { ...ran, fails_at_base: blame === 'base' };
    if (!job.guessed_checks?.includes(ran.command)) throw checkCannotRun(ran);
    return { ...ran, result: 'not-run' };
  });
  const started = commands.filter(({ result }) => result !== 'not-run').map(({ command }) => command);
  const tested = commands.some(({ purpose, result }) => purpose === 'verify' && result === 'passed');
  return {
    commit: job.at.sha,
    commands: compared,
    proof: tested && job.commands.verify ? await prove(bench, job.commands.verify) : 'not_run',
    rewritten: rewrite.paths,
    outdated: await outdatedFiles(bench, rewrite, started),
  };
}

function checkCannotRun({ command, summary }: VerifiedCommand): JobFailed {
  const what = `The check \`${clip(command, 300)}\` cannot run, on this commit or on the base (${summary}).`;
  const onMachine = "Install its program on Slipway's PATH (one in your home may need `mounts`), and resume.";
  const inRepository = 'Or correct `checks` or `setup` in .slipway.yml on the base branch, and run again with --fresh.';
  return new JobFailed('needs_person', `${what} ${onMachine} ${inRepository}`);
}

function inOrder({ setup, checks, verify }: Commands): Planned[] {
  const planned = (purpose: Planned['purpose'], commands: (string | null)[]): Planned[] =>
    commands.flatMap((command) => (command === null ? [] : [{ purpose, command }]));
  return [...planned('setup', [setup]), ...planned('check', Object.values(checks)), ...planned('verify', [verify])];
}

async function judged(bench: Workbench, planned: Planned, result: ProcessResult): Promise<VerifiedCommand> {
  const hollow =
    planned.purpose === 'verify' && succeeded(result) ? await hollowPass(bench, planned.command, result) : null;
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
