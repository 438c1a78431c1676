// The environments of tox and the sessions of nox. One that lints is run through its tool, which installs what it
// needs. One that tests stands for its commands, since its name asks for a Python that may not be installed.
import { type Folder, tableAt, Texts, TextTable } from '../repository';
import { quote } from '../shell/calls';
import { kindOfName } from '../shell/programs';
import type { Script, ScriptReader } from './types';

interface Environment {
  commands: string[];
  /** Arguments of `pip install`. */
  installs: string[];
  /** Names and values. Tests are often skipped without them. */
  variables: [string, string][];
}

interface ToxConfig {
  /** What a bare `tox` runs. */
  defaults: string[];
  /** Those that have a section of their own. */
  names: string[];
  environment: (name: string) => Environment;
}

const isTestName = (name: string): boolean =>
  /^(py(py)?[\d.]*t?|3\.\d+t?)(-|$)/.test(name) || kindOfName(name) === 'test';

function toEnvironment(setting: (key: string) => string[]): Environment {
  const commands = setting('commands').map((line) =>
    line
      .replace(/\{posargs(?::([^{}]*))?\}/g, '$1')
      .replace(/\{env_?python\}/g, 'python')
      .replace(/\{tox_?(inidir|root)\}/g, '.')
      .replace(/ (--?[\w-]+ )?\S*\{\S*/g, ''),
  );
  const names = (key: string): string[] => setting(key).flatMap((line) => line.split(/[\s,]+/));
  const installs = [
    ...setting('deps').flatMap((line) =>
      line
        .replace(/\{tox_?(inidir|root)\}\//, '')
        .replace(/^-r\s*/, '-r\n')
        .split('\n'),
    ),
    ...names('extras').map((extra) => `.[${extra}]`),
    ...names('dependency_groups').flatMap((group) => ['--group', group]),
  ];
  // A value in braces is one of tox's own, such as its temporary folder.
  const variables = setting('set_env').flatMap((line): Environment['variables'] => {
    const [, name, value = ''] = /^(\w+)\s*=\s*([^{}]*)$/.exec(line) ?? [];
    return name === undefined ? [] : [[name, value]];
  });
  return { commands, installs, variables };
}

/** `a-{b,c}` is `a-b` and `a-c`. */
function expandBraces(name: string): string[] {
  const [braces, inner = ''] = /\{([^{}]*)\}/.exec(name) ?? [];
  if (braces === undefined) return [name];
  const choices = inner.split(',').slice(0, isTestName(name.replace(braces, '')) ? 1 : undefined);
  return choices.flatMap((choice) => expandBraces(name.replace(braces, () => choice.trim())));
}

function fromIni(text: string): ToxConfig {
  const sections = new Map(text.split(/^(?=\[)/m).map((part) => [/^\[(.*)\]/.exec(part)?.[1] ?? '', part]));
  const lines = (section: string, key: string): string[] | undefined =>
    new RegExp(`^${key.replace('_', '_?')}[ \\t]*=(.*(?:\\n(?:[ \\t#;].*|$))*)`, 'm')
      .exec((sections.get(section) ?? '').replace(/\\\n\s*/g, ' '))?.[1]
      ?.split('\n')
      .map((line) => line.replace(/(^|\s)#.*|^\s*;.*/, '').trim())
      .filter(Boolean);
  const setting = (name: string, key: string): string[] =>
    (lines(`testenv:${name}`, key) ?? lines('testenv', key) ?? []).flatMap((line) => {
      // A line such as `lint: flake8` is only for the environments with that factor.
      const [, factors, rest = ''] = /^([\w!{},.-]+):\s+(.*)/.exec(line) ?? [];
      if (factors === undefined) return line;
      return factors.split(/[{},]/).some((factor) => name.split('-').includes(factor)) ? rest : [];
    });
  const list = (lines('tox', 'env_list') ?? ['py']).join(',');
  return {
    defaults: (list.match(/(\{[^}]*\}|[^\s,{])+/g) ?? []).flatMap(expandBraces),
    names: [...sections.keys()].flatMap((section) => /^testenv:([\w.-]+)$/.exec(section)?.[1] ?? []),
    environment: (name) => toEnvironment((key) => setting(name, key)),
  };
}

function fromToml(config: Record<string, unknown>): ToxConfig {
  const setting = (name: string, key: string): string[] => {
    const value = tableAt(config, 'env', name)[key] ?? tableAt(config, 'env_run_base')[key];
    if (key === 'set_env') return Object.entries(TextTable.parse(value)).map((pair) => pair.join('='));
    if (key !== 'commands' || !Array.isArray(value)) return Texts.parse(value);
    return value.map((words) =>
      Texts.parse(words)
        .map((word) => (word.includes('{') ? word : quote(word)))
        .join(' '),
    );
  };
  return {
    defaults: Texts.parse(config.env_list ?? 'py'),
    names: Object.keys(tableAt(config, 'env')),
    environment: (name) => toEnvironment((key) => setting(name, key)),
  };
}

export async function readTox(folder: Folder): Promise<ToxConfig> {
  if (folder.has('tox.ini')) return fromIni(await folder.text('tox.ini'));
  const config = tableAt(
    (await folder.data('tox.toml')) ?? tableAt(await folder.data('pyproject.toml'), 'tool', 'tox'),
  );
  return typeof config.legacy_tox_ini === 'string' ? fromIni(config.legacy_tox_ini) : fromToml(config);
}

function toScript(name: string, { commands, installs, variables }: Environment, folder: Folder): Script {
  if (!isTestName(name)) return { name, bodies: [{ folder, text: commands.join('\n') }] };
  const install = ['pip install', ...installs.map(quote)].join(' ');
  const exports = variables.map(([variable, value]) => `export ${variable}=${quote(value)}`);
  const unsets = variables.map(([variable]) => `unset ${variable}`);
  return { name: null, bodies: [{ folder, text: [install, ...exports, ...commands, ...unsets].join('\n') }] };
}

function each(start: string, names: readonly string[], folder: Folder): Script {
  return {
    name: null,
    bodies: [{ folder, text: [...new Set(names)].map((name) => `${start} ${quote(name)}`).join('\n') }],
  };
}

function withFactor({ defaults, names }: ToxConfig, words: readonly string[]): string[] {
  const factor = words.includes('-f') ? words[words.indexOf('-f') + 1] : undefined;
  if (factor === undefined) return defaults;
  if (factor.includes('$') || isTestName(factor)) return ['py'];
  return [...defaults, ...names].filter((name) => name.split('-').includes(factor));
}

export const readToxEnvironment: ScriptReader = async ([program, ...words], folder) => {
  if (program !== 'tox') return null;
  if (words.includes('--notest')) return each('', [], folder);
  const config = await readTox(folder);
  const asked = / -e[ =]?(\S+)/.exec(` ${words.join(' ')}`)?.[1]?.split(',');
  const [name] = asked ?? [];
  if (name === undefined || asked?.length !== 1) return each('tox -e', asked ?? withFactor(config, words), folder);
  const known = name.includes('$') ? 'py' : name;
  return toScript(known, config.environment(known), folder);
};

export const readNoxSession: ScriptReader = async ([program, ...words], folder) => {
  if (program !== 'nox') return null;
  const names =
    / (?:-s|-e|--sessions?)[ =]((?:[^-\s]\S* ?)+)/
      .exec(` ${words.join(' ')}`)?.[1]
      ?.trim()
      .split(' ') ?? [];
  if (names.length > 1) return each('nox -s', names, folder);
  const name = names[0]?.replace(/-(py)*[\d.]+t?$|\(.*/, '');
  const functions = (await folder.text('noxfile.py')).split(/^(?=def |@)/m);
  const body = functions.find((text) => text.startsWith(`def ${name?.replaceAll('-', '_')}(`));
  if (name === undefined || body === undefined) return null;
  // The arguments are Python. Only the strings that a call starts with can be read without running it.
  const calls = (method: string): string[][] =>
    [...body.matchAll(new RegExp(`session\\.${method}\\(((?:\\s*("[^"]*"|'[^']*')\\s*,?)+)`, 'g'))].map(
      ([, args = '']) => [...args.matchAll(/"([^"]*)"|'([^']*)'/g)].map(([quoted]) => quoted.slice(1, -1)),
    );
  const commands = calls('run').map((args) => args.map(quote).join(' '));
  return toScript(name, { commands, installs: calls('install').flat(), variables: [] }, folder);
};
