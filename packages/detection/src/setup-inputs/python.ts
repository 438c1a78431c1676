// What an install by pip, uv or Poetry reads.
import { posix } from 'node:path';
import { type Folder, tableAt } from '../repository';
import { editableReads, hasLocalDependency } from './python-project';
import { NOTHING, pathsIn, type Reads, together } from './types';

const PIP_FLAGS = [
  /quiet|upgrade|pre|user|system|require-hashes|prefer-binary|disable-pip-version-check/.source,
  /no-(deps|input|cache-dir|compile|index)/.source,
];
const PIP_FLAG = new RegExp(`^(-[qvU]+|--(${PIP_FLAGS.join('|')}))$`);
/** Options whose value is no file of the repository. */
const PIP_OPTION = /^(-i|--((extra-)?index-url|trusted-host|hash|(only|no)-binary|upgrade-strategy|group|python))$/;
const SYNC_FLAG = /^(-[qn]|--(quiet|frozen|locked|sync|(no-)?dev|all-(extras|groups)|no-(interaction|ansi)))$/;
const SYNC_OPTION = /^(-E|--(extras?|group|no-group|only-group|with|without|only|python))$/;
const WITHOUT_PROJECT = /^--no-(root|install-project)$/;
const PACKAGE = /^[a-z\d][\w.-]*(\[[\w, -]+\])?\s*([=<>~!;(].*|@\s*(git\+)?https:.*)?$/i;
const ARCHIVE = /\.(whl|zip|tar\.gz)$/;

const splitOptions = (args: readonly string[]): string[] =>
  args.flatMap((arg) => /^(--[\w-]+)=(.*)$/.exec(arg)?.slice(1) ?? [arg]);

/** The arguments of `pip install`, or a line of a requirements file that is in `from`. */
export async function pipReads(
  folder: Folder,
  args: readonly string[],
  from: Folder = folder,
  parents: readonly string[] = [],
): Promise<Reads | null> {
  const rest = splitOptions(args);
  const parts: (Reads | null)[] = [];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (PIP_OPTION.test(arg)) rest.shift();
    else if (/^(-[rc]|--requirement|--constraint)$/.test(arg))
      parts.push(await requirementsReads(folder, from.at(rest.shift() ?? '').path, parents));
    else if (/^(-e|--editable)$/.test(arg))
      parts.push(await editableReads(folder.at((rest.shift() ?? '').replace(/\[.*\]$/, ''))));
    else if (ARCHIVE.test(arg) && folder.has(arg)) parts.push(pathsIn(folder, [arg]));
    else if (!PIP_FLAG.test(arg) && !PACKAGE.test(arg)) return null;
  }
  return args.includes('--group') && (await hasLocalDependency(folder)) ? null : together(parts);
}

/** `parents` are the files that include this one. */
async function requirementsReads(folder: Folder, path: string, parents: readonly string[]): Promise<Reads | null> {
  const [own, name] = [folder.at(posix.relative(folder.path, posix.dirname(path))), posix.basename(path)];
  if (!own.has(name) || parents.includes(path)) return null;
  const lines = (await own.text(name)).replaceAll('\\\n', ' ').split('\n');
  const parts: (Reads | null)[] = [{ paths: [path] }];
  for (const line of lines.map((one) => one.replace(/(^|\s)#.*|\s--hash[= ]\S+/g, '').trim()).filter(Boolean))
    parts.push(await pipReads(folder, line.startsWith('-') ? line.split(/\s+/) : [line], own, [...parents, path]));
  return together(parts);
}

/** The arguments of `uv sync` or `poetry install`, which install the project itself as editable. */
export async function syncReads(folder: Folder, args: readonly string[]): Promise<Reads | null> {
  const words = splitOptions(args);
  const isKnown = (word: string, index: number): boolean =>
    [SYNC_FLAG, SYNC_OPTION, WITHOUT_PROJECT].some((known) => known.test(word)) ||
    SYNC_OPTION.test(words[index - 1] ?? '');
  if (!words.every(isKnown) || !folder.has('pyproject.toml') || (await hasLocalDependency(folder))) return null;
  const pyproject = await folder.data('pyproject.toml');
  const isNoPackage = tableAt(pyproject, 'tool', 'poetry')['package-mode'] === false;
  return isNoPackage || words.some((word) => WITHOUT_PROJECT.test(word)) ? NOTHING : editableReads(folder);
}
