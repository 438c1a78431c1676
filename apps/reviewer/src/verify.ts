// Slipway's own run of the repository's commands, in a checkout that no agent has touched.
import { clip, JobFailed, type Commands, type Verification, type VerifiedCommand } from '@slipway/contracts';
import { blameFor, isTestPath, summarizeOutput } from '@slipway/gates';
import { succeeded, type JobEnvironment } from '@slipway/agent-jobs';
import type { ProcessResult } from '@slipway/sandbox';
import { falsePassReason } from './false-pass';
import { outdatedFiles, rewriteIn } from './rewrites';

const MAX_OUTPUT_LENGTH = 12_000;
/** Such a test shares its file with the code, so it cannot be put on the base alone. */
const ADDS_RUST_TEST = /^\+\s*#\[(\w+::)*test\b/m;

type PlannedCommand = Pick<VerifiedCommand, 'command' | 'purpose'>;

export async function verify(environment: JobEnvironment): Promise<Verification> {
  const { job } = environment;
  const commands: VerifiedCommand[] = [];
  /**
   * The failures to compare with the base. A command that edited a related repository is left out, since nothing
   * excuses that.
   */
  const failures = new Map<string, ProcessResult>();
  for (const planned of plannedCommands(job.commands)) {
    const ready = !commands.some(({ purpose, result }) => purpose === 'setup' && result === 'failed');
    if (!ready) {
      commands.push({ ...planned, result: 'not-run', summary: '', output: '', fails_at_base: false });
      continue;
    }
    const result = await environment.run(planned.command);
    const ran = await toVerifiedCommand(environment, planned, result);
    const undone = await environment.relatedRepos.revertTrackedEdits();
    if (ran.result === 'failed' && planned.purpose !== 'setup' && undone.length === 0)
      failures.set(planned.command, result);
    commands.push(undone.length > 0 ? failForEditingRelatedRepos(ran, undone) : ran);
  }

  const rewrite = await rewriteIn(environment);
  const failed = commands.some(({ result }) => result === 'failed');
  const atBase = failed ? await environment.failingAtBase([...failures.keys()]) : new Map<string, ProcessResult>();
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
    proof: tested && job.commands.verify ? await proveChange(environment, job.commands.verify) : 'not_run',
    rewritten: rewrite.paths,
    outdated: await outdatedFiles(environment, rewrite, started),
  };
}

function checkCannotRun({ command, summary }: VerifiedCommand): JobFailed {
  const what = `The check \`${clip(command, 300)}\` cannot run, on this commit or on the base (${summary}).`;
  const onMachine = "Install its program on Slipway's PATH (one in your home may need `mounts`), and resume.";
  const inRepository = 'Or correct `checks` or `setup` in .slipway.yml on the base branch, and run again with --fresh.';
  return new JobFailed('needs_person', `${what} ${onMachine} ${inRepository}`);
}

function plannedCommands({ setup, checks, verify }: Commands): PlannedCommand[] {
  const planned = (purpose: PlannedCommand['purpose'], commands: (string | null)[]): PlannedCommand[] =>
    commands.flatMap((command) => (command === null ? [] : [{ purpose, command }]));
  return [...planned('setup', [setup]), ...planned('check', Object.values(checks)), ...planned('verify', [verify])];
}

async function toVerifiedCommand(
  environment: JobEnvironment,
  planned: PlannedCommand,
  result: ProcessResult,
): Promise<VerifiedCommand> {
  const falsePass =
    planned.purpose === 'verify' && succeeded(result)
      ? await falsePassReason(environment, planned.command, result)
      : null;
  const passed = succeeded(result) && falsePass === null;
  return {
    ...planned,
    result: passed ? 'passed' : 'failed',
    summary: falsePass ? `${falsePass} (${summarizeOutput(result)})` : summarizeOutput(result),
    output: passed ? '' : result.output.slice(-MAX_OUTPUT_LENGTH),
    fails_at_base: false,
  };
}

/** A command that edits a related repository has not tested against that repository's accepted commit. */
function failForEditingRelatedRepos(ran: VerifiedCommand, paths: readonly string[]): VerifiedCommand {
  const summary = `It changed ${clip(paths.join(', '), 300)}, though other repositories are read-only (${ran.summary})`;
  return { ...ran, result: 'failed', summary };
}

/** Tests prove a change if they fail without it. */
async function proveChange(environment: JobEnvironment, command: string): Promise<Verification['proof']> {
  const { job, mirror } = environment;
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
  return environment.atTree(await mirror.withPathsFrom(job.base, job.at.sha, tests), async (base) => {
    if (!(await base.setUp(where))) return 'not_run';
    return succeeded(await base.run(command, where)) ? 'pass_at_base' : 'fail_at_base';
  });
}
