// Looks through scripts, make targets and the like, down to the programs that a command line runs.
import { type Action, actionOf, isCheck, isGoFormatter } from './actions';
import { judgeByName } from './by-name';
import type { Command } from './command';
import type { Folder } from './repository';
import { preCommitCalls, readShellFile } from './scripts/files';
import { readMakeTarget } from './scripts/makefile';
import { readCheckGoals, readDefaultGoal } from './scripts/maven';
import { readPackageScript, readScriptRunner } from './scripts/package-scripts';
import { readNoxSession, readToxEnvironment } from './scripts/tox';
import type { Script } from './scripts/types';
import { type Call, callsIn, lineOf } from './shell/calls';
import { programOf, withoutLaunchers } from './shell/launchers';
import { isCheckKind } from './shell/programs';

const READERS = [
  readPackageScript,
  readScriptRunner,
  readMakeTarget,
  readToxEnvironment,
  readNoxSession,
  readDefaultGoal,
  readCheckGoals,
];
const MAX_DEPTH = 12;
/** The targets of a large Makefile can be reached by more paths than could ever be followed. */
const MAX_SCRIPTS = 2000;

interface Trail {
  /** The scripts that are being read, so that one that calls itself comes to an end. */
  callers: readonly string[];
  /** How many more scripts may be read for the outermost call. One beyond that counts as not known. */
  budget: { left: number };
}

export async function analyse(script: string, start: Folder, trail?: Trail): Promise<Command[]> {
  const commands: Command[] = [];
  const folders = new Map<string, Folder>();
  for (const call of callsIn(script)) {
    const scopes = call.subshells.map((_, index) => call.subshells.slice(0, index + 1).join());
    const folder = ['', ...scopes].map((scope) => folders.get(scope)).findLast(Boolean) ?? start;
    const [program, target = '.'] = call.words;
    // In a script, a folder that is worked out is nearly always the root, where the script was started.
    const isWorkedOut = trail !== undefined && /[$`]/.test(target);
    if ((program === 'cd' || program === 'pushd') && !isWorkedOut)
      folders.set(call.subshells.join(), folder.at(target));
    else if (program === 'popd') folders.delete(call.subshells.join());
    else if (program !== undefined) commands.push(...(await analyseCall(call, folder, trail)));
  }
  return commands;
}

export async function actionsOf(script: string, folder: Folder): Promise<Action[]> {
  return (await analyse(script, folder)).flatMap(({ actions }) => actions);
}

async function analyseCall(call: Call, folder: Folder, trail: Trail | undefined): Promise<Command[]> {
  const { callers, budget }: Trail = trail ?? { callers: [], budget: { left: MAX_SCRIPTS } };
  const words = withoutLaunchers(call.words);
  const command = { line: lineOf(call), call, folder, name: null, parts: [] };
  const id = `${folder.path}: ${words.join(' ')}`;
  if (callers.includes(id)) return [];
  const script = callers.length < MAX_DEPTH && budget.left > 0 ? await readScript(words, folder) : null;
  if (script === null) return [{ ...command, actions: await programActions(call, folder, callers.length > 0) }];

  budget.left--;
  const inner = { callers: [...callers, id], budget };
  const bodies = await Promise.all(script.bodies.map((body) => analyse(body.text, body.folder, inner)));
  if (script.name === null) return bodies.flat().map((part) => standIn(part, call));
  const { name } = script;
  const parts = (await Promise.all(bodies.map((body) => judgeByName(body, name)))).flat();
  const origins = script.bodies.flatMap(({ origin }) => origin ?? []);
  return [{ ...command, name, parts, origins, actions: parts.flatMap(({ actions }) => actions) }];
}

/** A call that takes the place of another also takes its variables and its place in the line. */
function standIn(part: Command, { assignments, embedded, next }: Call): Command {
  const call = {
    ...part.call,
    assignments: [...assignments, ...part.call.assignments],
    embedded: embedded || part.call.embedded,
    next,
  };
  return { ...part, call, line: lineOf(call) };
}

async function readScript(words: readonly string[], folder: Folder): Promise<Script | null> {
  const named = [programOf(words[0] ?? ''), ...words.slice(1)];
  for (const read of READERS) {
    const script = await read(named, folder);
    if (script) return script;
  }
  return readShellFile(words, folder);
}

async function programActions(call: Call, folder: Folder, inScript: boolean): Promise<Action[]> {
  const action = actionOf(withoutLaunchers(call.words), folder.path);
  // gofmt exits with 0 whatever it finds, so it checks only if something reads what it prints.
  if (isGoFormatter(action) && inScript && !call.embedded && call.next !== '|')
    return [{ ...action, kind: 'harmless' }];
  if (!/^(pre-commit|prek)$/.test(action.program) || !isCheck(action)) return [action];
  const hooks = (await preCommitCalls(folder)).flatMap(([hook, line]) =>
    callsIn(line).map(({ words }) => ({
      ...actionOf(withoutLaunchers(words), folder.path),
      language: undefined,
      hook,
    })),
  );
  return [action, ...hooks.filter(({ kind }) => isCheckKind(kind) || kind === 'publishes')];
}
