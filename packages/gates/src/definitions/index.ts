// What a change does to the definitions of the set-up, the checks and the test command.
import { type Commands, groupBy } from '@slipway/contracts';
import type { ProgramCall } from '@slipway/detection';
import { selectorsOf } from './selectors';
import { describeEdit } from './sentence';
import { findUses, type Use } from './uses';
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

export async function compareDefinitions(versions: Versions, commands: Omit<Commands, 'format'>): Promise<Definitions> {
  const sides = sidesOf(versions);
  const { uses, testCalls } = await findUses(sides, commands);
  const touched = uses.filter(({ definition }) => sides.changed.includes(definition.file));
  const groups = groupBy(touched, ({ definition: { file, what } }) => `${file}\n${what}`);
  const edits = await Promise.all([...groups.values()].map((group) => editOf(group, sides)));
  const testFiles = new Set(touched.filter((one) => one.decidesTests).map(({ definition }) => definition.file));
  return { edits: edits.flat(), testFiles: [...testFiles], testCalls };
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
