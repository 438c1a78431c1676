// Where a script calls a program that is not known, only the script's name can say what that program does.
import type { Action } from './actions';
import type { Command } from './command';
import { programOf, withoutLaunchers } from './shell/launchers';
import { isCheckKind, kindOfName, namesOtherWork, PUBLISHES } from './shell/programs';

const INTERPRETERS = /^(node|tsx|ts-node|zx|bun|deno|python|ruby|perl)$/;
/** Harmless anywhere, and a check of its own in a script that is named like one. */
const ASSERTION = /^(test|\[\[?|grep|diff|false|exit [1-9]\d*|git diff)( |$)/;

const lineOf = ({ program, args }: Action): string => [program, ...args].join(' ');

/** `parts` are the calls of the script `name`. */
export async function judgeByName(parts: readonly Command[], name: string): Promise<Command[]> {
  const kind = kindOfName(name);
  const isAlone = parts.filter(({ actions }) => actions.some((action) => action.kind !== 'harmless')).length <= 1;
  const onlyAsserts = parts.every((part) =>
    part.actions.every((one) => one.kind === 'harmless' || (part.name && isCheckKind(one.kind))),
  );
  const judge = async (part: Command, action: Action): Promise<Action> => {
    if (kind === 'other_check' && (action.kind === 'unknown' || action.kind === 'test')) return { ...action, kind };
    // An assertion inside a script that this one calls has been judged by that script's name.
    const isAssertion = part.name === null && action.kind === 'harmless' && ASSERTION.test(lineOf(action));
    if (isAssertion && isCheckKind(kind) && onlyAsserts) return { ...action, kind, byName: true };
    if (action.kind !== 'unknown' || kind === 'unknown') return action;
    // A script that only calls another one lends it its name.
    if (part.name !== null && (!isAlone || namesOtherWork(part.name))) return action;
    // A formatter writes, unless something says that it only checks.
    if (kind === 'format' && !/check|lint|test|verify|diff/i.test(`${name} ${lineOf(action)}`)) return action;
    const isOnly = isAlone && part.actions.filter((one) => one.kind !== 'harmless').length === 1;
    return (await isTrusted(action, part, isOnly)) ? { ...action, kind, byName: true } : action;
  };
  return Promise.all(
    parts.map(async (part) => ({ ...part, actions: await Promise.all(part.actions.map((one) => judge(part, one))) })),
  );
}

/** The repository's own code, a program named like a check, or a script's only one, with no sign of publishing. */
async function isTrusted(action: Action, { call, folder }: Command, isOnly: boolean): Promise<boolean> {
  const files = [...call.words, ...action.args].filter((word) => folder.has(word));
  const texts = await Promise.all(files.map((file) => folder.text(file)));
  const line = lineOf(action);
  if (/publish|deploy|release|upload/i.test(line) || [line, ...texts].some((text) => PUBLISHES.test(text)))
    return false;
  const runsOwnCode = INTERPRETERS.test(action.program) || line.startsWith('go run') || folder.has(call.words[0] ?? '');
  return isOnly || runsOwnCode || isCheckKind(kindOfName(action.program));
}

/** For a call in CI of a file that is no shell script, such as `python tools/check_imports.py`. */
export async function judgeByFileName(command: Command): Promise<Command> {
  const words = withoutLaunchers(command.call.words);
  const file = INTERPRETERS.test(programOf(words[0] ?? '')) ? words[1] : words[0];
  if (command.name !== null || file === undefined || !command.folder.has(file)) return command;
  const [judged = command] = await judgeByName([command], programOf(file));
  return judged;
}
