// The checks of CI that a run leaves out, as a reviewer is told of them.
import { type Action, isCheck, isCovered, obstacleIn, toolOf } from './actions';
import type { Ci, CiCheck } from './ci/checks';
import { NEEDS_OTHER_VERSIONS } from './ci/types';

/** What a run executes. */
export interface Running {
  lines: readonly string[];
  actions: readonly Action[];
}

/** With a `--cfg` in RUSTFLAGS, or Go's variables for another platform, the same command compiles other code. */
const SWITCH = /(?<=^RUSTFLAGS=.*)--cfg[ =]\w+|^GO(ARCH|OS)=(?!['"]?(amd64|linux))\S+/g;

function missingSwitch({ env, command }: CiCheck, { lines }: Running): string | undefined {
  const switches = [...env, ...command.call.assignments].flatMap((word) => word.match(SWITCH) ?? []);
  return switches.find((one) => !lines.some((line) => line.includes(one)));
}

/** It measures, and says nothing of whether a change is right. */
const BENCHMARK = /\b(bench|benchmarks?|perf)\b/;

function isLeftOut(check: CiCheck, running: Running): boolean {
  if (check.obstacle === NEEDS_OTHER_VERSIONS || missingSwitch(check, running)) return true;
  const { actions } = check.command;
  if (BENCHMARK.test(check.command.line) && !actions.some(isCheck)) return false;
  const checks = actions.filter((action) => isCheck(action) || action.kind === 'other_check');
  if (checks.length > 0) return checks.some((action) => !isCovered(action, running.actions));
  // A tool that CI lets mend files may be run here so that it only checks.
  return !actions.some((action) => running.actions.some((one) => isCheck(one) && toolOf(one) === toolOf(action)));
}

/**
 * The checks of CI that `running` leaves out, each with the reason. `otherwise` gives it for one that could have run.
 */
export function checksNotRun(ci: Ci, running: Running, otherwise: (check: CiCheck) => string): string[] {
  const commands = ci.checks
    .filter((check) => isLeftOut(check, running))
    .map((check) => {
      const { line, folder, actions } = check.command;
      const missing = missingSwitch(check, running);
      const platform = missing?.startsWith('GO') ? 'it is for another platform' : undefined;
      const reason = check.obstacle ?? obstacleIn(actions) ?? check.testObstacle ?? platform ?? otherwise(check);
      const withSwitch = missing && !line.includes(missing) ? ` with ${missing}` : '';
      const what = `\`${line}\`${withSwitch}${folder.path === '.' ? '' : ` in ${folder.path}`}`;
      // The risk has little room, and one target of several is enough to say what is missing.
      return { id: check.id, key: what.replace(/ --target[ =][\w.-]+/, ''), what, reason };
    });
  const distinct = commands.filter(
    ({ id, key }, index) => commands.findIndex((other) => other.id === id || other.key === key) === index,
  );
  return [...new Set([...distinct.map(({ what, reason }) => `${what} (${reason})`), ...ci.others])];
}
