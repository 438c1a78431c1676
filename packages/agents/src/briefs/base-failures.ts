import { describeTests, type AgentJob } from '@slipway/contracts';
import { bullets, section } from './markup';

const MAX_NAMED = 20;

/** Spares an agent the search for what it has broken, where it has broken nothing. */
export function baseFailuresSection({ baseline }: AgentJob): string {
  const failed = baseline?.commands.filter(({ result }) => result === 'failed') ?? [];
  return section(
    'Failures at the base',
    'These failed before any work began. Leave them, unless the request is to mend them: then they have to pass.',
    bullets(
      failed.map(({ command, summary, failing, output }) =>
        failing?.count
          ? `${command}: ${describeTests(failing, MAX_NAMED)}`
          : `${command}: ${summary}\n${output}`.trim(),
      ),
    ),
  );
}
