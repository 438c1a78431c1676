// The scripts of package.json, however they are called.
import picomatch from 'picomatch';
import type { Folder } from '../repository';
import { quote } from '../shell/calls';
import { readManifest, workspacePackages } from './manifest';
import type { Script, ScriptReader } from './types';

const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const FOLDER_OPTION = /^(--prefix|--dir|--cwd|-C)$/;
const FILTER_OPTION = /^(--filter|-F|--workspace|-w|workspace|--scope)$/;
const EVERY_PACKAGE = /^(-r|--recursive|--workspaces|-ws|workspaces|foreach)$/;
/** These are the manager's own, even if a script has the name. */
const OWN_COMMANDS = /^(install|i|ci|add|publish|pack|audit|exec|dlx|version)$/;

interface Invocation {
  folder: Folder;
  /** Set if it runs in packages of the workspace: their names, or none for all. */
  filters: string[] | null;
  /** It has the word `run`. */
  explicit: boolean;
  name: string;
  args: string[];
}

function parseInvocation(manager: string, words: readonly string[], start: Folder): Invocation {
  const call: Invocation = { folder: start, filters: null, explicit: false, name: '', args: [] };
  const rest = words.flatMap((word) => /^(--(?:prefix|dir|cwd|filter|workspace))=(.*)/.exec(word)?.slice(1) ?? word);
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    // Only npm reads options of its own after the script's name.
    if (call.name && (word === '--' || manager !== 'npm')) call.args.push(word, ...rest.splice(0));
    else if (FOLDER_OPTION.test(word)) call.folder = start.at(rest.shift() ?? '.');
    else if (word === '-w' && manager === 'pnpm') call.folder = start.upward().at(-1) ?? start;
    else if (FILTER_OPTION.test(word)) call.filters = [...(call.filters ?? []), rest.shift() ?? ''];
    else if (EVERY_PACKAGE.test(word)) call.filters ??= [];
    else if (!call.name && /^run(-script)?$/.test(word)) call.explicit = true;
    else if (word.startsWith('-')) continue;
    else if (call.name) call.args.push(word);
    else call.name = word === 't' ? 'test' : word;
  }
  return { ...call, args: call.args.filter((arg) => arg !== '--') };
}

async function bodyOf(folder: Folder, name: string, args: readonly string[]): Promise<Script['bodies']> {
  const scripts = new Map(Object.entries((await readManifest(folder))?.scripts ?? {}));
  const own = scripts.get(name);
  if (!own) return [];
  const separator = args.length > 0 && /\bnpm [^&|;]*$/.test(own) ? ['--'] : [];
  const hook = (when: string): string[] => (scripts.get(`${when}${name}`) ? [`npm run ${quote(when + name)}`] : []);
  const lines = [...hook('pre'), `(${[own, ...separator, ...args.map(quote)].join(' ')}\n)`, ...hook('post')];
  return [{ folder, text: lines.join('\n'), origin: { type: 'script', dir: folder.path, name } }];
}

async function inPackages({ folder, filters, name, args }: Invocation, manager = ''): Promise<Script> {
  const declared = await workspacePackages(folder);
  // Where no workspace is declared, pnpm takes every package below.
  const all = declared.length === 0 && manager === 'pnpm' ? folder.foldersWith('package.json') : declared;
  const names = await Promise.all(all.map(async (one) => (await readManifest(one))?.name));
  const named = all.filter(({ path }, index) =>
    filters?.some((one) => [names[index], path, `./${path}`].includes(one)),
  );
  // A filter that is not a plain name could choose any package.
  const packages = named.length > 0 && named.length === filters?.length ? named : all;
  return { name, bodies: (await Promise.all(packages.map((one) => bodyOf(one, name, args)))).flat() };
}

async function matching(folder: Folder, manager: string, matches: (name: string) => boolean): Promise<string[]> {
  const names = Object.keys((await readManifest(folder))?.scripts ?? {});
  return names.filter(matches).map((name) => `${manager} run ${quote(name)}`);
}

const standsFor = (folder: Folder, lines: readonly string[]): Script => ({
  name: null,
  bodies: [{ folder, text: lines.join('\n') }],
});

export const readPackageScript: ScriptReader = async ([manager = '', ...words], start) => {
  if (manager === 'node' && words[0] === '--run') return readPackageScript(['npm', 'run', ...words.slice(1)], start);
  if (!MANAGERS.includes(manager)) return null;
  const call = parseInvocation(manager, words, start);
  const { folder, name, args, explicit } = call;
  if (!name || (!explicit && (OWN_COMMANDS.test(name) || (manager === 'bun' && name === 'test')))) return null;
  if (call.filters) return inPackages(call, manager);
  // pnpm takes a regular expression. Nearly all are a prefix, and a repository's own is not run here.
  const prefix = /^\/\^([\w:-]+)(\.[*+])?\$?\/$/.exec(name)?.[1];
  if (prefix) return standsFor(folder, await matching(folder, manager, (one) => one.startsWith(prefix)));
  const bodies = await bodyOf(folder, name, args);
  if (bodies.length > 0) return { name, bodies };
  if (words.includes('--if-present')) return standsFor(folder, []);
  // All but npm run an installed program where there is no such script.
  return manager === 'npm' ? null : standsFor(folder, [[manager, 'exec', name, ...args.map(quote)].join(' ')]);
};

/** npm-run-all, concurrently, and the task runners of monorepos. */
export const readScriptRunner: ScriptReader = async ([program = '', ...words], folder) => {
  const operands = words.filter((word, index) => !/^-/.test(word) && !/^(-n|--names|-c)$/.test(words[index - 1] ?? ''));
  const scripts = (pattern: string): Promise<string[]> => {
    const [name = '', ...args] = pattern.split(' ');
    const matches = picomatch(name.replaceAll(':', '/') || '.');
    const found = matching(folder, 'npm', (one) => matches(one.replaceAll(':', '/')));
    return found.then((lines) => lines.map((line) => [line, ...args].join(' ')));
  };
  if (/^(run-[sp]|npm-run-all2?)$/.test(program))
    return standsFor(folder, (await Promise.all(operands.map(scripts))).flat());
  if (program === 'concurrently') {
    const lines = operands.map(async (one) =>
      /^(npm|pnpm|yarn):/.test(one) ? scripts(one.replace(/^\w+:/, '')) : one,
    );
    return standsFor(folder, (await Promise.all(lines)).flat());
  }
  if (!/^(turbo|(lerna|nx) (run|run-many))( |$)/.test([program, ...words].join(' '))) return null;
  const targets = words.flatMap((word) => /^--targets?=(.*)/.exec(word)?.[1]?.split(',') ?? []);
  const tasks = [...operands, ...targets].filter((task) => !/^run(-many)?$/.test(task));
  const args = words.filter((word) => word.startsWith('--watch'));
  const found = await Promise.all(tasks.map((name) => inPackages({ folder, filters: [], explicit: true, name, args })));
  const bodies = found.flatMap((script) => script.bodies);
  return bodies.length > 0 ? { name: tasks.join(' '), bodies } : null;
};
