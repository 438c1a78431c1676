// The code under test runs inside the test runner, so it can force an exit code of 0.
import { ranNoTests, testCountsOf } from '@slipway/gates';
import type { JobEnvironment } from '@slipway/agent-jobs';
import type { ProcessResult } from '@slipway/sandbox';

const ADDS_AN_EXIT = /^\+.*(exit|halt)\s*\(/im;

/**
 * Why a test command that exited with 0 has not passed, or null if it has. Behaviour that the base shows too is not
 * counted against the change.
 */
export async function falsePassReason(
  environment: JobEnvironment,
  command: string,
  result: ProcessResult,
): Promise<string | null> {
  const { job, mirror } = environment;
  if (ranNoTests(result)) return 'It ran no test';
  const failures = failuresIn(result);
  if (failures === 0) return null;
  // Many runners print no summary that Slipway knows, and a change may rightly switch to one of those.
  if (failures === null && !ADDS_AN_EXIT.test(await mirror.readablePatch(job.base, job.at.sha))) return null;

  const atBase = await environment.atBase(async (base) =>
    (await base.setUp('at the base')) ? await base.run(command, 'at the base') : null,
  );
  const before = atBase && failuresIn(atBase);
  if (failures === null) return before === null ? null : "It ended before the runner's summary, which the base prints";
  // A suite that tests a test runner prints failures that are not its own.
  return atBase?.exitCode === 0 && (before ?? 0) >= failures ? null : 'It exited with 0 though tests failed';
}

function failuresIn(result: ProcessResult): number | null {
  return testCountsOf(result)?.failed ?? null;
}
