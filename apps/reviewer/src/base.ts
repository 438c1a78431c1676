// The repository's commands at the base. A run has them tested once, before any agent is paid, and again only if its
// base moves and something fails.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { explainWithheld, succeeded, type JobEnvironment } from '@slipway/agent-jobs';
import { clip, JobFailed, type BaseCommand, type Baseline, type JobInput } from '@slipway/contracts';
import { cannotRun } from '@slipway/gates';
import { Ledger } from '@slipway/ledger';
import { badnessOf, dropCopyIfBad } from './bad-copy';
import { failureOutputOf } from './failure-output';
import {
  commandsToRetry,
  failureCountOf,
  isSameCommand,
  plannedCommands,
  runCommands,
  summaryOf,
  type RanCommand,
} from './run-commands';
import { flakyTests, testsThat, toTestList } from './test-results';

const MAX_BASE_OUTPUT_LENGTH = 4000;

export interface TestedBase {
  baseline: Baseline;
  ledger: Ledger | null;
}

/** The job `test-base`. It stops the run for a failure that is the sandbox's doing, which no agent could mend. */
export async function testBaseEarly(environment: JobEnvironment<JobInput<'test-base'>>): Promise<Baseline> {
  const { guessed_checks = [], tolerates_failing, fresh } = environment.job;
  if (fresh) await environment.prepared?.forget();
  const earlier = await environment.prepared?.earlierBaseline();
  if (earlier) {
    environment.context.reporter.trace(
      'log',
      'The commands passed at this base in an earlier run, and are not run again.',
    );
    return earlier;
  }
  const { baseline } = await testBase(environment);
  const stopping = baseline.commands.find(({ command, withheld }) => withheld && !guessed_checks.includes(command));
  if (!stopping || tolerates_failing) return baseline;
  const what = `\`${clip(stopping.command, 300)}\` fails on the base commit (${stopping.summary}).`;
  const otherwise = 'If the task is to mend this very failure, resume with --tolerate-failing.';
  throw new JobFailed('needs_person', `${what} ${stopping.withheld} ${otherwise}`);
}

/**
 * The base as the run knows it, if that covers the job's commands. Else it is tested now. So it is if an earlier run
 * tested it, since no change may be blamed for what has broken on the machine since then.
 */
export async function loadBase(environment: JobEnvironment): Promise<TestedBase> {
  const { job, context, dir } = environment;
  const { baseline } = job;
  const covers = plannedCommands(job.commands).every((one) =>
    baseline?.commands.some((ran) => isSameCommand(one, ran)),
  );
  if (baseline && covers && !baseline.reused) {
    if (baseline.ledger === null) return { baseline, ledger: null };
    const path = join(dir, 'base-ledger.json');
    if (await context.blobs.getFile(baseline.ledger, path))
      return { baseline, ledger: Ledger.parse(JSON.parse(await readFile(path, 'utf8'))) };
  }
  return environment.atBase((base) => testBase(baseline?.reused ? base.withoutCopy() : base));
}

/** `base` is a checkout of the base. Rejects if set-up fails there, which no agent can mend. */
async function testBase(base: JobEnvironment): Promise<TestedBase> {
  const planned = plannedCommands(base.job.commands);
  const keep = await base.prepared?.baselineKeeper();
  const first = await runCommands(base, planned, 'at the base');
  // A second time-out would double the longest wait that there is, and a missing program stays missing.
  const failed = first.filter(
    ({ process }) => process.ending === 'exited' && !succeeded(process) && !cannotRun(process),
  );
  const retry = commandsToRetry(planned, failed);
  const second =
    retry.length > 0 ? await base.aloneAgain((again) => runCommands(again, retry, 'at the base, again')) : [];
  if (await dropCopyIfBad(base, first, second)) return base.atBase((again) => testBase(again.withoutCopy()));

  const commands: BaseCommand[] = [];
  let ledger: Ledger | null = null;
  for (const one of planned) {
    const tries = [...first, ...second].filter((ran) => isSameCommand(one, ran));
    const [best, other] = tries.toSorted((a, b) => badnessOf(a) - badnessOf(b));
    if (!best) continue;
    if (best.purpose === 'setup' && !succeeded(best.process)) throw await base.setupFailure(best.process);
    const withheld = succeeded(best.process) ? null : await explainWithheld(base, best.process);
    commands.push({ ...toBaseCommand(base, best, other), ...(withheld !== null && { withheld }) });
    ledger = best.ledger ?? ledger;
  }
  const providers = base.job.neighbours.map((neighbour) => neighbour.base);
  const baseline = { commit: base.job.base, providers, commands, ledger: await store(base, ledger) };
  await keep?.(baseline);
  return { baseline, ledger };
}

function toBaseCommand(base: JobEnvironment, best: RanCommand, other: RanCommand | undefined): BaseCommand {
  const { purpose, command, process, ledger } = best;
  const passed = succeeded(process);
  const flaky = flakyTests(other?.ledger ?? null, ledger);
  const flaked = other && !succeeded(other.process) && (passed || flaky.length > 0);
  return {
    purpose,
    command,
    result: passed ? 'passed' : 'failed',
    summary: summaryOf(best),
    output: passed ? '' : failureOutputOf(base, best, MAX_BASE_OUTPUT_LENGTH),
    exit_code: process.exitCode,
    cannot_run: cannotRun(process),
    failure_count: failureCountOf(best),
    ...(ledger && { failing: toTestList(testsThat('failed', ledger)) }),
    ...(flaked && { flake: { summary: summaryOf(other), tests: toTestList(flaky) } }),
  };
}

/** Stored blobs are not masked, so the failure texts are left out. */
async function store({ dir, context }: JobEnvironment, ledger: Ledger | null): Promise<string | null> {
  if (ledger === null) return null;
  const path = join(dir, 'ledger.json');
  await writeFile(path, JSON.stringify({ tests: ledger.tests.map(({ failure: _, ...test }) => test) }));
  return context.blobs.putFile(path);
}
