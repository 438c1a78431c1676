import { type Action, isCheck, isCovered, obstacleIn, toolOf } from './actions';
import type { Ci, CiCheck } from './ci/checks';
import type { Command } from './command';
import { goalsIn } from './shell/jvm-goals';

const goalsOf = ({ actions }: Command): string => actions.flatMap(({ args }) => goalsIn(args)).join(' ');

/**
 * The checks of CI that `running` leaves out, each with the reason. `otherwise` gives it for one that could have run.
 */
export function checksNotRun(ci: Ci, running: readonly Action[], otherwise: (check: CiCheck) => string): string[] {
  const isLeftOut = ({ command: { actions } }: CiCheck): boolean => {
    const checks = actions.filter((action) => isCheck(action) || action.kind === 'other_check');
    if (checks.length > 0) return checks.some((action) => !isCovered(action, running));
    // A tool that CI lets mend files may be run here so that it only checks.
    return !actions.some((action) => running.some((one) => isCheck(one) && toolOf(one) === toolOf(action)));
  };
  // A matrix often gives Maven or Gradle other options for each JDK, and that makes no other check.
  const runsOnAnotherJdk = ({ id, command }: CiCheck): boolean =>
    command.actions.some(({ language }) => language === 'java') &&
    ci.checks.some((other) => other.id === id && goalsOf(other.command) === goalsOf(command) && !isLeftOut(other));
  const leftOut = ci.checks.filter((check) => isLeftOut(check) && !runsOnAnotherJdk(check));
  const commands = leftOut.map((check) => {
    const { line, folder, actions } = check.command;
    const reason = check.obstacle ?? obstacleIn(actions) ?? check.testObstacle ?? otherwise(check);
    return { id: check.id, what: `\`${line}\`${folder.path === '.' ? '' : ` in ${folder.path}`}`, reason };
  });
  const distinct = commands.filter(
    ({ id, what }, index) => commands.findIndex((other) => other.id === id || other.what === what) === index,
  );
  return [...new Set([...distinct.map(({ what, reason }) => `${what} (${reason})`), ...ci.others])];
}
