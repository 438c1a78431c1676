import type { Check } from '@slipway/contracts';
import type { ProcessResult } from '@slipway/workspace';
import { fail, pass } from './check';
import { closingText, summarizeOutput } from './output';

interface ChecksInput {
  commands: Record<string, string>;
  run(command: string): Promise<ProcessResult>;
  failsAtBase(command: string): Promise<boolean>;
}

const QUOTED_LENGTH = 3000;

/** The commands run one after another, since they share a workspace. */
export async function checksPass(input: ChecksInput): Promise<{ checks: Check[]; risks: string[] }> {
  const checks: Check[] = [];
  const risks: string[] = [];
  for (const [name, command] of Object.entries(input.commands)) {
    const result = await input.run(command);
    const summary = summarizeOutput(result);
    if (result.ending === 'exited' && result.exitCode === 0) {
      checks.push(pass(name, `\`${command}\` passed (${summary}).`));
    } else if (result.ending !== 'cancelled' && (await input.failsAtBase(command))) {
      const risk = `The check "${name}" (\`${command}\`) fails, as it does at the base (${summary}).`;
      checks.push(pass(name, risk));
      risks.push(risk);
    } else {
      const quoted = closingText(result.output, QUOTED_LENGTH);
      checks.push(fail(name, `\`${command}\` failed (${summary}). Run it, and mend what it reports.${quoted && `\n${quoted}`}`));
    }
  }
  return { checks, risks };
}
