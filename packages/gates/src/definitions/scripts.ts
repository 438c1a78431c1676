// The scripts, make targets and files of the repository that a command runs.
import { posix } from 'node:path';
import { isSameCheck, type ProgramCall, type Reach } from '@slipway/detection';
import { parse, testsIn } from '@slipway/syntax';
import { hasTestName, isTestPath } from '../paths';
import type { Definition } from './definition';
import { wholeFile } from './formats/code';
import { packageScript } from './formats/data';
import { includesOf, makeTarget } from './formats/makefile';
import type { Sides } from './versions';

type Origin = Reach['scripts'][number];

const INTERPRETER = /^(node|tsx|ts-node|bun|python|ruby|perl|php|(ba|z|da)?sh|source|\.)$/;
const FILE_OPTION = /^--(config(-file)?|require|import|loader|(test-)?reporter|rcfile|ignore-path|makefile)$/;
/** Other programs have these letters for other things, as in `pip install -r` and `prettier -c`. */
const SHORT_FILE_OPTION =
  /^((node|tsx|ts-node|_?mocha|tape) -r|(jest|vitest|eslint|pytest|golangci-lint) -c|make (-f|--file))$/;
/** These also say what is built and what it depends on, so they are never a definition as a whole. */
const MANIFEST = /(^|\/)(package\.json|pyproject\.toml|setup\.(cfg|py)|Cargo\.toml|pom\.xml)$/;
const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];

export async function scriptDefinitions(origin: Origin, sides: Sides): Promise<Definition[]> {
  const { type, dir, name } = origin;
  if (type === 'file') return fileDefinitions(posix.join(dir, name), true, sides);
  if (type === 'target') return targetDefinitions(origin, sides);
  const isHarmless = ([old]: readonly string[], [now]: readonly string[]): boolean =>
    old !== undefined && now !== undefined && isSameCheck(old, now);
  const file = posix.join(dir, 'package.json');
  return [{ file, what: `The script "${name}"`, isRun: true, format: packageScript(name), isHarmless }];
}

async function targetDefinitions({ dir, name }: Origin, { before }: Sides): Promise<Definition[]> {
  // A target with a dot or a slash is a file of the product, and how that is built may change.
  if (/[./]/.test(name)) return [];
  const files = new Set(MAKEFILES.map((makefile) => posix.join(dir, makefile)));
  const texts: string[] = [];
  for (const file of files) {
    const text = (await before.read(file)) ?? '';
    texts.push(text);
    for (const included of includesOf(text)) files.add(posix.join(dir, included));
  }
  const format = makeTarget(name, texts.join('\n'));
  const what = `The make target "${name}"`;
  // A new makefile hides the old one even if nothing is left in it, so it has to go as a whole.
  const asWhole: Definition['format'] = { settings: (text, file) => format.settings(text, file) };
  return [...files].map((file, index) => ({ file, what, isRun: true, format: texts[index] ? format : asWhole }));
}

export function takesFile(program: string, option = ''): boolean {
  return FILE_OPTION.test(option) || SHORT_FILE_OPTION.test(`${program} ${option}`);
}

/** The files that a call has its program run, and those that it names as its configuration. */
export function filesOf({ dir, program, words }: ProgramCall): { run: string[]; options: string[] } {
  const [written = '', ...args] = words.flatMap((word) => /^(--[\w-]+)=(.*)/.exec(word)?.slice(1) ?? word);
  const values = args.filter((_, index) => takesFile(program, args[index - 1]));
  const operands = args.filter((word) => !word.startsWith('-') && !values.includes(word));
  const runsOperand = INTERPRETER.test(program) && !args.includes('--test');
  const run = [...(written.includes('/') ? [written] : []), ...(runsOperand ? operands.slice(0, 1) : [])];
  const inDir = (paths: string[]): string[] => paths.map((path) => posix.join(dir, path));
  // The wrappers of Maven and Gradle are generated, and change with each version.
  return { run: inDir(run.filter((path) => !/(mvn|gradle)w$/.test(path))), options: inDir(values) };
}

export async function fileDefinitions(file: string, isRun: boolean, { before, changed }: Sides): Promise<Definition[]> {
  if (!changed.includes(file) || MANIFEST.test(file)) return [];
  if (isTestPath(file)) {
    // A test file may change as any other: its tests are compared one by one.
    const text = await before.read(file);
    const source = await parse(file, text ?? '');
    if (source && (text === null || hasTestName(file) || testsIn(source).length > 0)) return [];
  }
  return [{ file, what: isRun ? 'This file' : 'This configuration', isRun, format: wholeFile }];
}
