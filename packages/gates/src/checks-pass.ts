import type { Check } from '@slipway/contracts';
import type { ProcessResult } from '@slipway/sandbox';
import { blameFor, type FailureAtBase } from './cannot-run';
import { fail, pass } from './check';
import { failureExcerpt } from './failure-excerpt';
import { summarizeOutput } from './output';

interface ChecksInput {
  commands: Record<string, string>;
  run(command: string): Promise<ProcessResult>;
  /** Undefined if the command passes there. */
  failureAtBase(command: string): Promise<FailureAtBase | undefined>;
}

interface ChecksResult {
  checks: Check[];
  risks: string[];
  /** A sentence for each command that cannot run, here or at the base. No agent can mend that. */
  notRun: string[];
}

const QUOTED_LENGTH = 3000;

/** The commands run one after another, since they share a workspace. */
export async function checksPass(input: ChecksInput): Promise<ChecksResult> {
  const checks: Check[] = [];
  const risks: string[] = [];
  const notRun: string[] = [];
  for (const [name, command] of Object.entries(input.commands)) {
    const result = await input.run(command);
    const summary = summarizeOutput(result);
    if (result.ending === 'exited' && result.exitCode === 0) {
      checks.push(pass(name, `\`${command}\` passed (${summary}).`));
      continue;
    }
    const blame = result.ending === 'cancelled' ? 'change' : blameFor(result, await input.failureAtBase(command));
    if (blame === 'missing_program') {
      const note = `The command "${name}" (\`${command}\`) was not run: it cannot run here (${summary}).`;
      checks.push(pass(name, note));
      notRun.push(note);
    } else if (blame === 'base') {
      const risk = `The check "${name}" (\`${command}\`) fails (${summary}). It fails at the base too.`;
      checks.push(pass(name, risk));
      risks.push(risk);
    } else {
      const quoted = failureExcerpt(result.output, QUOTED_LENGTH);
      checks.push(
        fail(name, `\`${command}\` failed (${summary}). Run it, and mend what it reports.${quoted && `\n${quoted}`}`),
      );
    }
  }
  return { checks, risks, notRun };
}
