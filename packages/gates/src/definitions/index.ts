// What a change does to the definitions of the set-up, the checks and the test command.
import { posix } from 'node:path';
import { type Commands, groupBy } from '@slipway/contracts';
import { type ProgramCall, reachFinder } from '@slipway/detection';
import { configurationOf, isInNewFolder, reads, runs, typeScriptProjects } from './configuration';
import type { Definition } from './definition';
import { fileDefinitions, filesOf, scriptDefinitions } from './scripts';
import { selectorsOf } from './selectors';
import { describeEdit } from './sentence';
import { CHECKERS, RUNNERS, type Tool } from './tools';
import { plainText, type Sides, sidesOf, type Versions } from './versions';

export type { Versions };

export interface DefinitionEdit {
  file: string;
  /** The subject of a sentence about it. */
  what: string;
  /** A sentence that says what changed. */
  text: string;
  /** Those that it bears on. None, for the configuration of a runner that no command starts. */
  commands: string[];
  /** It is a runner's configuration, or something that the test command runs. */
  decidesTests: boolean;
  /** It changes only such things as how results are reported. */
  isHarmless: boolean;
  /** Takes the edit back in the file's `text`, and leaves the rest. Null if the whole file has to be as it was. */
  undo(text: string): string | null;
}

export interface Definitions {
  edits: DefinitionEdit[];
  /** The changed files that have a say in how the tests run, whether that part of them changed or not. */
  testFiles: string[];
  /** What the test command called before the change. */
  testCalls: ProgramCall[];
}

interface Use {
  definition: Definition;
  command: string | null;
  decidesTests: boolean;
}

export async function compareDefinitions(
  versions: Versions,
  { setup, verify, checks }: Omit<Commands, 'format'>,
): Promise<Definitions> {
  const sides = sidesOf(versions);
  const [reachBefore, reachAfter] = [reachFinder(sides.before), reachFinder(sides.after)];
  const configured = (tools: Tool[]): [Tool, Definition][] =>
    tools.flatMap((tool) => configurationOf(tool, sides).map((one): [Tool, Definition] => [tool, one]));
  const [runners, checkers] = [configured(RUNNERS), configured(CHECKERS)];
  const uses = runners.map(([, definition]): Use => ({ definition, command: null, decidesTests: true }));
  let testCalls: ProgramCall[] = [];

  for (const command of new Set([...Object.values(checks), verify, setup].filter((line) => line !== null))) {
    const use = (definitions: readonly Definition[], mayDecideTests: boolean): void => {
      for (const definition of definitions)
        uses.push({ definition, command, decidesTests: mayDecideTests && command === verify });
    };
    const { scripts, calls } = await reachBefore(command);
    // Only the new version leads to a script that is new, such as a `pretest`.
    const added = (await reachAfter(command)).scripts.filter(
      ({ type, dir }) => type !== 'file' && !isInNewFolder(posix.join(dir, 'package.json'), sides),
    );
    for (const origin of [...scripts, ...added]) use(await scriptDefinitions(origin, sides), true);
    if (command === verify) testCalls = calls;

    const all = [...calls, ...(await callsInFiles(calls, sides))];
    const isRead = ([tool, { file }]: [Tool, Definition]): boolean => all.some((call) => reads(call, tool, file));
    const isOnlySetup = command === setup && command !== verify && !Object.values(checks).includes(command);
    const tools = isOnlySetup ? [] : [...runners, ...checkers].filter(isRead).map(([, definition]) => definition);
    use(tools, false);
    for (const call of calls) {
      const { run, options } = filesOf(call);
      const isChecker = CHECKERS.some((tool) => runs(call, tool));
      for (const file of run) use(await fileDefinitions(file, true, sides), true);
      for (const file of options.filter(
        (option) => ![...runners, ...checkers].some((one) => one[1].file === option && isRead(one)),
      ))
        use(await fileDefinitions(file, false, sides), !isChecker);
      if (!isOnlySetup) use(await typeScriptProjects(call, sides), false);
    }
  }

  const touched = uses.filter(({ definition }) => sides.changed.includes(definition.file));
  const groups = groupBy(touched, ({ definition: { file, what } }) => `${file}\n${what}`);
  const edits = await Promise.all([...groups.values()].map((group) => editOf(group, sides)));
  const testFiles = new Set(touched.filter((one) => one.decidesTests).map(({ definition }) => definition.file));
  return { edits: edits.flat(), testFiles: [...testFiles], testCalls };
}

/** A program of the repository cannot be followed. It is taken to call what its strings start with. */
async function callsInFiles(calls: readonly ProgramCall[], { before }: Sides): Promise<ProgramCall[]> {
  const found: ProgramCall[] = [];
  for (const call of calls)
    for (const file of filesOf(call).run)
      for (const [, line = ''] of ((await before.read(file)) ?? '').matchAll(/["'`](?:npx )?(\w[\w -]*)/g)) {
        const words = line.split(' ');
        found.push({ dir: call.dir, program: words[0] ?? '', words });
      }
  return found;
}

/** `uses` are all of one definition. */
async function editOf(uses: readonly Use[], sides: Sides): Promise<DefinitionEdit[]> {
  const definition = uses[0]?.definition;
  if (!definition) return [];
  const { file, what, format } = definition;
  const [old, now] = await Promise.all([sides.before.read(file), sides.after.read(file)]);
  const [before, after] = [await format.settings(old ?? '', file), await format.settings(now ?? '', file)];
  if (before.join('\n') === after.join('\n')) return [];
  const commands = [...new Set(uses.flatMap(({ command }) => command ?? []))];
  return [
    {
      file,
      what,
      text: describeEdit(definition, { before, after }, commands[0]),
      commands,
      decidesTests: uses.some(({ decidesTests }) => decidesTests),
      isHarmless: definition.isHarmless?.(before, after) ?? false,
      undo(text) {
        const restored = format.restore?.(plainText(text), old ?? '') ?? null;
        return text.includes('\r\n') ? (restored?.replaceAll('\n', '\r\n') ?? null) : restored;
      },
    },
  ];
}

/** The edits to how the tests run that need a reason, and the changed files in which that is as it was. */
export async function testDefinitionEdits(
  input: Versions & { verifyCommand: string | null },
): Promise<{ violations: { files: [string]; problem: string }[]; unchanged: string[]; selectors: string[] }> {
  const { edits, testFiles, testCalls } = await compareDefinitions(input, {
    setup: null,
    verify: input.verifyCommand,
    checks: {},
  });
  const ofTests = edits.filter(({ decidesTests }) => decidesTests);
  return {
    violations: ofTests
      .filter(({ isHarmless }) => !isHarmless)
      .map(({ file, text }) => ({ files: [file], problem: `${text} That can change how the tests run.` })),
    unchanged: testFiles.filter((file) => !ofTests.some((edit) => edit.file === file)),
    selectors: testCalls.flatMap(selectorsOf),
  };
}
