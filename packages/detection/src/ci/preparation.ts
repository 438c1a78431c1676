// The steps with which a job prepares for its checks: what it builds, generates and installs.
import { obstacleIn } from '../actions';
import type { Command } from '../command';
import { withoutLaunchers } from '../shell/launchers';

const GENERATORS = /^(msgfmt|protoc|flatc|thrift|bison|flex|ragel|lrelease|glib-compile-(schemas|resources))$/;

/** Other toolchains build what their tests need by themselves. */
export function isBuild({ name, line, actions }: Command): boolean {
  return (
    /^(npm|pnpm|yarn|bun) /.test(line) &&
    /^(build|compile)\b/.test(name ?? '') &&
    obstacleIn(actions.filter(({ kind }) => kind !== 'rewrites')) === undefined
  );
}

/**
 * A shell file that generates what tests read, such as compiled translations. Any other program in it might
 * upload what it has made, or need the packages that CI has installed for it.
 */
export function isGenerator({ name, call, folder, actions }: Command): boolean {
  return (
    /^gen(erate)?([-_]|$)/.test(name ?? '') &&
    call.words.slice(0, 2).some((word) => folder.has(word)) &&
    actions.every(({ kind, program }) => kind === 'harmless' || GENERATORS.test(program))
  );
}

export function installArguments({ call, actions }: Command): string[] {
  const pip = actions.filter(({ kind, program }) => kind === 'installs' && /^(pip|uv)$/.test(program));
  const args = pip.flatMap((action) => action.args.filter((arg) => !/^(pip|install|sync)$/.test(arg)));
  const launcher = call.words.slice(0, -withoutLaunchers(call.words).length).join(' ');
  const groups = launcher.match(/--(group|only-group|extra)[ =]\S+|--all-(extras|groups)/g) ?? [];
  return [...args, ...groups].flatMap((word) => (word.startsWith('--') ? word.split(/[ =]/) : word));
}
