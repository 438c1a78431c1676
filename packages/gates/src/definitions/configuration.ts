// The changed files that configure a tool, and whether a command's calls read them.
import { posix } from 'node:path';
import type { ProgramCall } from '@slipway/detection';
import picomatch from 'picomatch';
import type { Definition } from './definition';
import { wholeFile } from './formats/code';
import { linesOf } from './formats/text';
import type { Tool } from './tools';
import type { Sides } from './versions';

const isWithin = (dir: string, outer: string): boolean => outer === '.' || `${dir}/`.startsWith(`${outer}/`);

/** `.cargo/config.toml` and the like configure the folder above their own. */
function folderOf(file: string): string {
  return posix.dirname(file.replace(/(?<=^|\/)(\.cargo|\.mvn|\.config)\/(?=[^/]+$)/, ''));
}

/** A new folder may bring its own configuration, which applies to nothing that was there. */
export function isInNewFolder(file: string, { before }: Sides): boolean {
  const dir = folderOf(file);
  return dir !== '.' && !before.files.some((path) => path.startsWith(`${dir}/`));
}

/** Lists of which a further item only has more checked. */
const WIDENING = /^(?!.*(exclu|ignor|disabl))([\w.-]+\.)?((extend-)?select|enable|include|testMatch|testpaths): (?!!)/;

/** Whether `after` only adds to such lists. A list that is new would replace a default, which may be wider. */
function onlyWidens(before: readonly string[], after: readonly string[]): boolean {
  const isFurtherItem = (setting: string): boolean => {
    const key = WIDENING.exec(setting)?.[0];
    return key !== undefined && !before.includes(setting) && before.some((old) => old.startsWith(key));
  };
  return after.filter((setting) => !isFurtherItem(setting)).join('\n') === before.join('\n');
}

export function configurationOf(tool: Tool, sides: Sides): Definition[] {
  const matters = (setting: string): boolean => !tool.harmless?.test(setting);
  const isHarmless = (before: readonly string[], after: readonly string[]): boolean =>
    onlyWidens(before.filter(matters), after.filter(matters));
  const what = `The configuration of ${tool.name}`;
  const formats = Object.entries({ ...tool.files, ...(tool.readsGitignore && { '\\.gitignore': wholeFile }) });
  return formats.flatMap(([name, format]) => {
    const pattern = new RegExp(`(^|/)(${name})$`);
    return sides.changed
      .filter((file) => pattern.test(file) && !isInNewFolder(file, sides))
      .map((file): Definition => {
        if (!file.endsWith('ignore')) return { file, what, isRun: false, format, isHarmless };
        const settings = (text: string): string[] => patternsInUse(text, file, sides);
        return { file, what: `The list of what ${tool.name} leaves out`, isRun: false, format: { settings } };
      });
  });
}

/** The lines of an ignore file that match a file of the repository. Most only name what a build writes. */
function patternsInUse(text: string, file: string, { after }: Sides): string[] {
  const dir = posix.dirname(file);
  const paths = after.files.filter((path) => isWithin(path, dir)).map((path) => posix.relative(dir, path));
  return linesOf(text).filter((line) => {
    const plain = line.replace(/^!|\/$/g, '');
    const glob = plain.includes('/') ? plain.replace(/^\.?\//, '') : `**/${plain}`;
    const matches = picomatch([glob || '.', `${glob}/**`], { dot: true });
    return paths.some((path) => matches(path));
  });
}

export function runs({ program, words }: ProgramCall, tool: Tool): boolean {
  return tool.call.test([program, ...words.slice(1)].join(' '));
}

export function reads(call: ProgramCall, tool: Tool, file: string): boolean {
  const dir = folderOf(file);
  return runs(call, tool) && (isWithin(call.dir, dir) || (!tool.isFlat && isWithin(dir, call.dir)));
}

/** The projects that a call of TypeScript's compiler names, and those that they extend or refer to. */
export async function typeScriptProjects({ dir, program, words }: ProgramCall, sides: Sides): Promise<Definition[]> {
  if (!/^(tsc|vue-tsc|tsgo)$/.test(program)) return [];
  const project = (from: string, path: string): string[] =>
    [path, `${path}.json`, `${path}/tsconfig.json`]
      .map((one) => posix.join(from, one))
      .filter((one) => one.endsWith('.json'));
  const builds = words.includes('-b') || words.includes('--build');
  const named = words
    .slice(1)
    .filter((word, index) => /^(-p|--project)$/.test(words[index] ?? '') || (builds && !word.startsWith('-')));
  const files = new Set((named.length > 0 ? named : ['.']).flatMap((path) => project(dir, path)));
  for (const file of files)
    for (const setting of await wholeFile.settings((await sides.before.read(file)) ?? '', file)) {
      const path = /^(?:extends|references\.path): (.*)/.exec(setting)?.[1];
      if (path !== undefined) for (const next of project(posix.dirname(file), path)) files.add(next);
    }
  return [...files].map((file) => ({
    file,
    what: 'The configuration of TypeScript',
    isRun: false,
    format: wholeFile,
    isHarmless: onlyWidens,
  }));
}
